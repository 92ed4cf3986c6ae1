import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { JsonObject } from '../../../../shared/base/json';
import { MAX_ARMS, bucketCounts } from '../../../../shared/lab/experiment';
import { BUCKETS } from '../../../../shared/stats/assignment';
import { IconButton } from '../../../ui/controls/IconButton';
import { NumberInput } from '../../../ui/controls/NumberInput';
import { changeKinds } from './changeKinds';
import { ChangeRow } from './ChangeRow';
import { objectsIn, playFieldsOf, textIn, type Subject } from './subject';

export function firstChange({ game, campaign, played }: Subject): JsonObject {
  return changeKinds(game, campaign !== null, playFieldsOf(played.at(0)))[0].first;
}

/** The list with one item replaced, or removed. */
export function replaced<T>(list: readonly T[], index: number, item: T | undefined): T[] {
  return item === undefined ? list.toSpliced(index, 1) : list.with(index, item);
}

interface ArmsProps {
  readonly subject: Subject;
  readonly arms: readonly JsonObject[];
  readonly onChange: (arms: readonly JsonObject[]) => void;
}

export function ArmFields({ subject, arms, onChange }: ArmsProps): ReactNode {
  const counts = bucketCounts(
    arms.map(({ buckets }) => ({ name: '', changes: [], ...(typeof buckets === 'number' && { buckets }) })),
  );
  const add = (): void => {
    let number = arms.length + 1;
    while (arms.some(({ name }) => name === `Arm ${number}`)) number++;
    onChange([...arms, { name: `Arm ${number}`, changes: arms.length > 0 ? [firstChange(subject)] : [] }]);
  };
  return (
    <>
      {arms.map((arm, i) => {
        const changes = objectsIn(arm.changes);
        const set = (fields: JsonObject): void => onChange(replaced(arms, i, { ...arm, ...fields }));
        const title = i === 0 ? 'Control' : `Arm ${i + 1}`;
        return (
          <fieldset key={i} className="arm" aria-label={title}>
            <div className="row">
              <span className="arm-title">{title}</span>
              <input
                className="input arm-name"
                aria-label="Name of the arm"
                dir="auto"
                value={textIn(arm.name)}
                onChange={({ target }) => set({ name: target.value })}
              />
              {subject.campaign !== null && (
                <label className="row lab-setting soft">
                  <NumberInput
                    label="Share of the players, in percent"
                    value={arm.buckets}
                    placeholder={String(counts[i])}
                    min={1}
                    max={BUCKETS - 1}
                    onCommit={(buckets) => set({ buckets })}
                    onClear={() => set({ buckets: undefined })}
                  />
                  % of players
                </label>
              )}
              <span className="grow small soft">
                {changes.length === 0 && (subject.campaign === null ? 'No changes' : '· no changes')}
              </span>
              <button
                type="button"
                className="link"
                onClick={() => set({ changes: [...changes, firstChange(subject)] })}
              >
                <Plus /> Add a change
              </button>
              <IconButton
                icon={Trash2}
                label="Remove this arm"
                disabled={arms.length <= 2}
                onClick={() => onChange(replaced(arms, i, undefined))}
              />
            </div>
            {changes.length > 0 && (
              <ul className="stack">
                {changes.map((change, c) => (
                  <ChangeRow
                    key={c}
                    subject={subject}
                    change={change}
                    onChange={(next) => set({ changes: replaced(changes, c, next) })}
                  />
                ))}
              </ul>
            )}
          </fieldset>
        );
      })}
      <div>
        <button type="button" className="button" disabled={arms.length >= MAX_ARMS} onClick={add}>
          <Plus /> Add an arm
        </button>
      </div>
    </>
  );
}
