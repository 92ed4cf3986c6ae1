// The rules, metrics and findings of docs/reference/collapse.md, written the plain way: a grid of objects, copied for
// each move, and a tree of every position. It shares no code with the real solver, which is tested against it.

export interface Button {
  color: string;
  count: number;
}

export interface Level {
  moves: number;
  buttons: readonly Button[];
  rows: readonly string[];
  kinds: readonly string[];
}

interface Block {
  colors: string;
  kind: string;
  /** Where it started, as row and column of the file. */
  origin: [number, number];
}

/** `grid[y][x]`, with y counted from the ground. */
type Grid = (Block | null)[][];
type Point = [x: number, y: number];

const COLORS: Record<string, string> = { R: 'R', B: 'B', Y: 'Y', P: 'RB', O: 'RY', G: 'BY' };

export function readGrid({ rows, kinds }: Pick<Level, 'rows' | 'kinds'>): Grid {
  return rows
    .map((row, y) =>
      [...row].map((letter, x): Block | null =>
        letter === '.' ? null : { colors: COLORS[letter], kind: kinds[y][x], origin: [y, x] },
      ),
    )
    .reverse();
}

export function writeGrid(grid: Grid) {
  const letter = (block: Block) => Object.keys(COLORS).find((key) => COLORS[key] === block.colors);
  return {
    rows: grid.map((row) => row.map((block) => (block ? letter(block) : '.')).join('')).reverse(),
    kinds: grid.map((row) => row.map((block) => block?.kind ?? '.').join('')).reverse(),
  };
}

export function blocksOf(grid: Grid): Block[] {
  const blocks: Block[] = [];
  for (const row of grid) for (const block of row) if (block) blocks.push(block);
  return blocks;
}

export function targetsOf(grid: Grid, button: Button): Point[] {
  const targets: Point[] = [];
  for (let y = 0; y < grid.length; y++) {
    for (let x = 0; x < grid[y].length; x++) {
      if (grid[y][x]?.colors.includes(button.color)) targets.push([x, y]);
      if (targets.length === button.count) return targets;
    }
  }
  return targets;
}

export function looseOf(grid: Grid): Point[] {
  const loose: Point[] = [];
  let stableBelow: boolean[] = [];
  for (let y = 0; y < grid.length; y++) {
    const row = grid[y];
    const held = row.map((block, x) => block !== null && (y === 0 || block.kind === 'A' || stableBelow[x]));
    const stable = row.map(
      (block, x) =>
        block !== null &&
        (held[x] ||
          (x >= 1 && held[x - 1]) ||
          held[x + 1] ||
          (x >= 2 && held[x - 2] && row[x - 1] !== null) ||
          (held[x + 2] && row[x + 1] !== null)),
    );
    for (let x = 0; x < row.length; x++) if (row[x] && !stable[x]) loose.push([x, y]);
    stableBelow = stable;
  }
  return loose;
}

interface Piece {
  blocks: { x: number; y: number; block: Block }[];
  fall: number;
}

/** Takes the loose blocks out of the grid, as pieces. */
function liftPieces(grid: Grid, loose: Point[]): Piece[] {
  const width = grid[0].length;
  const waiting = new Set(loose.map(([x, y]) => y * width + x));
  const pieces: Piece[] = [];
  for (const start of loose) {
    const piece: Piece = { blocks: [], fall: 0 };
    const stack = [start];
    while (stack.length > 0) {
      const [x, y] = stack.pop()!;
      if (x < 0 || x >= width || !waiting.delete(y * width + x)) continue;
      piece.blocks.push({ x, y, block: grid[y][x]! });
      grid[y][x] = null;
      stack.push([x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]);
    }
    if (piece.blocks.length > 0) pieces.push(piece);
  }
  return pieces;
}

function dropPieces(grid: Grid, pieces: Piece[]) {
  let falling = pieces;
  while (falling.length > 0) {
    const landing = falling.filter(({ blocks }) => blocks.some(({ x, y }) => y === 0 || grid[y - 1][x]));
    for (const { blocks } of landing) for (const { x, y, block } of blocks) grid[y][x] = block;
    falling = falling.filter((piece) => !landing.includes(piece));
    if (landing.length > 0) continue;
    for (const piece of falling) {
      piece.fall++;
      for (const part of piece.blocks) part.y--;
    }
  }
}

function breakPieces(grid: Grid, pieces: Piece[]) {
  for (const { blocks, fall } of pieces) {
    if (fall < 2) continue;
    for (const { x, y } of blocks) {
      if (grid[y][x]?.kind !== 'S') grid[y][x] = null;
      if (y > 0 && grid[y - 1][x]?.kind !== 'S') grid[y - 1][x] = null;
    }
  }
}

export function pressButton(before: Grid, button: Button): Grid {
  const grid = before.map((row) => row.slice());
  for (const [x, y] of targetsOf(grid, button)) {
    const block = grid[y][x]!;
    grid[y][x] =
      block.colors.length === 2 ? { ...block, colors: block.colors.replace(button.color, '') } : null;
  }
  for (let loose = looseOf(grid); loose.length > 0; loose = looseOf(grid)) {
    const pieces = liftPieces(grid, loose);
    dropPieces(grid, pieces);
    breakPieces(grid, pieces);
  }
  for (const row of grid) {
    for (let x = 0; x < row.length; x++)
      if (row[x]?.kind === 'C') row[x] = { ...row[x]!, colors: button.color };
  }
  return grid;
}

export interface Position {
  grid: Grid;
  left: number;
  won: boolean;
  open: boolean;
  /** The index in the queue of each slot's button; null for an empty slot. */
  slots: (number | null)[];
  options: Option[];
  orders: number;
  wins: number;
}

