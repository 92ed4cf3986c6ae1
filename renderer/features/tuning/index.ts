import { Gauge } from 'lucide-react';
import { showDialog } from '../../session/view';
import { workspaceStore } from '../../session/documents/workspace';
import { selectShelf } from '../../session/documents/shelf';
import type { Action } from '../../session/actions/action';

import type { Feature } from '../feature';
import { TuningDialog } from './TuningDialog';

declare module '../../session/view' {
  interface DialogProps {
    tuning: object;
  }
}

const TUNE: Action = {
  id: 'tuning',
  label: 'Balance levels…',
  detail: 'Measures many levels, or searches each one’s budget for its target.',
  icon: Gauge,
  during: 'library',
  enabled: (session) => selectShelf(session, workspaceStore(session).getState()).length > 0,
  run: (session) => showDialog(session, { kind: 'tuning' }),
};

export const tuning: Feature = { actions: { 'level/improve': [TUNE] }, dialogs: { tuning: TuningDialog } };
