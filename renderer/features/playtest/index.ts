import { Play, RotateCcw } from 'lucide-react';
import { startPlaytest, viewStore } from '../../session/view';
import { hasDraft } from '../../session/actions/action';

import type { Feature } from '../feature';

export { OpenPlaytest } from './OpenPlaytest';

export const playtest: Feature = {
  actions: {
    'level/play': [
      {
        id: 'play',
        during: 'library',
        label: 'Play',
        detail: 'Plays the level as it is now, saved or not.',
        icon: Play,
        keys: ['Mod+Enter', 'P'],
        reach: 'typing',
        enabled: hasDraft,
        run: (session) => startPlaytest(session, { mode: 'play' }),
      },
      {
        id: 'restart',
        label: 'Restart the playtest',
        icon: RotateCcw,
        keys: ['R'],
        during: 'play',
        run: (session) => viewStore(session).setState(({ restarts }) => ({ restarts: restarts + 1 })),
      },
      {
        id: 'stopPlaying',
        label: 'Back to the editor',
        keys: ['Escape'],
        fixedKeys: true,
        during: 'play',
        run: (session) => viewStore(session).setState({ playtest: null }),
      },
    ],
  },
};
