import { Snowflake } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Game } from '../../../shared/core/game';
import { sameJson, type JsonObject } from '../../../shared/base/json';
import { plural } from '../../../shared/base/text';
import { setTools, useGrid } from '../../board/grid/gridState';
import { readGrid } from '../../board/grid/model';
import { rectCells } from '../../board/grid/shapes';
import { uiOf } from '../../games/registry';
import { notify } from '../../session/notices';
import { closeDialog, lighting, viewStore } from '../../session/view';
import { setFrozenCells, toggleFrozen, useSuggest } from './suggesting';
import { useSession } from '../../session/session';

/** Chooses the parts of the level that suggestions and the generator must leave as they are. */
export function Freezer({
  game,
  document,
}: {
  readonly game: Game;
  readonly document: JsonObject;
}): ReactNode {
  const session = useSession();
  const { cells, fields } = useSuggest((state) => state.frozen);
  const objectId = useGrid((grid) => grid.objectId);
  const object = game.grid && readGrid(game.grid, document)?.objects?.find(({ id }) => id === objectId);
  const selection = useGrid((grid) => grid.selection) ?? object ?? null;
  const freezeSelection = (): void => {
    setFrozenCells(session, [...cells, ...rectCells(selection)]);
    setTools(session, { selection: null, objectId: null });
  };
  const startSelecting = (): void => {
    setTools(session, { tool: 'select' });
    if (!viewStore(session).getState().dialog) return;
    closeDialog(session);
    notify(session, 'Select the cells to freeze, then choose Generate levels again.');
  };
  const frozen = [
    cells.length > 0 && plural(cells.length, 'cell'),
    fields.length > 0 && plural(fields.length, 'part'),
  ].filter(Boolean);
  return (
    <details className="freezer">
      <summary className="link">
        <Snowflake /> {frozen.length > 0 ? `Frozen: ${frozen.join(' and ')}` : 'Freeze what must stay'}
      </summary>
      <div className="chips" role="group" aria-label="Frozen parts">
        {uiOf(game)
          .parts(document)
          .map(({ label, path }) => {
            const on = fields.some((field) => sameJson(field, path));
            return (
              <button
                key={String(path)}
                type="button"
                className="button"
                aria-pressed={on}
                onClick={() => toggleFrozen(session, path)}
                {...lighting(session, { fields: [path] })}
              >
                {on && <Snowflake />}
                {label}
              </button>
            );
          })}
      </div>
      {game.grid && (
        <div className="chips">
          <button type="button" className="button" onClick={selection ? freezeSelection : startSelecting}>
            {selection ? `Freeze the selected ${object ? 'object' : 'cells'}` : 'Select cells to freeze'}
          </button>
          {cells.length > 0 && (
            <button type="button" className="button" onClick={() => setFrozenCells(session, [])}>
              Thaw the cells
            </button>
          )}
        </div>
      )}
    </details>
  );
}
