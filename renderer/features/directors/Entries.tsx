import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { valueAt, withValue, type JsonObject, type JsonPath } from '../../../shared/base/json';
import type { Problem } from '../../../shared/base/validation';
import { entriesIn } from '../../../shared/directors/file';
import { IconButton } from '../../ui/controls/IconButton';
import { NumberInput } from '../../ui/controls/NumberInput';
import { Section } from '../../ui/controls/Section';
import { notify } from '../../session/notices';
import { added, nameRefusal, raised, removed, renamed, restored, type Group } from './edits';
import { useSession } from '../../session/session';

/** The director that a form shows, and the way to change it. */
export interface Editing {
  readonly document: JsonObject;
  readonly problems: readonly Problem[];
  readonly edit: (change: (document: JsonObject) => JsonObject) => void;
}

export const ANY_NUMBER = { min: -1e12, max: 1e12, step: 1e-6, stride: 0.1 };

/** Those at a place in the document, or inside it. */
export function problemsAt({ problems }: Editing, place: JsonPath): Problem[] {
  return problems.filter(({ path }) => place.every((key, i) => path[i] === key));
}

interface EntriesProps {
  readonly editing: Editing;
  readonly group: Group;
  readonly title: string;
  readonly noun: string;
  readonly hint: string;
  /** Names to offer for a new entry. */
  readonly suggestions?: readonly string[];
  readonly children: (path: JsonPath, name: string) => ReactNode;
}

/** One group of a director's named entries, each with its own faults beneath it. */
export function Entries({
  editing,
  group,
  title,
  noun,
  hint,
  suggestions = [],
  children,
}: EntriesProps): ReactNode {
  const session = useSession();
  const { document, edit } = editing;
  const [adding, setAdding] = useState(false);
  const entries = entriesIn(document, group);
  const names = entries.map(({ name }) => name);
  const remove = (path: JsonPath, name: string): void => {
    edit((draft) => removed(draft, path));
    notify(session, `The ${noun} “${name}” was removed.`, {
      label: 'Undo',
      run: () => edit((draft) => restored(draft, document, path)),
    });
  };
  return (
    <Section
      title={title}
      id={`director ${group}`}
      aside={
        <IconButton
          icon={Plus}
          label={`Add ${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`}
          onClick={() => setAdding(true)}
        />
      }
    >
      <p className="small soft">{hint}</p>
      {adding && (
        <div className="director-entry">
          <NameField
            label={`Name of the new ${noun}`}
            name=""
            list={`director-${group}`}
            refusal={(name) => nameRefusal(document, group, name, true)}
            onCommit={(name) => edit((draft) => added(draft, group, name))}
            onDone={() => setAdding(false)}
          />
          <datalist id={`director-${group}`}>
            {suggestions.map((name) => !names.includes(name) && <option key={name} value={name} />)}
          </datalist>
        </div>
      )}
      {entries.map(({ name, path }, i) => (
        <div key={i} className="director-entry" role="group" aria-label={`${title}: ${name}`}>
          <NameField
            label={`Name of ${noun} ${name}`}
            name={name}
            refusal={(to) => nameRefusal(document, group, to, false)}
            onCommit={(to) => edit((draft) => renamed(draft, path, to))}
          >
            {group === 'steps' && i > 0 && (
              <IconButton
                icon={ArrowUp}
                label={`Move ${name} up`}
                onClick={() => edit((draft) => raised(draft, i))}
              />
            )}
            <IconButton icon={Trash2} label={`Remove ${noun} ${name}`} onClick={() => remove(path, name)} />
          </NameField>
          {children(path, name)}
          <Faults messages={problemsAt(editing, path).map(({ message }) => message)} />
        </div>
      ))}
    </Section>
  );
}

export function Faults({ messages }: { readonly messages: readonly string[] }): ReactNode {
  return messages.map((message) => (
    <p key={message} className="director-fault" role="alert">
      {message}
    </p>
  ));
}

interface NameFieldProps {
  readonly label: string;
  readonly name: string;
  readonly list?: string;
  readonly refusal: (name: string) => string | undefined;
  readonly onCommit: (name: string) => void;
  readonly onDone?: () => void;
  readonly children?: ReactNode;
}

/** A name counts only once it is whole, since every formula that uses it is rewritten. */
function NameField({ label, name, list, refusal, onCommit, onDone, children }: NameFieldProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const wanted = typed?.trim() || name;
  const fault = wanted === name ? undefined : refusal(wanted);
  const close = (keep: boolean): void => {
    if (keep && wanted !== name && !fault) onCommit(wanted);
    setTyped(null);
    onDone?.();
  };
  return (
    <>
      <div className="row director-name">
        <input
          className="input"
          aria-label={label}
          aria-invalid={fault !== undefined}
          placeholder={label}
          spellCheck={false}
          autoFocus={name === ''}
          list={list}
          value={typed ?? name}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={() => close(true)}
          onKeyDown={({ key, nativeEvent }) => {
            if (!nativeEvent.isComposing && (key === 'Escape' || (key === 'Enter' && !fault)))
              close(key === 'Enter');
          }}
        />
        {children}
      </div>
      <Faults messages={fault ? [fault] : []} />
    </>
  );
}

interface NumberAtProps {
  readonly editing: Editing;
  readonly path: JsonPath;
  readonly label: string;
  /** What an empty field means. Left out, the field cannot be emptied. */
  readonly empty?: string;
}

export function NumberAt({ editing: { document, edit }, path, label, empty }: NumberAtProps): ReactNode {
  const put = (value?: number): void => edit((draft) => withValue(draft, path, value));
  return (
    <label className="field">
      <span>{label}</span>
      <NumberInput
        {...ANY_NUMBER}
        value={valueAt(document, path)}
        placeholder={empty}
        onCommit={put}
        onClear={empty ? put : undefined}
      />
    </label>
  );
}
