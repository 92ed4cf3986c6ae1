import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { isList, valueAt, type Json, type JsonObject } from '../../../../shared/base/json';
import { Choice, type Option } from '../../../ui/controls/Choice';
import { IconButton } from '../../../ui/controls/IconButton';
import { NumberInput } from '../../../ui/controls/NumberInput';
import { titleOf, type Entry } from '../../../session/documents/entry';
import { documentTitle } from '../../../session/documents/labDocuments';
import { directorDocuments } from '../../../session/documents/documentStores';
import { changeKinds, inWords, keyOf, type ValueInput } from './changeKinds';
import { playFieldsOf, textIn, tidyPath, type Subject } from './subject';
import { useSession } from '../../../session/session';

const SWITCH = [
  { value: 'true', label: 'On' },
  { value: 'false', label: 'Off' },
];
const LONGEST_LIST = 1000;

export function levelOptions(levels: readonly Entry[]): Option[] {
  return levels.map((entry, i) => ({ value: entry.file, label: `${i + 1} ${titleOf(entry)}` }));
}

interface ChangeProps {
  readonly subject: Subject;
  readonly change: JsonObject;
  /** Undefined removes it. */
  readonly onChange: (change: JsonObject | undefined) => void;
}

export function ChangeRow({ subject, change, onChange }: ChangeProps): ReactNode {
  const session = useSession();
  const { game, campaign, played, library } = subject;
  const directors = directorDocuments(session).use((state) => state.documents);
  const sample = playFieldsOf(played.find(({ file }) => file === tidyPath(change.level)) ?? played.at(0));
  const kinds = changeKinds(game, campaign !== null, sample);
  const kind = kinds.find(({ first }) => keyOf(first) === keyOf(change));
  const set = (fields: JsonObject): void => onChange({ ...change, ...fields });
  const concernsLevels = (one: JsonObject): boolean =>
    campaign !== null && one.kind !== 'economy' && one.kind !== 'director';
  const list = valueAt(sample, textIn(change.name).split('.'));
  const files =
    change.kind === 'variant'
      ? levelOptions(library)
      : directors.map((director) => ({ value: director.file, label: documentTitle(director) }));
  return (
    <li className="arm-change">
      <Choice
        label="What changes"
        value={keyOf(change)}
        otherwise={inWords(textIn(change.name)) || 'Choose…'}
        options={kinds.map(({ group, label, first }) => ({ group, label, value: keyOf(first) }))}
        onChange={(key) => {
          const { first } = kinds.find((one) => keyOf(one.first) === key)!;
          const level = change.level ?? (first.kind === 'variant' ? played.at(0)?.file : undefined);
          onChange({ ...first, level: concernsLevels(first) ? level : undefined });
        }}
      />
      {change.kind === 'swap' ? (
        <span className="row">
          {(['first', 'second'] as const).map((end) => (
            <NumberInput
              key={end}
              label={`The ${end} entry, counting from 1`}
              value={change[end]}
              min={1}
              max={isList(list) ? list.length : LONGEST_LIST}
              onCommit={(entry) => set({ [end]: entry })}
            />
          ))}
        </span>
      ) : change.kind === 'variant' || change.kind === 'director' ? (
        <Choice
          label={change.kind === 'variant' ? 'The level to play instead' : 'Director'}
          value={tidyPath(change.file)}
          options={files}
          onChange={(file) => set({ file })}
        />
      ) : (
        <Value input={kind?.input} value={change.value} onChange={(value) => set({ value })} />
      )}
      {concernsLevels(change) ? (
        <Choice
          label="Where it changes"
          value={tidyPath(change.level)}
          options={[{ value: '', label: 'On every level' }, ...levelOptions(played)]}
          onChange={(level) => set({ level: level || undefined })}
        />
      ) : (
        <span />
      )}
      <IconButton icon={X} label="Remove this change" onClick={() => onChange(undefined)} />
    </li>
  );
}

interface ValueProps {
  /** Missing for a field that only the file can name. */
  readonly input: ValueInput | undefined;
  readonly value: Json | undefined;
  readonly onChange: (value: Json) => void;
}

function Value({ input, value, onChange }: ValueProps): ReactNode {
  const label = 'New value';
  if (input?.type === 'switch') {
    const shown = String(typeof value === 'number' ? value !== 0 : value === true);
    return <Choice label={label} value={shown} options={SWITCH} onChange={(on) => onChange(on === 'true')} />;
  }
  if (input?.type === 'word') {
    const options = input.words.map((word) => ({ value: word, label: inWords(word) }));
    return <Choice label={label} value={textIn(value)} options={options} onChange={onChange} />;
  }
  if (!input && typeof value !== 'number') return <span className="small soft">As the file sets it</span>;
  const { min, max, step } = input?.rules ?? { min: -Infinity, max: Infinity, step: 0.001 };
  return <NumberInput label={label} value={value} min={min} max={max} step={step} onCommit={onChange} />;
}
