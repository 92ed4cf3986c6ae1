import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from './IconButton';
import { NumberInput } from './NumberInput';
import { withinRules } from './typedNumber';

interface StepperProps {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly value: number | undefined;
  /** The shortcuts that lower and raise it. */
  readonly keys?: readonly [string, string];
  readonly onCommit: (value: number) => void;
}

export function Stepper({ keys, ...input }: StepperProps): ReactNode {
  const { label, min, max, value = 0, onCommit } = input;
  const step = (by: number) => () => onCommit(withinRules(value + by, input));
  return (
    <span className="tool-group stepper">
      <IconButton
        icon={Minus}
        label={`Lower the ${label.toLowerCase()}`}
        keys={keys?.[0]}
        disabled={value === min}
        onClick={step(-1)}
      />
      <NumberInput {...input} />
      <IconButton
        icon={Plus}
        label={`Raise the ${label.toLowerCase()}`}
        keys={keys?.[1]}
        disabled={value === max}
        onClick={step(1)}
      />
    </span>
  );
}
