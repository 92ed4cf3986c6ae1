import { Smartphone, Users } from 'lucide-react';
import { shownLevels } from '../../session/navigation';
import { showDialog } from '../../session/view';

import type { Feature } from '../feature';
import { StudyDialog } from './file/StudyDialog';
import { listenToDrops } from './people/dropResults';

declare module '../../session/view' {
  interface DialogProps {
    study: object;
  }
}

export const studies: Feature = {
  actions: {
    'file/export': [
      {
        id: 'study',
        during: 'library',
        label: 'Playtest file for testers…',
        icon: Smartphone,
        enabled: (session) => shownLevels(session).length > 0,
        run: (session) => showDialog(session, { kind: 'study' }),
      },
    ],
  },
  dialogs: { study: StudyDialog },
  labSection: async () => ({
    id: 'people',
    name: 'People',
    purpose: 'Whether people agree with the bots, from the results that they send back',
    icon: Users,
    View: (await import('./people/PeopleSection')).PeopleSection,
  }),
  listen: listenToDrops,
};
