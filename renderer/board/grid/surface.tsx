import type { GridSpec } from '../../../shared/core/grid';
import type { Surface } from '../gameUi';
import type { GridArt } from './art';
import { gridBrush } from './brush';
import { gridPicture } from './gridPicture';
import { GridCanvas } from './GridCanvas';
import { GridToolbar } from './GridToolbar';
import { clearSelection, floatText, hasSelection, selectionText } from './selection';

/** The painting tools, canvas and thumbnails of any grid game. */
export function gridSurface(spec: GridSpec, art: GridArt): Surface {
  return {
    Toolbar: () => <GridToolbar spec={spec} art={art} />,
    Canvas: ({ document }) => <GridCanvas spec={spec} art={art} document={document} />,
    picture: (document, against) => gridPicture(spec, art, document, against),
    brush: gridBrush,
    clipboard: {
      canCopy: hasSelection,
      text: selectionText,
      cut: (session) => clearSelection(session, 'Cut'),
      paste: floatText,
    },
  };
}
