import { useEffect, type ReactNode } from 'react';
import type { Game } from '../../../shared/core/game';
import { isList, isObject, sameJson, type Json, type JsonObject } from '../../../shared/base/json';
import { OBJECTS } from '../../../shared/core/objects';
import { STACKS } from '../../../shared/core/stacks';
import { diffDesigns } from '../../../shared/library/diff';
import { designOf } from '../../../shared/level/envelope';
import { uiOf } from '../../games/registry';
import { Thumbnail } from '../../games/Thumbnail';
import { keepMine, saveAsCopy, takeTheirs } from './conflicts';
import { gameById, inConflict, isEditable, titleOf } from '../../session/documents/entry';
import { selectOpen, useWorkspace } from '../../session/documents/workspace';
import { Modal } from '../../ui/Modal';
import { closeDialog } from '../../session/view';
import { useSession } from '../../session/session';
import { gridFields } from '../../../shared/core/legend';

export function ConflictDialog(): ReactNode {
  const session = useSession();
  const entry = useWorkspace(selectOpen);
  const current = isEditable(entry) && inConflict(entry);
  useEffect(() => {
    if (!current) closeDialog(session);
  }, [session, current]);
  if (!current) return null;

  const { id, game, draft, disk } = entry;
  const theirs = disk?.document ? designOf(disk.document) : null;
  const theirGame = gameById(session, disk?.game ?? null);
  const choice = (text: string, resolve: (id: number) => unknown, look = ''): ReactNode => (
    <button
      type="button"
      className={`button ${look}`}
      onClick={() => {
        closeDialog(session);
        resolve(id);
      }}
    >
      {text}
    </button>
  );
  return (
    <Modal title={`“${titleOf(entry)}” was ${disk ? 'changed' : 'deleted'} by another program`}>
      <p>You have unsaved changes to it here. Nothing has been overwritten.</p>
      <div className="versions">
        <Version title="Mine" game={game} document={draft} other={theirs} />
        {theirGame && theirs ? (
          <Version title="Theirs, on disk" game={theirGame} document={theirs} other={draft} />
        ) : (
          <section aria-label="Theirs, on disk">
            <h3>Theirs, on disk</h3>
            <p className="soft">
              {disk ? `The file cannot be read. ${disk.findings[0]?.message}` : 'The file is gone.'}
            </p>
          </section>
        )}
      </div>
      <footer>
        {/* First, so that it has the focus: a key meant for the canvas must not pick a version. */}
        {choice('Decide later', () => undefined, 'quiet')}
        <span className="grow" />
        {choice(disk ? 'Take theirs' : 'Let it go', (id) => takeTheirs(session, id))}
        {choice(disk ? 'Keep mine' : 'Put it back', (id) => keepMine(session, id), disk ? '' : 'primary')}
        {disk && choice('Save mine as a copy', (id) => saveAsCopy(session, id), 'primary')}
      </footer>
    </Modal>
  );
}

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

function Version({ title, game, document, other }: VersionProps): ReactNode {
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
