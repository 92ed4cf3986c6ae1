import { TriangleAlert } from 'lucide-react';
import { memo, useCallback, type ReactNode } from 'react';
import { plural } from '../../../shared/base/text';
import { COLOR_NAMES, COLORS, GRID, MIN_COLORS, TARGET_LETTERS } from '../../../shared/games/mosaic/level';
import type { Color } from '../../../shared/games/mosaic/types';
import { cellAt, readGrid, wholeOf } from '../../board/grid/model';
import { rectCells } from '../../board/grid/shapes';
import { Picture, type Drawing } from '../../board/canvas/Picture';
import { Tip } from '../../ui/controls/Tip';
import { edit } from '../../session/documents/editing';
import { notify } from '../../session/notices';
import { highlight, useLit } from '../../session/view';
import { openDraft } from '../../session/documents/workspace';
import type { DraftProps } from '../../board/gameUi';
import { drawTile } from './art';
import { layerCounts, poolOf } from './draft';
import { RulesButton } from './RulesButton';
import { useSession, type Session } from '../../session/session';

const TILE_SIZE = 32;

function toggle(session: Session, color: Color): void {
  edit(session, 'Change colour pool', (draft) => {
    const pool = poolOf(draft);
    const spawnColors = COLORS.filter((one) => pool.includes(one) !== (one === color));
    if (spawnColors.length >= Math.min(MIN_COLORS, pool.length)) return { ...draft, spawnColors };
    notify(session, `At least ${MIN_COLORS} colours must fall. Switch another one on first.`);
    return draft;
  });
}

function lightTargets(session: Session, color: Color): void {
  const grid = readGrid(GRID, openDraft(session)!.draft);
  if (grid)
    highlight(session, {
      cells: rectCells(wholeOf(grid)).filter((cell) => cellAt(grid, cell)![0] === TARGET_LETTERS[color]),
    });
}

export function ColorPool({ document }: DraftProps): ReactNode {
  const [pool, [targets]] = [poolOf(document), layerCounts(document)];
  const lit = useLit(['spawnColors']);
  return (
    <section aria-label="Colour pool">
      <h2>
        Colours that fall <span className="soft">· targets</span>
      </h2>
      <div className={`color-pool ${lit ? 'lit' : ''}`}>
        {COLORS.map((color) => (
          <PoolColor key={color} color={color} falls={pool.includes(color)} targets={targets[color]} />
        ))}
      </div>
      <RulesButton rules={document.rules} />
    </section>
  );
}

interface PoolColorProps {
  readonly color: Color;
  readonly falls: boolean;
  readonly targets: number;
}

const PoolColor = memo(function PoolColor({ color, falls, targets }: PoolColorProps): ReactNode {
  const session = useSession();
  const draw = useCallback<Drawing>((context, size) => drawTile(context, color, size), [color]);
  const name = COLOR_NAMES[color];
  const stranded = !falls && targets > 0;
  return (
    <Tip
      label={`${name} ${falls ? 'falls' : 'does not fall'}`}
      detail={`The pattern has ${plural(targets, 'target')} of it. Click to switch it.`}
      side="top"
    >
      <button
        type="button"
        aria-label={`${name} tiles, ${plural(targets, 'target')}`}
        aria-pressed={falls}
        onClick={() => toggle(session, color)}
        onPointerEnter={() => lightTargets(session, color)}
        onPointerLeave={() => highlight(session, null)}
      >
        <span className="pool-tile">
          <Picture width={TILE_SIZE} height={TILE_SIZE} draw={draw} />
        </span>
        <span className={`figure ${stranded ? 'warn' : targets === 0 ? 'soft' : ''}`}>
          {stranded && <TriangleAlert />}
          {targets}
        </span>
      </button>
    </Tip>
  );
});
