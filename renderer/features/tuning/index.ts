import { Gauge, Target } from 'lucide-react';
import { showDialog } from '../../session/view';
import { workspaceStore } from '../../session/documents/workspace';
import { selectShelf } from '../../session/documents/shelf';
import type { Action } from '../../session/actions/action';

import type { Feature } from '../feature';
import { TargetsDialog } from './TargetsDialog';
import { TuningDialog } from './TuningDialog';

declare module '../../session/view' {
  interface DialogProps {
    targets: object;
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

const SET_TARGETS: Action = {
  ...TUNE,
  id: 'targets',
  label: 'Set bot targets…',
  detail: 'Gives a chapter or the selection targets that step from easy to hard.',
  icon: Target,
  run: (session) => showDialog(session, { kind: 'targets' }),
};

export const tuning: Feature = {
  actions: { 'level/improve': [SET_TARGETS, TUNE] },
  dialogs: { targets: TargetsDialog, tuning: TuningDialog },
};
