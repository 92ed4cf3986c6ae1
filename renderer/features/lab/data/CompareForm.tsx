import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Choice } from '../../../ui/controls/Choice';
import { Field } from '../../../ui/controls/Field';
import { NumberInput } from '../../../ui/controls/NumberInput';
import { Section } from '../../../ui/controls/Section';
import { Toggle } from '../../../ui/controls/Toggle';
import { choose, groupChoices, type OpenTable } from './compareState';
import { useSession } from '../../../session/session';

export function CompareForm({ table: { outline, choices } }: { readonly table: OpenTable }): ReactNode {
  const session = useSession();
  const { group, control, metrics, shares } = choices;
  const { values } = outline.groupings.find(({ column }) => column === group)!;
  const measures = outline.measures.filter((name) => name !== group);
  const toggle = (name: string, on: boolean): void =>
    void choose(session, { metrics: [...metrics.filter((one) => one !== name), ...(on ? [name] : [])] });
  const chooseGroup = (column: string): void =>
    void choose(session, {
      ...groupChoices(outline, column),
      metrics: metrics.filter((name) => name !== column),
    });
  const equal = values.map((name) => [name, Number((100 / values.length).toFixed(2))] as const);
  return (
    <aside className="lab-side" aria-label="What to compare">
      <h2 className="unseen">What to compare</h2>
      <Section title="Groups" id="compared groups">
        <Field label="Column">
          <Choice
            label="Column of groups"
            value={group}
            options={optionsOf(outline.groupings.map(({ column }) => column))}
            onChange={chooseGroup}
          />
        </Field>
        <Field label="Control">
          <Choice
            label="Control"
            value={control}
            options={optionsOf(values)}
            onChange={(name) => void choose(session, { control: name })}
          />
        </Field>
        <Toggle
          label="Planned as equal groups"
          detail="Sizes far from the plan block the verdict."
          on={!shares}
          onChange={(on) => void choose(session, { shares: on ? undefined : equal })}
        />
        {shares?.map(([name, share]) => (
          <label key={name} className="row lab-setting">
            <span className="grow clip">Share of {name}</span>
            <NumberInput
              value={share}
              min={0.01}
              max={100}
              step={0.01}
              onCommit={(value) =>
                void choose(session, { shares: shares.map((one) => (one[0] === name ? [name, value] : one)) })
              }
            />
          </label>
        ))}
      </Section>
      <Section title="Metrics" id="compared metrics">
        {[...new Set([...measures, ...metrics])].map((name) => (
          <Toggle key={name} label={name} on={metrics.includes(name)} onChange={(on) => toggle(name, on)} />
        ))}
        {measures.length === 0 && <p className="soft small">No other column holds numbers.</p>}
      </Section>
      {measures.length > 1 && (
        <RatioFields key={measures.join()} measures={measures} onAdd={(name) => toggle(name, true)} />
      )}
    </aside>
  );
}

function RatioFields({
  measures,
  onAdd,
}: {
  readonly measures: readonly string[];
  readonly onAdd: (spec: string) => void;
}): ReactNode {
  const [above, setAbove] = useState(measures[0]);
  const [below, setBelow] = useState(measures[1]);
  return (
    <Section title="Add a ratio">
      <p className="soft small">One column's total over another's, such as wins for each attempt.</p>
      <Field label="Total of">
        <Choice label="Total of" value={above} options={optionsOf(measures)} onChange={setAbove} />
      </Field>
      <Field label="Over the total of">
        <Choice label="Over the total of" value={below} options={optionsOf(measures)} onChange={setBelow} />
      </Field>
      <button
        type="button"
        className="button"
        disabled={above === below}
        onClick={() => onAdd(`${above}/${below}`)}
      >
        <Plus /> Add this ratio
      </button>
    </Section>
  );
}

function optionsOf(names: readonly string[]): { value: string; label: string }[] {
  return names.map((name) => ({ value: name, label: name }));
}
