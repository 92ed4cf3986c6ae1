import { FileDiff } from 'lucide-react';
import { hasDraft } from '../../session/actions/action';
import { showDialog } from '../../session/view';
import type { Feature } from '../feature';
import { followGit, gitStore, refreshGit } from './changes';
import { CommittedDialog } from './CommittedDialog';

export { CommitLink, GitMark } from './GitMark';

declare module '../../session/view' {
  interface DialogProps {
    committed: object;
  }
}

export const git: Feature = {
  actions: {
    'level/manage': [
      {
        id: 'committed',
        label: 'Compare with last commit…',
        icon: FileDiff,
        offered: (session) => gitStore(session).getState().commit !== '',
        enabled: hasDraft,
        run: (session) => showDialog(session, { kind: 'committed' }),
      },
    ],
  },
  dialogs: { committed: CommittedDialog },
  listen(session) {
    followGit(session);
    // A commit is made in another program, and changes no level's file.
    addEventListener('focus', () => void refreshGit(session, []));
  },
};
