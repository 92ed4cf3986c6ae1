import type { ReactNode } from 'react';
import { sameJson, type JsonObject } from '../../../shared/base/json';
import { reportOf } from '../../../shared/check/report';
import { standingOf } from '../../../shared/check/status';
import type { LevelRow } from '../../../shared/check/table';
import { designOf, planOf } from '../../../shared/level/envelope';
import { Version } from '../../games/Version';
import { isEditable, titleOf, type EditableEntry } from '../../session/documents/entry';
import { rowOf } from '../../session/documents/rows';
import { selectOpen, useWorkspace } from '../../session/documents/workspace';
import { useSession, type Session } from '../../session/session';
import { useAsked } from '../../session/useAsked';
import { closeDialog } from '../../session/view';
import { helperWorker, inspectOn } from '../../session/workers/pool';
import { Modal } from '../../ui/Modal';
import { useGit } from './changes';
import { figureRows } from './figureRows';

const SIDES = ['Last commit', 'Now'];

export function CommittedDialog(): ReactNode {
  const session = useSession();
  const entry = useWorkspace(selectOpen);
  return (
    <Modal title={`${entry ? `“${titleOf(entry)}”` : 'This level'} and its last commit`}>
      {isEditable(entry) ? <Comparison entry={entry} /> : <p>This level can no longer be read.</p>}
      <footer>
        <button type="button" className="button" onClick={() => closeDialog(session)}>
          Close
        </button>
      </footer>
    </Modal>
  );
}

/** With its report. Rejects with why there is nothing to compare. */
async function committedDocument(session: Session, { file, game }: EditableEntry): Promise<JsonObject> {
  const level = await session.api.call('committedLevel', { file });
  if (!level) throw new Error(`The last commit has no level at ${file}.`);
  if (!level.document) throw new Error(`The committed file cannot be read. ${level.findings[0].message}`);
  if (level.game !== game.id) throw new Error('The committed file is a level of another game.');
  return level.document;
}

async function checkedRow(
  session: Session,
  { file, game }: EditableEntry,
  document: JsonObject,
): Promise<LevelRow> {
  const inspection = await inspectOn(helperWorker(session), { game: game.id, document: designOf(document) });
  return {
    file,
    game,
    document,
    ...standingOf(game, inspection, reportOf(game, document), planOf(document)),
  };
}

function Comparison({ entry }: { readonly entry: EditableEntry }): ReactNode {
  const session = useSession();
  const { file, game, draft } = entry;
  const commit = useGit((state) => state.commit);
  const { value: stored, problem } = useAsked([file, game, commit], () => committedDocument(session, entry));
  const before = useAsked([stored], stored && (() => checkedRow(session, entry, stored)));
  const now = entry.checked?.draft === draft ? rowOf(entry) : undefined;
  if (!stored) return <p>{problem ?? 'Reading the last commit…'}</p>;
  const design = designOf(stored);
  return (
    <>
      {sameJson(design, draft) && <p>The level is as it was committed.</p>}
      <div className="versions">
        <Version title={SIDES[0]} game={game} document={design} other={draft} />
        <Version title={SIDES[1]} game={game} document={draft} other={design} />
      </div>
      {before.value && now ? (
        <table className="commit-figures" aria-label="Figures">
          <thead>
            <tr>
              {['Figure', ...SIDES].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {figureRows(game, [before.value, now]).map(({ label, cells }, i) => (
              <tr key={i} data-changed={cells[0] !== cells[1]}>
                <th scope="row">{label}</th>
                <td>{cells[0]}</td>
                <td>{cells[1]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p className="soft">{before.problem ?? 'Checking…'}</p>
      )}
    </>
  );
}
