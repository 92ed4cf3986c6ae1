import { CircleHelp } from 'lucide-react';
import { showDialog } from '../../session/view';
import type { Feature } from '../feature';
import { HelpDialog } from './HelpDialog';

declare module '../../session/view' {
  interface DialogProps {
    guide: object;
  }
}

export const help: Feature = {
  actions: {
    'help/find': [
      {
        id: 'guide',
        label: 'Guide and reference',
        detail: 'Help: short walks through the usual jobs, and the whole manual.',
        icon: CircleHelp,
        keys: ['F1'],
        during: 'always',
        run: (session) => showDialog(session, { kind: 'guide' }),
      },
    ],
  },
  dialogs: { guide: HelpDialog },
};
