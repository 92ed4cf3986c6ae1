import { bitCount } from '../../base/numbers';
import { ANCHOR, BLUE, CHAMELEON, MOST_PLANES, RED, STEEL, YELLOW, planeOf, type Board } from './board';
import { MAX_SIZE } from './level';
import { leftmost, newMask, runsWith, type Mask } from './masks';
import type { Button } from './types';

/** Told of each step once the board shows it. The masks are scratch, good only during the call. */
export interface Watcher {
  hit(targets: Mask): void;
  /** `loose` is about to fall, and is off the board until it has dropped. */
  lifted(loose: Mask): void;
  /** After `fall` rows, all but these have come to rest. They are named where they fell from. */
  fell(stillFalling: Mask, fall: number): void;
  dropped(): void;
  /** `fallers` landed hard. Any other block that has gone was crushed. */
  broke(fallers: Mask): void;
  recolored(chameleons: Mask): void;
}

/** The shortest fall that breaks blocks. */
const HARD_FALL = 2;

// Scratch for `press`, which always runs to its end, so one set serves every board.
const targets = newMask();
const falling = newMask();
const fallers = newMask();
const recolored = newMask();
/** The board's bits as they were before a drop, so that blocks can move in any order. */
const before = new Int32Array(MAX_SIZE * MOST_PLANES);

/** Steps 1 to 5 of a move: hit, then drop and break until nothing is loose, then recolour. */
export function press(board: Board, button: Button, watcher?: Watcher): void {
  hit(board, button, watcher);
  settle(board, RED, watcher);
  if (board.planes > CHAMELEON) recolor(board, planeOf(button.color), watcher);
}

/** The blocks that a press leaves. Colours matter only to the hit, so they do not fall, and the board is spoilt. */
export function leftAfter(board: Board, button: Button): number {
  hit(board, button, undefined);
  settle(board, STEEL, undefined);
  return board.left;
}

/** Writes the targets, and returns the number of rows that it looked at. */
export function findTargets({ bits, height }: Board, { color, count }: Button, out: Mask): number {
  const colored = planeOf(color) * height;
  let y = 0;
  for (let wanted = count; wanted > 0 && y < height; y++) {
    const row = bits[colored + y] & bits[y];
    const found = bitCount(row);
    out[y] = found <= wanted ? row : leftmost(row, wanted);
    wanted -= found;
  }
  return y;
}

function hit(board: Board, button: Button, watcher: Watcher | undefined): void {
  const { bits, height } = board;
  const colored = planeOf(button.color) * height;
  const rows = findTargets(board, button, targets);
  for (let y = 0; y < rows; y++) {
    bits[colored + y] ^= targets[y];
    const gone = targets[y] & ~(bits[RED * height + y] | bits[BLUE * height + y] | bits[YELLOW * height + y]);
    bits[y] ^= gone;
    board.left -= bitCount(gone);
  }
  if (rows > board.settledFrom) board.settledFrom = rows;
  watcher?.hit(targets.fill(0, rows));
}

/** Steps 2 to 4. The planes from `firstPlane` on fall with their blocks. */
function settle(board: Board, firstPlane: number, watcher: Watcher | undefined): void {
  while (liftLoose(board, falling)) {
    watcher?.lifted(falling);
    if (firstPlane < board.planes) before.set(board.bits);
    const longestFall = drop(board, firstPlane, watcher);
    watcher?.dropped();
    if (longestFall >= HARD_FALL) smash(board, watcher);
  }
}

/** Moves the loose blocks from the board to `out`, which must be empty, and says whether there are any. */
export function liftLoose(board: Board, out: Mask): boolean {
  const { bits, height, settledFrom } = board;
  const anchors = ANCHOR * height;
  let top = 0;
  let stable = bits[0];
  for (let y = 1; y < height; y++) {
    const blocks = bits[y];
    const held = blocks & (stable | bits[anchors + y]);
    const beside = blocks & (held | (held << 1) | (held >> 1));
    stable = blocks & (beside | (beside << 1) | (beside >> 1));
    if (stable !== blocks) {
      out[y] = blocks ^ stable;
      bits[y] = stable;
      top = y + 1;
    } else if (y >= settledFrom) break; // This row is as it was, so all that it held still stands.
  }
  board.settledFrom = top;
  return top > 0;
}

/**
 * Lands every falling block and returns the longest fall. Falling pieces keep their distance from each other,
 * so they need no labels: the pieces that land are all that is joined to a block that has met something.
 */
function drop(board: Board, firstPlane: number, watcher: Watcher | undefined): number {
  const { bits, planes } = board;
  let low = 1;
  let high = board.settledFrom - 1;
  for (let fall = 1; ; fall++) {
    while (falling[low] === 0) low++;
    // With no steel, nothing outlives a hard fall, and only a watcher could see its colours.
    const carried = fall >= HARD_FALL && planes <= STEEL && !watcher ? planes : firstPlane;
    for (let y = low; y <= high; y++) {
      const touching = y > fall ? falling[y] & bits[y - fall - 1] : falling[y];
      if (touching !== 0) land(board, carried, y, touching, fall);
    }
    watcher?.fell(falling, fall);
    while (falling[high] === 0) if (--high < low) return fall;
  }
}

/** Puts down, `fall` rows lower, all that is joined to these blocks of row `from`. */
function land(board: Board, firstPlane: number, from: number, seeds: number, fall: number): void {
  const { bits, height, planes } = board;
  const end = planes * height;
  for (let y = from, joined = seeds; joined !== 0; joined &= falling[++y]) {
    joined = runsWith(joined, falling[y]);
    falling[y] ^= joined;
    bits[y - fall] |= joined;
    if (fall >= HARD_FALL) fallers[y - fall] |= joined;
    for (let at = firstPlane * height + y; at < end; at += height)
      bits[at - fall] ^= (bits[at - fall] ^ before[at]) & joined;
    const below = joined & falling[y - 1];
    if (below !== 0) land(board, firstPlane, y - 1, below, fall);
  }
}

function smash(board: Board, watcher: Watcher | undefined): void {
  const { bits, height } = board;
  const steel = STEEL * height;
  const rows = board.settledFrom - HARD_FALL;
  const shown = watcher && fallers.slice();
  let lost = 0;
  for (let y = 0; y < rows; y++) {
    const gone = (fallers[y] | fallers[y + 1]) & bits[y] & ~bits[steel + y];
    fallers[y] = 0;
    if (gone === 0) continue;
    bits[y] ^= gone;
    lost += bitCount(gone);
  }
  board.left -= lost;
  watcher?.broke(shown!);
}

function recolor({ bits, height }: Board, plane: number, watcher: Watcher | undefined): void {
  const chameleons = CHAMELEON * height;
  const colored = plane * height;
  // The two other colours.
  const first = (plane === RED ? BLUE : RED) * height;
  const second = (plane === YELLOW ? BLUE : YELLOW) * height;
  for (let y = 0; y < height; y++) {
    const changing = (recolored[y] = bits[y] & bits[chameleons + y] & ~bits[colored + y]);
    bits[colored + y] |= changing;
    bits[first + y] &= ~changing;
    bits[second + y] &= ~changing;
  }
  watcher?.recolored(recolored);
}
