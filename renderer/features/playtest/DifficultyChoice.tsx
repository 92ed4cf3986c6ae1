import type { ReactNode } from 'react';
import type { Knob } from '../../../shared/core/knob';
import { Choice } from '../../ui/controls/Choice';

interface DifficultyChoiceProps {
  readonly knob: Knob;
  /** Undefined is the level's own. */
  readonly value: number | undefined;
  readonly onChange: (value: number | undefined) => void;
}

const STEPS = 5;

/** Tries the level at another difficulty, and leaves its file alone. */
export function DifficultyChoice({
  knob: { min, max, step },
  value,
  onChange,
}: DifficultyChoiceProps): ReactNode {
  const values = Array.from({ length: STEPS + 1 }, (_, i) =>
    String(Number((min + Math.round(((max - min) * i) / STEPS / step) * step).toFixed(6))),
  );
  return (
    <div className="playtest-part">
      <div className="row">
        <h3 className="playtest-label">Difficulty</h3>
        {/* The playtest takes the focus back after a click, which would close the list. */}
        <span className="grow" onClick={(event) => event.stopPropagation()}>
          <Choice
            label="Difficulty of this playtest"
            value={String(value ?? '')}
            options={[
              { value: '', label: 'The level’s own' },
              ...[...new Set(values)].map((one) => ({ value: one, label: one })),
            ]}
            onChange={(chosen) => onChange(chosen === '' ? undefined : Number(chosen))}
          />
        </span>
      </div>
    </div>
  );
}
