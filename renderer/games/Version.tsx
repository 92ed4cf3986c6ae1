import type { ReactNode } from 'react';
import { isList, isObject, sameJson, type Json, type JsonObject } from '../../shared/base/json';
import type { Game } from '../../shared/core/game';
import { gridFields } from '../../shared/core/legend';
import { OBJECTS } from '../../shared/core/objects';
import { STACKS } from '../../shared/core/stacks';
import { diffDesigns } from '../../shared/library/diff';
import { uiOf } from './registry';
import { Thumbnail } from './Thumbnail';

interface VersionProps {
  readonly title: string;
  readonly game: Game;
  readonly document: JsonObject;
  readonly other: JsonObject | null;
}

const CHANGES_SHOWN = 4;

/** What one version has done to the other's objects or stacks. */
function describeChanges(changes: readonly Readonly<{ description: string }>[]): string {
  const lines = changes.slice(0, CHANGES_SHOWN).map(({ description }) => `${description}.`);
  if (changes.length > lines.length) lines.push(`And ${changes.length - lines.length} more.`);
  return lines.join(' ') || 'the same, written another way';
}

function describeEntry(entry: Json | undefined): string {
  if (isObject(entry)) return Object.values(entry).map(describeEntry).join(' ');
  return typeof entry === 'string' ? entry : JSON.stringify(entry);
}

/** One of two versions of a level, with where it differs from the other. */
export function Version({ title, game, document, other }: VersionProps): ReactNode {
  const drawn = gridFields(game.grid);
  const fields = other ? [...new Set([...Object.keys(document), ...Object.keys(other)])] : [];
  const differing = fields.filter(
    (field) => !drawn.includes(field) && !sameJson(document[field], other?.[field]),
  );
  const { objects, stacks } = diffDesigns(game, other ?? document, document);
  const describe = (field: string): string => {
    const changes = field === OBJECTS ? objects : field === STACKS ? stacks : undefined;
    if (changes) return describeChanges(changes);
    const value = document[field];
    if (value === undefined) return 'not set';
    if (game.lists?.includes(field) && isList(value)) return value.map(describeEntry).join(', ') || 'empty';
    return (
      uiOf(game).describeField(field, document) ?? (typeof value === 'object' ? 'differs' : String(value))
    );
  };
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <Thumbnail
        game={game}
        document={document}
        against={other}
        width={248}
        height={190}
        label={`${title}, with the differences outlined`}
      />
      <dl>
        {differing.map((field) => (
          <div key={field}>
            <dt>{field.replace(/[A-Z]/g, ' $&')}</dt>
            <dd>{describe(field)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
