import { useRef, type ReactNode } from 'react';
import type { JsonObject } from '../../../shared/base/json';
import { beginGesture, type Gesture } from '../../session/documents/editing';
import { useSession } from '../../session/session';

interface SliderProps {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly value: number;
  readonly change: (document: JsonObject, value: number) => JsonObject;
}

/** The draft follows the thumb, and the whole drag is one undo step. */
export function Slider({ label, change, ...range }: SliderProps): ReactNode {
  const session = useSession();
  const gesture = useRef<Gesture>(undefined);
  const end = (): void => gesture.current?.end();
  return (
    <input
      type="range"
      aria-label={label}
      {...range}
      onChange={({ target: { valueAsNumber } }) => {
        gesture.current ??= beginGesture(
          session,
          `Change ${label.toLowerCase()}`,
          () => (gesture.current = undefined),
        );
        gesture.current?.show(change(gesture.current.before, valueAsNumber));
      }}
      onPointerUp={end}
      onKeyUp={end}
      onBlur={end}
    />
  );
}
