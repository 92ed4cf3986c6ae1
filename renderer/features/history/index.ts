import { History } from 'lucide-react';
import { prefer, preferencesStore } from '../../session/preferences';
import type { Session } from '../../session/session';
import type { Feature } from '../feature';

export { HistoryPanel } from './HistoryPanel';

const isShown = (session: Session): boolean => preferencesStore(session).getState().showHistory === true;

export const history: Feature = {
  actions: {
    'edit/history': [
      {
        id: 'history',
        label: 'History',
        detail: 'Lists the level’s undo steps. Click one to go back or forward to it.',
        icon: History,
        keys: ['Shift+Y'],
        checked: isShown,
        run: (session) => prefer(session, { showHistory: !isShown(session) }),
      },
    ],
  },
};
