// A game for Levelwright: the player walks about and pushes crates, one at a time, onto goals.
// Change it into your own game. Levelwright reloads this file each time you save it.
// Every entry is explained in levelwright.d.ts, beside this file.
import type { Art, Finding, GridGame, Level } from 'levelwright';

// A position. It may be anything, but never change one: `apply` returns a new one.
// A cell is one number: y * width + x. `crates` is kept in order, so that equal positions have equal keys.
type State = Readonly<{ player: number; crates: readonly number[] }>;

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
type Move = keyof typeof STEPS;
const MOVES = Object.keys(STEPS) as Move[];
const [UNWALKED, CRATE] = [-1, -2];

/** All the pictures are in one sheet, side by side, 16 pixels each. */
const tile = (number: number): Art => ({ sheet: 'art/crates/sheet.png', tile: number, size: 16 });

/** What is worked out once for each level. */
interface Room {
  /** For each cell, its neighbours in the order of `MOVES`, with -1 for a wall or the edge. */
  readonly next: number[][];
  readonly isGoal: boolean[];
  /** For each cell, the pushes that take a lone crate from there to each goal. */
  readonly pushes: number[][];
  /** The least of those. It is Infinity on a dead square, from which a crate can reach no goal. */
  readonly nearest: number[];
  readonly unwalked: number[];
}
const rooms = new WeakMap<Level, Room>();
const roomOf = (level: Level): Room => rooms.get(level) ?? rooms.set(level, measure(level)).get(level)!;

function measure(level: Level): Room {
  const isGoal = [...level.layers.floor.join('')].map((letter) => letter === 'G');
  const next = isGoal.map((_, cell) =>
    Object.values(STEPS).map(([dx, dy]) => {
      const [x, y] = [(cell % level.width) + dx, Math.floor(cell / level.width) + dy];
      return (level.at('floor', x, y) ?? '#') === '#' ? -1 : y * level.width + x;
    }),
  );
  const toGoals = level.find('floor', 'G').map(([x, y]) => {
    // Pull a crate away from the goal, wherever the player has room to.
    const pulls = new Map([[y * level.width + x, 0]]);
    for (const [cell, count] of pulls)
      for (const [way, to] of next[cell].entries())
        if (to >= 0 && next[to][way] >= 0 && !pulls.has(to)) pulls.set(to, count + 1);
    return pulls;
  });
  const pushes = isGoal.map((_, cell) => toGoals.map((pulls) => pulls.get(cell) ?? Infinity));
  const nearest = pushes.map((row) => Math.min(...row));
  return { next, isGoal, pushes, nearest, unwalked: next.map(() => UNWALKED) };
}

const isFree = (cell: number, crates: readonly number[]): boolean => cell >= 0 && !crates.includes(cell);

/** The player takes the crate's place. */
function pushed(before: readonly number[], from: number, to: number): State {
  const crates = before.slice();
  let at = crates.indexOf(from);
  for (; at > 0 && crates[at - 1] > to; at--) crates[at] = crates[at - 1];
  for (; at + 1 < crates.length && crates[at + 1] < to; at++) crates[at] = crates[at + 1];
  crates[at] = to;
  return { player: from, crates };
}

const cratesHome = ({ crates }: State, { isGoal }: Room): number =>
  crates.reduce((home, cell) => home + Number(isGoal[cell]), 0);

/** Whether a crate off the goals can never move again: walls, or other such crates, block it both ways. */
function isFrozen(all: readonly number[], room: Room): boolean {
  const slides = (to: number[], way: number): boolean =>
    to[way + 1] >= 0 && isFree(to[way], all) && isFree(to[way + 1], all);
  const stuck = all.filter((cell) => !slides(room.next[cell], 0) && !slides(room.next[cell], 2));
  return stuck.some((cell) => !room.isGoal[cell]) && (stuck.length === all.length || isFrozen(stuck, room));
}

/** No matching of crates to goals takes fewer pushes than this. */
function fewestPushes(crates: readonly number[], { pushes, nearest }: Room): number {
  let total = crates.reduce((sum, cell) => sum + nearest[cell], 0);
  // With no goal to spare, each goal needs a crate, which may have to pass nearer goals by.
  const spare = pushes[0].length - crates.length;
  if (total === Infinity || spare !== 0) return spare < 0 ? Infinity : total;
  for (let goal = 0; goal < crates.length; goal++) {
    let least = Infinity;
    for (const cell of crates) least = Math.min(least, pushes[cell][goal] - nearest[cell]);
    total += least;
  }
  return total;
}

