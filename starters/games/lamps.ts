// A game for Levelwright: pressing a lamp switches it and its neighbours, and the player must put them all out.
// Change it into your own game. Levelwright reloads this file each time you save it.
// Every entry is explained in levelwright.d.ts, beside this file.
import type { Cell, GridGame, Level } from 'levelwright';

// A position. It may be anything, but never change one: `apply` returns a new one.
// Here it is the board as rows of letters.
type State = readonly string[];
// A move may be anything too. Here it is the cell that is pressed.
type Move = Cell;

function litLamps(board: State): number {
  return board.join('').split('L').length - 1;
}

function lamps(level: Level): Cell[] {
  return level.find('board', 'LD');
}

export default {
  format: 1,
  title: 'Lamps',
  help: 'Press a lamp to switch it and its four neighbours. Put them all out.',

  // What the designer paints. Each layer is a grid of letters in the level's file, and "." is an empty cell.
  layers: {
    board: {
      label: 'Lamps',
      palette: {
        L: { label: 'Lit lamp', color: '#FFC94D', look: 'star' },
        D: { label: 'Dark lamp', color: '#5B6B85', look: 'circle' },
      },
    },
  },
  size: { min: 2, max: 6 },
  // What a new level starts as.
  blank: { board: ['LLDD', 'LDDD', 'DDDL', 'DDLL'] },
  // Turning or flipping a level gives the same puzzle, so twins are looked for in every orientation.
  symmetry: 'all',

  // The level's settings. They get a form, and the rules read them from `level.fields`.
  fields: { moves: { label: 'Moves', min: 1, max: 40, default: 4 } },
  // Levelwright counts the moves, and ends the attempt when this field's number is used up.
  moveLimit: 'moves',

  // The rules.
  start: (level) => level.layers.board,
  moves: (_board, level) => lamps(level),
  apply: (board, [pressedX, pressedY]) =>
    board.map((row, y) =>
      row.replace(/[LD]/g, (lamp, x: number) => {
        const isNear = Math.abs(x - pressedX) + Math.abs(y - pressedY) <= 1;
        return !isNear ? lamp : lamp === 'L' ? 'D' : 'L';
      }),
    ),
  outcome: (board) => (litLamps(board) === 0 ? 'won' : 'playing'),
  // From 0 to 1. The bots steer by it, unless you give them a `heuristic`.
  progress: (board, level) => 1 - litLamps(board) / lamps(level).length,
  // The solver visits each key once, so a key must hold all that matters to the rest of the game.
  key: (board) => board.join(''),

  // The playtest: what a position looks like, and how to make a move. For a keyboard game, use `keys`.
  draw: (board) => ({ layers: { board }, status: `${litLamps(board)} lit` }),
  click: (cell) => ({ cell }),

  // Your own design rules. A level with an error is never started.
  findings: (level) =>
    lamps(level).length === 0
      ? [{ code: 'no-lamps', severity: 'error', message: 'The level has no lamp.' }]
      : [],
} satisfies GridGame<State, Move>;
