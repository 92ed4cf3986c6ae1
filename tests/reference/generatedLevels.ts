// Seeded, unrelated levels of the size that a campaign has, for property tests and benchmarks.
import { hasError } from '../../shared/core/finding';
import { finish } from '../../shared/base/job';
import type { JsonObject } from '../../shared/base/json';
import { drawAt, Rng } from '../../shared/base/rng';
import { PLAYABLE_GAMES } from '../../shared/games/playable';

const between = (rng: Rng, least: number, most: number) => least + rng.int(most - least + 1);
const pick = <T>(rng: Rng, items: ArrayLike<T>) => items[rng.int(items.length)];
const emptyGrid = (width: number, height: number) =>
  Array.from({ length: height }, () => Array<string>(width).fill('.'));
const toRows = (grid: string[][]) => grid.map((row) => row.join(''));

export function shuffled<T>(rng: Rng, items: readonly T[]): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const other = rng.int(i + 1);
    [result[i], result[other]] = [result[other], result[i]];
  }
  return result;
}

/**
 * Towers on a deck on legs. The queue holds buttons that take the legs away, since a random one hardly ever
 * wins, and the towers keep every colour on the board until then.
 */
function collapseFields(rng: Rng): JsonObject {
  const [legHeight, towerHeight] = [between(rng, 2, 5), between(rng, 2, 6)];
  const legs = [between(rng, 0, 2)];
  for (let more = between(rng, 2, 3); more > 0; more--) legs.push(legs.at(-1)! + between(rng, 1, 5));
  const [width, height] = [legs.at(-1)! + between(rng, 1, 3), towerHeight + 1 + legHeight];
  const [rows, kinds] = [emptyGrid(width, height), emptyGrid(width, height)];
  const colors = shuffled(rng, [...'RBY']);
  const chameleons = rng.int(4) === 0;
  const deck = pick(rng, colors);
  for (let x = 0; x < width; x++) {
    const leg = legs.indexOf(x);
    rows[towerHeight][x] = rng.int(4) > 0 ? deck : pick(rng, colors);
    const tower = leg >= 0 || rng.int(3) > 0 ? between(rng, leg >= 0 ? 2 : 1, towerHeight) : 0;
    for (let y = towerHeight - tower; y < towerHeight; y++) {
      rows[y][x] = pick(rng, colors);
      if (chameleons && rng.int(10) === 0) kinds[y][x] = 'C';
    }
    for (let y = towerHeight + 1; leg >= 0 && y < height; y++) {
      rows[y][x] = rng.int(5) > 0 ? colors[leg % 3] : pick(rng, colors);
    }
  }
  const inLegs = rows.slice(towerHeight + 1).flat();
  const buttons = colors.flatMap((color) => {
    const count = inLegs.filter((letter) => letter === color).length;
    const part = count > 2 && rng.int(4) === 0 ? between(rng, 1, (count - 1) >> 1) : 0;
    return [part, count - part].filter(Boolean).map((share) => ({ color, count: share }));
  });
  const moves = Math.max(3, buttons.length);
  while (buttons.length < moves + 2) {
    const decoy = { color: pick(rng, colors), count: between(rng, 1, 5) };
    const repeats = buttons.some(({ color, count }) => color === decoy.color && count === decoy.count);
    if (!repeats) buttons.push(decoy);
  }
  return {
    moves,
    buttons: shuffled(rng, buttons),
    rows: toRows(rows),
    ...(kinds.flat().includes('C') && { kinds: toRows(kinds) }),
  };
}

/** Strokes of colour, half of the time symmetric, with obstacles along the bottom. */
function mosaicFields(rng: Rng): JsonObject {
  const [width, height] = [between(rng, 7, 9), between(rng, 7, 9)];
  const [rows, obstacles] = [emptyGrid(width, height), emptyGrid(width, height)];
  const spawnColors = shuffled(rng, [0, 1, 2, 3, 4]).slice(0, between(rng, 3, 4));
  const symmetric = rng.int(2) === 0;
  const put = (grid: string[][], x: number, y: number, letter: string) => {
    grid[y][x] = letter;
    if (symmetric) grid[y][width - 1 - x] = letter;
  };
  const targets = () => rows.flat().filter((letter) => letter !== '.').length;
  for (const wanted = between(rng, 14, 34); targets() < wanted;) {
    const letter = 'TKMSZ'[pick(rng, spawnColors)];
    let [x, y] = [rng.int(width), rng.int(height)];
    for (let length = between(rng, 3, 7); length > 0; length--) {
      put(rows, x, y, letter);
      if (rng.int(2) === 0) x = Math.min(width - 1, Math.max(0, x + pick(rng, [-1, 1])));
      else y = Math.min(height - 1, Math.max(0, y + pick(rng, [-1, 1])));
    }
  }
  const obstacle = pick(rng, '..12CY');
  for (let i = between(rng, 2, 4); i > 0; i--)
    put(obstacles, rng.int(width), height - 1 - rng.int(2), obstacle);
  return {
    moves: between(rng, 22, 36),
    spawnColors: spawnColors.toSorted(),
    rows: toRows(rows),
    ...(obstacle !== '.' && { obstacles: toRows(obstacles) }),
  };
}

