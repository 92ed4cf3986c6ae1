import { useMemo, type ReactNode } from 'react';
import { EMPTY } from '../../../shared/core/grid';
import type { Json } from '../../../shared/base/json';
import { GRID, TARGET_LETTERS } from '../../../shared/games/mosaic/level';
import type { Color } from '../../../shared/games/mosaic/types';
import type { GridArt } from '../../board/grid/art';
import { gridPicture } from '../../board/grid/gridPicture';
import { Picture } from '../../board/canvas/Picture';
import type { DraftProps } from '../../board/gameUi';
import { drawTarget } from './art';
import { BudgetCurve } from './BudgetCurve';
import { ColorPool } from './ColorPool';
import { gridArt } from './gridArt';

const PREVIEW_SIZE = 92;

/** The board as a player sees it after a win: every target painted, and nothing in the way. */
const finishedArt: GridArt = {
  ...gridArt,
  cell(context, [letter], size) {
    if (letter !== EMPTY && TARGET_LETTERS.includes(letter))
      drawTarget(context, TARGET_LETTERS.indexOf(letter) as Color, size, true);
  },
};

export function MosaicStrip({ document }: DraftProps): ReactNode {
  return (
    <div className="strip mosaic-strip">
      <PatternPreview rows={document.rows} />
      <ColorPool document={document} />
      <BudgetCurve document={document} />
    </div>
  );
}

function PatternPreview({ rows }: { readonly rows: Json | undefined }): ReactNode {
  const draw = useMemo(() => gridPicture(GRID, finishedArt, { rows }, { rows }), [rows]);
  return (
    <section aria-label="Pattern preview">
      <h2>Finished</h2>
      <Picture
        width={PREVIEW_SIZE}
        height={PREVIEW_SIZE}
        draw={draw}
        label="The pattern once it is painted"
      />
    </section>
  );
}
