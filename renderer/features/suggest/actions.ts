import { WandSparkles } from 'lucide-react';
import type { Action } from '../../session/actions/action';
import { openDraft } from '../../session/documents/workspace';
import { closeSuggestions, search, useSuggest } from './suggesting';

export const SUGGEST_ACTIONS: readonly Action[] = [
  {
    id: 'suggest',
    label: 'Suggest edits',
    detail: 'Tries small changes, and ranks those that bring the level nearer to your goal.',
    icon: WandSparkles,
    keys: ['Shift+S'],
    applies: (game) => game.edits !== undefined,
    enabled: () => openDraft() !== undefined,
    run: () => (useSuggest.getState().open ? closeSuggestions() : search()),
  },
];
