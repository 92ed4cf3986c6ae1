import { Replace } from 'lucide-react';
import { uiOf } from '../../games/registry';
import { hasDraft } from '../../session/actions/action';
import { showDialog } from '../../session/view';
import type { Feature } from '../feature';
import { ReplaceDialog } from './ReplaceDialog';

declare module '../../session/view' {
  interface DialogProps {
    replace: object;
  }
}

export const replace: Feature = {
  actions: {
    'edit/flip': [
      {
        id: 'replace',
        label: 'Replace or swap a colour or piece…',
        icon: Replace,
        keys: ['Shift+X'],
        applies: (game) => uiOf(game).replaceables.length > 0,
        enabled: hasDraft,
        run: (session) => showDialog(session, { kind: 'replace' }),
      },
    ],
  },
  dialogs: { replace: ReplaceDialog },
};
