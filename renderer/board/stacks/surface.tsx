import type { StackSpec } from '../../../shared/core/stacks';
import type { Surface } from '../gameUi';
import { stackBrush } from './brush';
import { stackClipboard } from './clipboard';
import { stacksPicture, type StackArt } from './drawStacks';
import { StackCanvas } from './StackCanvas';
import { StackToolbar } from './StackToolbar';

/** The tools, canvas and thumbnails of any game of tubes or piles. Its commands are `stackActions`. */
export function stackSurface(spec: StackSpec, art: StackArt): Surface {
  return {
    Toolbar: ({ document }) => <StackToolbar spec={spec} art={art} document={document} />,
    Canvas: ({ document }) => <StackCanvas spec={spec} art={art} document={document} />,
    picture: (document, against) => stacksPicture(spec, art, document, against),
    brush: stackBrush,
    clipboard: stackClipboard,
  };
}
