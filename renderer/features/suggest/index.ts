import { WandSparkles } from 'lucide-react';
import { hasDraft, type Action } from '../../session/actions/action';
import type { Feature } from '../feature';
import { FROST } from './frost';
import { closeSuggestions, search, suggestStore } from './suggesting';

export { SuggestPanel } from './SuggestPanel';
export { Freezer } from './Freezer';
export { rivalsOf } from './suggesting';
export { search as searchSuggestions, suggestStore };

const SUGGEST: Action = {
  id: 'suggest',
  label: 'Suggest edits',
  detail: 'Tries small changes, and ranks those that bring the level nearer to your goal.',
  icon: WandSparkles,
  keys: ['Shift+S'],
  applies: (game) => game.hasEdits,
  enabled: hasDraft,
  run: (session) => (suggestStore(session).getState().open ? closeSuggestions(session) : search(session)),
};

export const suggest: Feature = { actions: { 'level/improve': [SUGGEST] }, gridOverlay: FROST };
