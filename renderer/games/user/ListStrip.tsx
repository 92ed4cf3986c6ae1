import { Plus } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { isList, isObject, type Json, type JsonObject } from '../../../shared/base/json';
import { capitalise } from '../../../shared/base/text';
import type { FieldDescription, ListDescription } from '../../../shared/userGames/description';
import { newItem, readList } from '../../../shared/userGames/settings';
import { useReorder } from '../../board/fields/useReorder';
import { ValueField } from '../../board/fields/ValueField';
import { edit, finishEditing } from '../../session/documents/editing';
import { useSession } from '../../session/session';
import { useView } from '../../session/view';
import { onRowKey, OrderButtons, type ChosenItem } from '../../ui/controls/OrderButtons';
import { Tip } from '../../ui/controls/Tip';
import { withinRules } from '../../ui/controls/typedNumber';
import { inkOn } from './shapes';

interface ListStripProps {
  readonly name: string;
  readonly list: ListDescription;
  readonly document: JsonObject;
}

/** One value of an entry. An entry that is a single value has one part, with no key. */
interface Part {
  readonly key?: string;
  readonly field: FieldDescription;
}

function partsOf({ item, parts = {} }: ListDescription): Part[] {
  return item ? [{ field: item }] : Object.entries(parts).map(([key, field]) => ({ key, field }));
}

function valueOf(entry: Json, { key, field }: Part): Json {
  return key === undefined ? entry : ((isObject(entry) ? entry[key] : undefined) ?? field.default);
}

/** Among other parts, a switch is named only while it is on. */
function wordsOf(entry: Json, parts: readonly Part[]): string {
  const words = parts.map((part) => {
    const value = valueOf(entry, part);
    if (typeof value === 'boolean')
      return part.key === undefined ? (value ? 'On' : 'Off') : value ? part.field.label : '';
    return typeof value === 'string'
      ? part.field.options
        ? capitalise(value)
        : value
      : JSON.stringify(value);
  });
  return words.filter(Boolean).join(' · ') || '–';
}

function colorOf(entry: Json, parts: readonly Part[]): string | undefined {
  return parts
    .map(
      (part) =>
        Object.entries(part.field.colors ?? {}).find(([option]) => option === valueOf(entry, part))?.[1],
    )
    .find(Boolean);
}

/** The next number or option, or the other side of a switch. */
function stepped({ options, min = 0, max = 0, step }: FieldDescription, value: Json, by: number): Json {
  if (options) return options.at((options.indexOf(value as string) + by) % options.length)!;
  if (typeof value === 'number') return withinRules(value + by * step, { min, max, step });
  return typeof value === 'boolean' ? !value : value;
}

/** A field that is a list, as a row of chips under the canvas. */
export function ListStrip({ name, list, document }: ListStripProps): ReactNode {
  const session = useSession();
  const parts = partsOf(list);
  const entriesOf = (level: JsonObject): readonly Json[] =>
    isList(level[name]) ? level[name] : readList(list, undefined);
  const changed = (level: JsonObject, change: (entries: readonly Json[]) => Json[]): JsonObject => ({
    ...level,
    [name]: change(entriesOf(level)),
  });
  const moved = (level: JsonObject, from: number, to: number): JsonObject =>
    from === to ? level : changed(level, (all) => all.toSpliced(from, 1).toSpliced(to, 0, all[from]));

  const entries = entriesOf(document);
  const [wanted, setWanted] = useState(0);
  const chosen = Math.min(wanted, entries.length - 1);
  const row = useRef<HTMLOListElement>(null);
  const lit = useView((view) => view.highlight?.fields)?.filter(([field]) => field === name);
  const startDrag = useReorder(row, 'Move entry', moved, setWanted);
  const writer =
    ({ key }: Part) =>
    (level: JsonObject, value: Json) =>
      changed(level, (all) =>
        all.map((entry, i) =>
          i !== chosen ? entry : key === undefined ? value : { ...(isObject(entry) && entry), [key]: value },
        ),
      );
  const remove = (): void =>
    edit(session, 'Remove entry', (draft) => changed(draft, (all) => all.toSpliced(chosen, 1)));
  const item: ChosenItem = {
    noun: 'entry',
    index: chosen,
    count: entries.length,
    moveTo(to) {
      edit(session, 'Move entry', (draft) => moved(draft, chosen, to));
      setWanted(to);
    },
    remove: entries.length > list.min ? remove : undefined,
    adjust(by) {
      const part = parts.find(({ field }) => typeof field.default === 'number') ?? parts[0];
      const value = stepped(part.field, valueOf(entries[chosen], part), by);
      edit(session, `Change ${part.field.label.toLowerCase()}`, (draft) => writer(part)(draft, value));
    },
  };

  return (
    <section className="strip queue-strip list-strip" aria-label={list.label}>
      <header className="row">
        <h2 title={list.description}>{list.label}</h2>
        <span className="grow clip soft small">
          {entries.length > 1 ? 'Drag to reorder' : entries.length === 0 && 'Empty'}
        </span>
        {chosen >= 0 && (
          <div key={chosen} className="inline-fields" role="group" aria-label="Chosen entry">
            {parts.map((part) => (
              <ValueField
                key={part.key ?? ''}
                field={part.field}
                value={valueOf(entries[chosen], part)}
                write={writer(part)}
              />
            ))}
            <div className="tool-group">
              <OrderButtons item={item} />
            </div>
          </div>
        )}
      </header>
      <div className="queue-row">
        {/* After a click or a drag the keys stay with the strip, and do not return to the canvas. */}
        <ol
          ref={row}
          onKeyDown={(event) => onRowKey(event, item)}
          onClick={(event) => event.stopPropagation()}
        >
          {entries.map((entry, i) => {
            const [words, color] = [wordsOf(entry, parts), colorOf(entry, parts)];
            return (
              <li key={i}>
                <button
                  type="button"
                  className={lit?.some((path) => (path[1] ?? i) === i) ? 'lit' : undefined}
                  aria-label={`Entry ${i + 1}: ${words}`}
                  aria-current={i === chosen}
                  tabIndex={i === chosen ? 0 : -1}
                  onFocus={() => {
                    finishEditing(session);
                    setWanted(i);
                  }}
                  onPointerDown={(event) => startDrag(event, i)}
                >
                  <span
                    className="entry-chip clip"
                    style={color ? { background: color, color: inkOn(color) } : undefined}
                  >
                    {words}
                  </span>
                </button>
                <span aria-hidden>{i + 1}</span>
              </li>
            );
          })}
        </ol>
        <Tip label="Add an entry" detail={`This list holds up to ${list.max}.`} side="top">
          <button
            type="button"
            className="add-button"
            aria-label={`Add to ${list.label}`}
            disabled={entries.length >= list.max}
            onClick={() => {
              edit(session, 'Add entry', (draft) => changed(draft, (all) => [...all, newItem(list)]));
              setWanted(entries.length);
            }}
          >
            <Plus />
          </button>
        </Tip>
      </div>
    </section>
  );
}
