import type { Finding, GridGame, Level } from 'levelwright';

// A cell is one number: y * width + x. `crates` is kept in order, so that equal positions have equal keys.
interface State {
  readonly player: number;
  readonly crates: readonly number[];
}

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
type Move = keyof typeof STEPS;
const MOVES = Object.keys(STEPS) as Move[];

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
  title: 'Crates',
  help: 'Push every crate onto a goal.',
  layers: {
    floor: {
      label: 'Floor',
      palette: {
        '#': { label: 'Wall', look: 'tile', color: '#66738C' },
        G: { label: 'Goal', look: 'ring', color: '#4CC38A' },
      },
    },
    things: {
      label: 'Things',
      palette: {
        P: { label: 'Player', look: 'circle', color: '#4C9BF0' },
        C: { label: 'Crate', look: 'block', color: '#D9A05B' },
        H: { label: 'Crate on a goal', look: 'block', color: '#4CC38A', symbol: '✓', paint: false },
      },
    },
  },
  symmetry: 'all',
  keys: { ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right' },

  start(level) {
    const cells = (letter: string) => level.find('things', letter).map(([x, y]) => y * level.width + x);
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
  progress: (state, level) => cratesHome(state, level) / state.crates.length,
  key: ({ player, crates }) => String.fromCharCode(player, ...crates),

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

  findings(level) {
    const error = (code: string, message: string): Finding[] => [{ code, severity: 'error', message }];
    if (level.find('things', 'P').length !== 1)
      return error('one-player', 'A level needs exactly one player.');
    return level.find('things', 'C').length === 0 ? error('no-crate', 'A level needs a crate.') : [];
  },
} satisfies GridGame<State, Move>;
