import { bitCount } from '../../base/numbers';
import { ANCHOR, BLOCK, BLUE, CHAMELEON, RED, STEEL, YELLOW, planeOf, type Board } from './board';
import { MAX_SIZE } from './level';
import { flood, leftmost, newMask, type Mask } from './masks';
import type { Button } from './types';

/** Told of each step once the board shows it. The masks are scratch, good only during the call. */
export interface Watcher {
  hit(targets: Mask): void;
  /** Blocks that came to rest after `fall` rows, named where they fell from. */
  landed(blocks: Mask, fall: number): void;
  dropped(): void;
  broke(shattered: Mask, crushed: Mask): void;
  recolored(chameleons: Mask): void;
}

/** The shortest fall that breaks blocks. */
const HARD_FALL = 2;

// Scratch for `press`, which always runs to its end, so one set serves every board.
const targets = newMask();
const loose = newMask();
const falling = newMask();
const resting = newMask();
const landedAfter = Array.from({ length: MAX_SIZE }, newMask);
const shattered = newMask();
const crushed = newMask();
const recolored = newMask();

/** Steps 1 to 5 of a move: hit, then drop and break until nothing is loose, then recolour. */
export function press(board: Board, button: Button, watcher?: Watcher): void {
  hit(board, button);
  watcher?.hit(targets);
  while (findLoose(board, loose)) {
    const longestFall = drop(board, watcher);
    watcher?.dropped();
    if (longestFall < HARD_FALL) continue;
    smash(board);
    watcher?.broke(shattered, crushed);
  }
  recolor(board, planeOf(button.color));
  watcher?.recolored(recolored);
}

export function findTargets({ bits, height, planes }: Board, { color, count }: Button, out: Mask): void {
  const plane = planeOf(color);
  let wanted = count;
  for (let y = 0; y < height; y++) {
    const row = wanted > 0 ? bits[y * planes + plane] : 0;
    const found = bitCount(row);
    out[y] = found <= wanted ? row : leftmost(row, wanted);
    wanted -= Math.min(found, wanted);
  }
}

/** Writes the loose blocks and says whether there are any. */
export function findLoose({ bits, height, planes }: Board, out: Mask): boolean {
  let any = 0;
  let stable = ~0; // The ground.
  for (let y = 0; y < height; y++) {
    const blocks = bits[y * planes + BLOCK];
    const held = blocks & (stable | bits[y * planes + ANCHOR]);
    const beside = blocks & (held | (held << 1) | (held >> 1));
    stable = blocks & (beside | (beside << 1) | (beside >> 1));
    out[y] = blocks ^ stable;
    any |= blocks ^ stable;
  }
  return any !== 0;
}

function hit(board: Board, button: Button): void {
  const { bits, height, planes } = board;
  const plane = planeOf(button.color);
  findTargets(board, button, targets);
  for (let y = 0; y < height; y++) {
    if (targets[y] === 0) continue;
    const row = y * planes;
    bits[row + plane] ^= targets[y];
    destroy(board, y, targets[y] & ~(bits[row + RED] | bits[row + BLUE] | bits[row + YELLOW]));
  }
}

/**
 * Lands every loose block and returns the longest fall. Falling pieces keep their distance from each other,
 * so they need no labels: the pieces that land are all that is joined to a block that has met something.
 */
function drop(board: Board, watcher?: Watcher): number {
  const { bits, height, planes } = board;
  let low = height;
  let high = 0;
  for (let y = 0; y < height; y++) {
    falling[y] = loose[y];
    resting[y] = bits[y * planes + BLOCK] ^ loose[y];
    if (loose[y] === 0) continue;
    low = Math.min(low, y);
    high = y;
  }
  let fall = 0;
  for (let lowest = low; lowest <= high;) {
    const landed = landedAfter[++fall];
    let touching = 0;
    for (let y = low; y <= high; y++) {
      landed[y] = y > fall ? falling[y] & resting[y - fall - 1] : falling[y];
      touching |= landed[y];
    }
    if (touching === 0) continue;
    flood(landed, falling, lowest, high);
    for (let y = lowest; y <= high; y++) {
      falling[y] ^= landed[y];
      resting[y - fall] |= landed[y];
    }
    while (lowest <= high && falling[lowest] === 0) lowest++;
    watcher?.landed(landed.fill(0, 0, low).fill(0, high + 1), fall);
  }
  moveLanded(board, low, high);
  return fall;
}

/** Lower rows move first, so each block's new cell is free by its turn. Hard landings are noted for `smash`. */
function moveLanded({ bits, height, planes }: Board, low: number, high: number): void {
  for (let y = 0; y <= height; y++) shattered[y] = 0;
  for (let y = low; y <= high; y++) {
    for (let fall = 1, waiting = loose[y]; waiting !== 0; fall++) {
      const blocks = landedAfter[fall][y];
      if (blocks === 0) continue;
      waiting ^= blocks;
      if (fall >= HARD_FALL) shattered[y - fall] |= blocks;
      for (let from = y * planes, to = (y - fall) * planes, end = from + planes; from < end; from++, to++) {
        const moved = bits[from] & blocks;
        bits[from] ^= moved;
        bits[to] |= moved;
      }
    }
  }
}

function smash(board: Board): void {
  const { bits, height, planes } = board;
  for (let y = 0; y < height; y++) {
    const brittle = bits[y * planes + BLOCK] & ~bits[y * planes + STEEL];
    shattered[y] &= brittle;
    crushed[y] = shattered[y + 1] & brittle & ~shattered[y];
    if ((shattered[y] | crushed[y]) !== 0) destroy(board, y, shattered[y] | crushed[y]);
  }
}

function destroy({ bits, planes }: Board, y: number, blocks: number): void {
  for (let i = y * planes, end = i + planes; i < end; i++) bits[i] &= ~blocks;
}

function recolor({ bits, height, planes }: Board, plane: number): void {
  for (let y = 0; y < height; y++) {
    const row = y * planes;
    recolored[y] = bits[row + CHAMELEON] & ~bits[row + plane];
    if (recolored[y] === 0) continue;
    for (let color = RED; color <= YELLOW; color++) bits[row + color] &= ~recolored[y];
    bits[row + plane] |= recolored[y];
  }
}
