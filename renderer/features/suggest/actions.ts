import { WandSparkles } from 'lucide-react';
import type { Action } from '../../session/actions/action';
import { openDraft } from '../../session/documents/workspace';
import { closeSuggestions, search, suggestStore } from './suggesting';

export const SUGGEST_ACTIONS: readonly Action[] = [
  {
    id: 'suggest',
    label: 'Suggest edits',
    detail: 'Tries small changes, and ranks those that bring the level nearer to your goal.',
    icon: WandSparkles,
    keys: ['Shift+S'],
    applies: (game) => game.edits !== undefined,
    enabled: (session) => openDraft(session) !== undefined,
    run: (session) => (suggestStore(session).getState().open ? closeSuggestions(session) : search(session)),
  },
];
