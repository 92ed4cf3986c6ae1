import { WandSparkles } from 'lucide-react';
import type { Action } from '../actions/action';
export const SUGGEST_ACTIONS: readonly Action[] = [
  { id: 'suggest', label: 'Suggest edits', icon: WandSparkles, run: () => undefined },
];
