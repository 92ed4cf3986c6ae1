import type { GridSpec } from '../../../shared/core/grid';
import type { Surface } from '../gameUi';
import type { GridArt } from './art';
import { gridBrush } from './brush';
import { gridPicture } from './gridPicture';
import { GridCanvas } from './GridCanvas';
import { GridToolbar } from './GridToolbar';

/** The painting tools, canvas and thumbnails of any grid game. */
export function gridSurface(spec: GridSpec, art: GridArt): Surface {
  return {
    Toolbar: () => <GridToolbar spec={spec} art={art} />,
    Canvas: ({ document }) => <GridCanvas spec={spec} art={art} document={document} />,
    picture: (document, against) => gridPicture(spec, art, document, against),
    brush: gridBrush,
  };
}
