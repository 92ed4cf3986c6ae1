import { Plus } from 'lucide-react';
import { showDialog } from '../../session/view';
import type { Feature } from '../feature';
import { NewGameDialog } from './NewGameDialog';

declare module '../../session/view' {
  interface DialogProps {
    newGame: object;
  }
}

export const newGame: Feature = {
  actions: {
    'file/games': [
      {
        id: 'newGame',
        during: 'always',
        label: 'New game…',
        detail: 'A game with rules of your own, from a starter.',
        icon: Plus,
        run: (session) => showDialog(session, { kind: 'newGame' }),
      },
    ],
  },
  dialogs: { newGame: NewGameDialog },
};