export default {
  format: 1,
  title: 'Crates',
  help: 'Push every crate onto a goal.',

  // What the designer paints. Each layer is a grid of letters in the level's file, and "." is an empty cell.
  layers: {
    floor: {
      label: 'Floor',
      palette: {
        '#': { label: 'Wall', look: 'tile', color: '#66738C', art: tile(0) },
        G: { label: 'Goal', look: 'ring', color: '#4CC38A', art: tile(1) },
      },
    },
    things: {
      label: 'Things',
      palette: {
        P: { label: 'Player', look: 'circle', color: '#4C9BF0', art: tile(2) },
        C: { label: 'Crate', look: 'block', color: '#D9A05B', art: tile(3) },
        // Nobody paints this one: `draw` shows it.
        H: { label: 'Crate on a goal', look: 'block', color: '#4CC38A', art: tile(4), paint: false },
      },
    },
  },
  text: { ' ': [], '#': '#', '.': 'G', $: 'C', '@': 'P', '*': ['C', 'G'], '+': ['P', 'G'] }, // Copy and paste.
  background: '#2A2833',
  floor: tile(5), // Under every cell.
  size: { min: 2, max: 128 },
  // What a new level starts as.
  blank: {
    floor: ['#######', '#.....#', '#.....#', '#...G.#', '#.....#', '#.....#', '#######'],
    things: ['.......', '.......', '.......', '.PC....', '.......', '.......', '.......'],
  },
  // Turning or flipping a level gives the same puzzle, so twins are looked for in every orientation.
  symmetry: 'all',

  // The rules.
  start(level) {
    const cells = (letter: string): number[] =>
      level.find('things', letter).map(([x, y]) => y * level.width + x);
    return { player: cells('P')[0], crates: cells('C') };
  },
  moves({ player, crates }, level) {
    const { next } = roomOf(level);
    const canGo = (to: number, way: number): boolean =>
      isFree(crates.includes(to) ? next[to][way] : to, crates);
    return MOVES.filter((_, way) => canGo(next[player][way], way));
  },
  apply({ player, crates }, move, level) {
    const [{ next }, way] = [roomOf(level), MOVES.indexOf(move)];
    const to = next[player][way];
    return crates.includes(to) ? pushed(crates, to, next[to][way]) : { player: to, crates };
  },
  outcome: (state, level) => (cratesHome(state, roomOf(level)) === state.crates.length ? 'won' : 'playing'),
  // From 0 to 1. The bots steer by it, unless you give them a `heuristic`.
  progress: (state, level) => cratesHome(state, roomOf(level)) / state.crates.length,
  // The solver visits each key once, so a key must hold all that matters to the rest of the game.
  key: ({ player, crates }) => String.fromCharCode(player, ...crates),

  // Help for the solver, with large levels. If you change how crates move, change or delete the next two.
  // No win takes fewer moves than this.
  lowerBound: ({ crates }, level) =>
    isFrozen(crates, roomOf(level)) ? Infinity : fewestPushes(crates, roomOf(level)),
  // Each push that the player can walk to, by a shortest walk.
  leaps({ player, crates }, level) {
    const { next, nearest, unwalked } = roomOf(level);
    const steps = unwalked.slice();
    for (const cell of crates) steps[cell] = CRATE;
    steps[player] = 0;
    const [walk, leaps] = [[player], [] as { state: State; moves: number }[]];
    for (const cell of walk)
      for (let way = 0; way < MOVES.length; way++) {
        const to = next[cell][way];
        if (to < 0 || steps[to] >= 0) continue;
        if (steps[to] === UNWALKED) {
          steps[to] = steps[cell] + 1;
          walk.push(to);
        } else if (next[to][way] >= 0 && steps[next[to][way]] !== CRATE && nearest[next[to][way]] < Infinity)
          leaps.push({ state: pushed(crates, to, next[to][way]), moves: steps[cell] + 1 });
      }
    return leaps;
  },
  counts: { pushes: 'Pushes' }, // Counted along the shortest win.
  countMove: (move, { player, crates }, level) => ({
    pushes: Number(crates.includes(roomOf(level).next[player][MOVES.indexOf(move)])),
  }),

  // The playtest. Pieces slide by themselves, and a swipe counts as an arrow key.
  keys: { ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right' },
  draw(state, level) {
    const things = level.layers.floor.map((row, y) =>
      [...row].map((floor, x) => {
        const cell = y * level.width + x;
        if (state.crates.includes(cell)) return floor === 'G' ? 'H' : 'C';
        return cell === state.player ? 'P' : '.';
      }),
    );
    const status = `${cratesHome(state, roomOf(level))} of ${state.crates.length} crates home`;
    return { layers: { things }, status };
  },

  // Your own design rules. A level with an error is never started.
  findings(level) {
    const error = (code: string, message: string): Finding => ({ code, severity: 'error', message });
    if (level.find('things', 'P').length !== 1) return [error('one-player', 'A level needs one player.')];
    const cells = level.find('things', 'PC').filter(([x, y]) => level.at('floor', x, y) === '#');
    if (cells.length > 0) return [{ ...error('in-a-wall', 'Something stands in a wall.'), cells }];
    return level.find('things', 'C').length === 0 ? [error('no-crate', 'A level needs a crate.')] : [];
  },
} satisfies GridGame<State, Move>;
