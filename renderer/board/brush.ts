import type { JsonObject } from '../../shared/base/json';
import type { Site } from '../../shared/core/sites';
import type { Box, Point } from './canvas/viewport';

export interface CanvasSite extends Site {
  /** Where it is on the canvas, in the level's units. */
  readonly box: Box;
}

/** What one click of the chosen tool would do to the open draft, wherever it lands. */
export interface Brush {
  /** The piece or the tool, such as "Wall" or "Eraser". */
  readonly name: string;
  /** Besides the draft, all that `sites` depends on. */
  readonly inputs: readonly unknown[];
  /** The middle of the place under the pointer or the keyboard's cursor. */
  readonly cursor: Point | null;
  /** The draft after a click at the cursor. Undefined where that is no site. */
  afterClick(): JsonObject | undefined;
  sites(): CanvasSite[];
}
