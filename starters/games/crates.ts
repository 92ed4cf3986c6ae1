// A game for Levelwright: the player walks about and pushes crates, one at a time, onto goals.
// Change it into your own game. Levelwright reloads this file each time you save it.
// Every entry is explained in levelwright.d.ts, beside this file.
import type { Art, Finding, GridGame, Level } from 'levelwright';

// A position. It may be anything, but never change one: `apply` returns a new one.
// A cell is one number: y * width + x. `crates` is kept in order, so that equal positions have equal keys.
interface State {
  readonly player: number;
  readonly crates: readonly number[];
}

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
type Move = keyof typeof STEPS;
const MOVES = Object.keys(STEPS) as Move[];

/** All the pictures are in one sheet, side by side, 16 pixels each. */
const tile = (number: number): Art => ({ sheet: 'art/crates/sheet.png', tile: number, size: 16 });

/** The next cell, or -1 if a wall or the edge is in the way. */
function step(cell: number, move: Move, level: Level): number {
  const x = (cell % level.width) + STEPS[move][0];
  const y = Math.floor(cell / level.width) + STEPS[move][1];
  return (level.at('floor', x, y) ?? '#') === '#' ? -1 : y * level.width + x;
}

function isLegal({ player, crates }: State, move: Move, level: Level): boolean {
  const next = step(player, move, level);
  if (!crates.includes(next)) return next >= 0;
  const beyond = step(next, move, level);
  return beyond >= 0 && !crates.includes(beyond);
}

function cratesHome({ crates }: State, level: Level): number {
  return crates.filter(
    (cell) => level.at('floor', cell % level.width, Math.floor(cell / level.width)) === 'G',
  ).length;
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
  // Behind the board, and under every cell.
  background: '#2A2833',
  floor: tile(5),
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
  moves: (state, level) => MOVES.filter((move) => isLegal(state, move, level)),
  apply({ player, crates }, move, level) {
    const next = step(player, move, level);
    if (!crates.includes(next)) return { player: next, crates };
    const pushed = crates.map((cell) => (cell === next ? step(cell, move, level) : cell));
    return { player: next, crates: pushed.sort((a, b) => a - b) };
  },
  outcome: (state, level) => (cratesHome(state, level) === state.crates.length ? 'won' : 'playing'),
  // From 0 to 1. The bots steer by it, unless you give them a `heuristic`.
  progress: (state, level) => cratesHome(state, level) / state.crates.length,
  // The solver visits each key once, so a key must hold all that matters to the rest of the game.
  key: ({ player, crates }) => String.fromCharCode(player, ...crates),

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
    return {
      layers: { things },
      status: `${cratesHome(state, level)} of ${state.crates.length} crates home`,
    };
  },

  // Your own design rules. A level with an error is never started.
  findings(level) {
    const error = (code: string, message: string): Finding[] => [{ code, severity: 'error', message }];
    if (level.find('things', 'P').length !== 1)
      return error('one-player', 'A level needs exactly one player.');
    return level.find('things', 'C').length === 0 ? error('no-crate', 'A level needs a crate.') : [];
  },
} satisfies GridGame<State, Move>;