interface Hung {
  arm: JsonObject;
  load: number;
  weights: number[];
}

/** An arm together with tray weights that level it. */
function levelArm(rng: Rng, below?: Hung): Hung {
  for (;;) {
    const hooks = shuffled(rng, [-3, -2, -1, 1, 2, 3]).slice(
      0,
      below ? between(rng, 3, 5) : between(rng, 3, 6),
    );
    const held = hooks.slice(0, between(rng, 2, 3)).map((hook) => ({ hook, weight: between(rng, 1, 9) }));
    if (below) held[0].weight = below.load;
    const wind = rng.int(4) === 0 ? between(rng, -4, 4) : 0;
    if (held.reduce((torque, { hook, weight }) => torque + hook * weight, wind) !== 0) continue;
    const pieces = held.slice(below ? 1 : 0);
    const fixed = pieces.length === 3 && rng.int(4) === 0 ? pieces.splice(0, 1) : [];
    return {
      arm: {
        hooks: hooks.toSorted((a, b) => a - b),
        ...(wind !== 0 && { wind }),
        ...(fixed.length > 0 && { fixed }),
        ...(below && { arms: [{ hook: held[0].hook, ...below.arm }] }),
      },
      load: held.reduce((load, { weight }) => load + weight, 0),
      weights: [...(below?.weights ?? []), ...pieces.map(({ weight }) => weight)],
    };
  }
}

function balanceFields(rng: Rng): JsonObject {
  let mobile = levelArm(rng);
  for (let tiers = pick(rng, [0, 1, 1, 1, 1, 2]); tiers > 0; tiers--) mobile = levelArm(rng, mobile);
  const decoys = mobile.weights.length < 3 ? 2 : rng.int(3) === 0 ? 1 : 0;
  const weights = [...mobile.weights, ...Array.from({ length: decoys }, () => between(rng, 1, 9))];
  const tray = shuffled(rng, weights).map((weight) => ({
    weight,
    color: pick(rng, ['red', 'cobalt', 'yellow', 'black', 'white']),
    ...(rng.int(12) === 0 && { hidden: true }),
  }));
  const { color } = pick(rng, tray);
  const card = pick<JsonObject>(rng, [
    { kind: 'side', color, side: pick(rng, ['left', 'right']) },
    { kind: 'distance', color, distance: between(rng, 1, 3) },
    { kind: pick(rng, ['together', 'apart']), color },
  ]);
  return {
    slipThreshold: between(rng, 10, 24),
    arm: mobile.arm,
    tray,
    ...(decoys > 0 && { decoys }),
    ...(rng.int(3) === 0 && { cards: [card] }),
  };
}

const GENERATORS: Record<string, (rng: Rng) => JsonObject> = {
  collapse: collapseFields,
  mosaic: mosaicFields,
  balance: balanceFields,
};
const ADJECTIVES = ['Amber', 'Quiet', 'Tall', 'Winter', 'Hidden', 'Copper', 'Early', 'Painted', 'Narrow'];
const NOUNS = [
  'Harbour',
  'Garden',
  'Lantern',
  'Bridge',
  'Orchard',
  'Kite',
  'Tower',
  'Meadow',
  'Gate',
  'Mill',
];

/** Level documents with no error. Level number i depends on `seed` and i, not on `count`. */
export function generatedLevels(gameId: string, count: number, seed: number): JsonObject[] {
  const game = PLAYABLE_GAMES.find(({ id }) => id === gameId);
  if (!game) throw new Error(`There is no game called "${gameId}".`);
  return Array.from({ length: count }, (_, i) => {
    const rng = new Rng(drawAt(seed, i));
    const name = `${pick(rng, ADJECTIVES)} ${pick(rng, NOUNS)} ${i + 1}`;
    for (;;) {
      const fields = GENERATORS[gameId](rng);
      const { level } = game.parse(fields);
      if (level === undefined || hasError(finish(game.check(level, { role: 'regular' })).findings)) continue;
      return { format: 1, game: gameId, name, ...fields };
    }
  });
}
