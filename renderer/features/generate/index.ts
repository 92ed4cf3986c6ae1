import { Sprout } from 'lucide-react';
import { hasDraft, type Action } from '../../session/actions/action';
import { showDialog } from '../../session/view';
import type { Feature } from '../feature';
import { GenerateDialog } from './GenerateDialog';

declare module '../../session/view' {
  interface DialogProps {
    generate: object;
  }
}

const GENERATE: Action = {
  id: 'generate',
  label: 'Generate levels…',
  detail: 'Searches for many different levels that meet a goal, starting from this one.',
  icon: Sprout,
  keys: ['Shift+G'],
  applies: (game) => game.hasEdits,
  enabled: hasDraft,
  run: (session) => showDialog(session, { kind: 'generate' }),
};

export const generate: Feature = {
  actions: { 'level/improve': [GENERATE] },
  dialogs: { generate: GenerateDialog },
};
