// A game for Levelwright: marbles are poured from tube to tube until each colour fills a tube of its own.
// Change it into your own game. Levelwright reloads this file each time you save it.
// Every entry is explained in levelwright.d.ts, beside this file.
import type { Cell, Finding, GridGame, Level, Piece } from 'levelwright';

// A position. It may be anything, but never change one: `apply` returns a new one.
// Here it is the letters in each tube, bottom first.
type State = readonly string[];
// The tubes are counted from 0.
interface Move {
  readonly from: number;
  readonly to: number;
}

/** Pieces of one `kind` are interchangeable, so a level that is only recoloured counts as a twin. */
const marble = (label: string, color: string, art: string): Piece => ({ label, color, art, kind: 'marble' });

// Each marble has a mark of its own, for players who cannot tell the colours apart.
const MARBLES: Record<string, Piece> = {
  R: marble('Red', '#F2555A', 'art/tubes/red.svg'),
  B: marble('Blue', '#3E8BFF', 'art/tubes/blue.svg'),
  Y: marble('Yellow', '#FFC933', 'art/tubes/yellow.svg'),
  G: marble('Green', '#35C07A', 'art/tubes/green.svg'),
  V: marble('Violet', '#9B6BFA', 'art/tubes/violet.svg'),
  O: marble('Orange', '#FF8A3D', 'art/tubes/orange.svg'),
  C: marble('Cyan', '#3AD3E0', 'art/tubes/cyan.svg'),
  P: marble('Pink', '#FF8AC6', 'art/tubes/pink.svg'),
};

/** How many marbles of one colour lie together at the top. */
function topRun(tube: string): number {
  let run = 0;
  while (run < tube.length && tube.at(-1 - run) === tube.at(-1)) run++;
  return run;
}

const isSorted = (tube: string, level: Level): boolean => topRun(tube) === level.fields.capacity;

function canPour(from: string, to: string, level: Level): boolean {
  if (from === '' || to.length === level.fields.capacity) return false;
  // Moving a whole tube of one colour into an empty one would change nothing.
  return to === '' ? topRun(from) < from.length : to.at(-1) === from.at(-1);
}

/** The places where a marble lies on one of its own colour. */
function matches(tubes: State): number {
  return tubes.reduce((sum, tube) => sum + [...tube].filter((one, i) => one === tube[i - 1]).length, 0);
}

const tubesToFill = (level: Level): number => level.stacks.join('').length / level.fields.capacity;

/** On a board of stacks, a cell is [stack, place from the bottom]. */
function placesOf(letter: string, level: Level): Cell[] {
  return level.stacks.flatMap((tube, i) =>
    [...tube].flatMap((one, place): Cell[] => (one === letter ? [[i, place]] : [])),
  );
}

export default {
  format: 1,
  title: 'Tubes',
  help: 'Pour marbles onto their own colour, or into an empty tube, until each tube holds one colour.',

  // The board is a row of stacks, in place of a grid.
  stacks: { label: 'Tubes', palette: MARBLES, capacity: 'capacity', count: { min: 2, max: 12 } },
  // The level's settings. They get a form, and the rules read them from `level.fields`.
  fields: { capacity: { label: 'Tube size', default: 4, min: 2, max: 8 } },
  background: '#221F3A',
  // What a new level starts as.
  blank: { stacks: ['RRRB', 'BBBR', '', ''] },

  // The rules.
  start: (level) => level.stacks,
  moves(tubes, level) {
    const moves: Move[] = [];
    for (let from = 0; from < tubes.length; from++) {
      for (let to = 0; to < tubes.length; to++)
        if (from !== to && canPour(tubes[from], tubes[to], level)) moves.push({ from, to });
    }
    return moves;
  },
  // All the marbles of the top colour go together, or as many of them as fit.
  apply(tubes, { from, to }, level) {
    const count = Math.min(topRun(tubes[from]), level.fields.capacity - tubes[to].length);
    return tubes.with(from, tubes[from].slice(0, -count)).with(to, tubes[to] + tubes[from].slice(-count));
  },
  outcome: (tubes, level) =>
    tubes.every((tube) => tube === '' || isSorted(tube, level)) ? 'won' : 'playing',
  // From 0 to 1. The bots steer by it, unless you give them a `heuristic`.
  progress: (tubes, level) => matches(tubes) / (tubesToFill(level) * (level.fields.capacity - 1)),
  // The solver visits each key once. The order of the tubes does not matter, and leaving it out saves most of the work.
  key: (tubes) => tubes.toSorted().join(),

  // The playtest. The player clicks two tubes in turn, or drags from one to the other.
  draw: (tubes, level) => ({
    stacks: tubes,
    status: `${tubes.filter((tube) => isSorted(tube, level)).length} of ${tubesToFill(level)} tubes sorted`,
  }),
  click: ({ from, to }) => ({ fromStack: from, stack: to }),

  // Your own design rules. A level with an error is never started.
  findings(level) {
    if (level.stacks.join('') === '')
      return [{ code: 'no-marbles', severity: 'error', message: 'The level has no marble.' }];
    const { capacity } = level.fields;
    return Object.entries(MARBLES).flatMap(([letter, { label }]): Finding[] => {
      const cells = placesOf(letter, level);
      const over = cells.length % capacity;
      if (over === 0) return [];
      const message = `${label} does not fill whole tubes: the level has ${cells.length}, and a tube holds ${capacity}.`;
      const fix = `Add ${capacity - over} or remove ${over}.`;
      return [{ code: 'uneven-colour', severity: 'error', message, fix, cells }];
    });
  },
} satisfies GridGame<State, Move>;
