import type { Feature } from '../feature';
import { TwinDialog } from './TwinDialog';

export { TwinNote } from './TwinNote';
export { useTwinPairs } from './useTwinPairs';

declare module '../../session/view' {
  interface DialogProps {
    twin: object;
  }
}

export const twins: Feature = { dialogs: { twin: TwinDialog } };
