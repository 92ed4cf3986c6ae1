// One breadth-first search, on the PuzzleScript engine and on the plain interpreter.
import { deepStrictEqual } from 'node:assert';
import { formatCount } from '../../shared/base/text';
import { compile, inputsOf, keyOf, start, step, type Input, type MapEntry } from '../../shared/puzzlescript';
import { scriptOf, type ScriptParts } from '../reference/generatedScripts';
import { PlainGame } from '../reference/puzzlescript';
import type { Row } from './row';

const SPEED_UP_GOAL = 30;
const MOVES = 4000;
const ROOM = 'bbbbbbbbb/b...b..cb/b.a...a.b/b..pa..cb/b.b...b.b/bc..a..cb/b.......b/bbbbbbbbb';
const PUSH = '[ > P | A ] -> [ > P | > A ]';

const GAMES: Record<string, ScriptParts> = {
  Pushing: { rules: PUSH, maps: ROOM },
  'Sliding, with again': {
    rules: `right [ > P | A ] -> [ P | A E ]\nright [ A E | Solid ] -> [ A | Solid ]\n[ A E ] -> [ right A right E ] again\n${PUSH}`,
    maps: ROOM,
  },
  'Beams, with ellipses': {
    rules: `${PUSH}\n[ E ] -> [ ]\nlate horizontal [ A | ... | no B ] -> [ A | ... | E ]`,
    maps: ROOM,
  },
  'Rigid bodies': {
    rules: `rigid ${PUSH}\n+ rigid [ moving A | A ] -> [ moving A | moving A ]`,
    maps: ROOM.replace('b.a...a.b', 'b.aaa.a.b'),
  },
};

/** Counts the positions that the first MOVES moves reach, and those of them that win. */
function search<T extends { won: boolean }>(
  first: T,
  inputs: Input[],
  move: (from: T, input: Input) => T,
  key: (of: T) => string,
) {
  const queue = [first];
  const seen = new Set([key(first)]);
  let moves = 0;
  for (let at = 0; at < queue.length && moves < MOVES; at++) {
    for (const input of queue[at].won ? [] : inputs) {
      const next = move(queue[at], input);
      const count = seen.size;
      if (seen.add(key(next)).size > count) queue.push(next);
      moves++;
    }
  }
  return { moves, positions: queue.length, wins: queue.filter(({ won }) => won).length };
}

/** Moves in a second of processor time, after one run to warm up. */
function measure(runs: number, work: () => ReturnType<typeof search>) {
  const found = work();
  const before = process.cpuUsage();
  for (let i = 0; i < runs; i++) work();
  const { user, system } = process.cpuUsage(before);
  return { found, rate: (found.moves * runs * 1e6) / (user + system) };
}

function rowsOf(name: string, parts: ScriptParts): Row[] {
  const program = compile(scriptOf({ ...parts, wins: 'all C on A' })).program!;
  const map = program.levels[0] as MapEntry;
  const inputs = inputsOf(program);
  const real = measure(100, () =>
    search(start(program, map).state, inputs, (from, input) => step(from, input).state, keyOf),
  );

  const game = new PlainGame(program, map);
  const plain = measure(1, () =>
    search(
      { position: map.cells, won: false },
      inputs,
      (from, input) => {
        Object.assign(game, from, { history: [] }).press(input);
        return { position: game.position, won: game.won };
      },
      ({ position }) => position.join(' '),
    ),
  );
  deepStrictEqual(real.found, plain.found);
  const speedUp = real.rate / plain.rate;
  return [
    { name: `${name}: engine`, result: `${formatCount(Math.round(real.rate))} moves/s` },
    { name: `${name}: plain reference`, result: `${formatCount(Math.round(plain.rate))} moves/s` },
    {
      name: `${name}: speed-up`,
      result: `${speedUp.toFixed(0)}×`,
      goal: { text: `at least ${SPEED_UP_GOAL}×`, met: speedUp >= SPEED_UP_GOAL },
    },
  ];
}

export function run(): Promise<Row[]> {
  return Promise.resolve(Object.entries(GAMES).flatMap(([name, parts]) => rowsOf(name, parts)));
}