export interface Option {
  slot: number;
  button: number;
  shown: number;
  next: Position;
}

export function buildTree(level: Level): Position {
  const inQueue = (index: number) => (index < level.buttons.length ? index : null);
  function build(grid: Grid, slots: (number | null)[], made: number): Position {
    const left = blocksOf(grid).length;
    const won = made > 0 && left === 0;
    const open = !won && made < level.moves;
    const options: Option[] = [];
    for (const [slot, button] of slots.entries()) {
      if (!open || button === null) continue;
      const shown = targetsOf(grid, level.buttons[button]).length;
      if (shown === 0) continue;
      const next = build(
        pressButton(grid, level.buttons[button]),
        slots.with(slot, inQueue(3 + made)),
        made + 1,
      );
      options.push({ slot, button, shown, next });
    }
    let orders = made > 0 && options.length === 0 ? 1 : 0;
    let wins = won ? 1 : 0;
    for (const { next } of options) {
      orders += next.orders;
      wins += next.wins;
    }
    return { grid, left, won, open, slots, options, orders, wins };
  }
  return build(readGrid(level), [0, 1, 2].map(inQueue), 0);
}

/** The fewest blocks left by a plan of at most `moves` moves that starts with `option`. */
export function fewestLeft({ next }: Option, known: readonly (number | null)[], moves = Infinity): number {
  const onward = moves > 1 ? next.options.filter((option) => known.includes(option.button)) : [];
  return Math.min(next.left, ...onward.map((option) => fewestLeft(option, known, moves - 1)));
}

export function shortestWin(position: Position): number {
  return position.won ? 0 : 1 + Math.min(...position.options.map(({ next }) => shortestWin(next)));
}

function follow(start: Position, isBetter: (option: Option, best: Option) => boolean) {
  const order: number[] = [];
  let end = start;
  while (end.options.length > 0) {
    const choice = end.options.reduce((best, option) => (isBetter(option, best) ? option : best));
    order.push(choice.slot);
    end = choice.next;
  }
  return { end, result: { won: end.won, left: end.left, order } };
}

function someOpen(position: Position, test: (position: Position) => boolean): boolean {
  return position.open && (test(position) || position.options.some(({ next }) => someOpen(next, test)));
}

function plannerCanWin(position: Position): boolean {
  const outlooks = position.options.map((option) => fewestLeft(option, position.slots));
  const lowest = Math.min(...outlooks);
  return (
    position.won || position.options.some(({ next }, i) => outlooks[i] === lowest && plannerCanWin(next))
  );
}

export function solve(level: Level, role = 'regular') {
  const start = buildTree(level);
  const blocks = start.left;
  const greedy = follow(start, (option, best) => option.shown > best.shown);
  const myopic = follow(start, (option, best) => option.next.left < best.next.left);
  const destroyed = (option: Option) => blocks - option.next.left;
  const metrics = {
    blocks,
    orders: start.orders,
    winningOrders: start.wins,
    shortestWin: start.wins > 0 ? shortestWin(start) : null,
    difficulty: start.wins > 0 ? Math.log2(start.orders / start.wins) : null,
    greedy: greedy.result,
    myopic: myopic.result,
    firstMoves: start.options.map((option) => ({
      slot: option.slot,
      shown: option.shown,
      destroyed: destroyed(option),
      standing: option.next.left / blocks,
      canWin: option.next.wins > 0,
    })),
  };

  const face = ({ button, shown }: Option) => level.buttons[button].color + shown;
  const found: Record<string, boolean> = {
    unsolvable: start.wins === 0,
    'unsupported-start': looseOf(start.grid).length > 0,
    'zero-target': someOpen(
      start,
      ({ slots, options }) => slots.filter((b) => b !== null).length > options.length,
    ),
    'duplicate-buttons': someOpen(start, ({ options }) => new Set(options.map(face)).size < options.length),
    'tutorial-size': role === 'tutorial' && (level.buttons.length > 3 || level.moves > 3),
  };
  if (role !== 'tutorial' && start.wins > 0) {
    const winning = start.options.filter(({ next }) => next.wins > 0);
    const losing = start.options.filter(({ next }) => next.wins === 0);
    const most = Math.max(...start.options.map(destroyed));
    const top = blocksOf(start.grid).some(({ kind }) => kind === 'C') ? 90 : 70;
    const outlook = (option: Option) => fewestLeft(option, start.slots);
    found['short-queue'] = level.buttons.length < level.moves + 2;
    found['greedy-wins'] = greedy.end.won;
    found['myopic-wins'] = myopic.end.won;
    found['near-miss'] = [greedy.end, myopic.end].some(
      (end) =>
        !end.won && 100 * end.left < 10 * blocks && blocksOf(end.grid).some(({ kind }) => kind !== 'S'),
    );
    found['hidden-maths'] = winning.every((option) => 2 * destroyed(option) < most);
    found['standing-range'] = !winning.some(
      ({ next }) => 100 * next.left >= 30 * blocks && 100 * next.left <= top * blocks,
    );
    found['every-opening-wins'] = losing.length === 0;
    found['information-trap'] = !plannerCanWin(start);
    found['lookalike-opening'] = winning.every((w) =>
      losing.some(
        (l) =>
          100 * Math.abs(destroyed(w) - destroyed(l)) <= 10 * blocks &&
          100 * (outlook(l) - outlook(w)) <= 5 * blocks,
      ),
    );
  }
  const findings = Object.keys(found).filter((code) => found[code]);
  return { metrics, findings: findings.sort() };
}
