import { expect, test } from 'vitest';
import { Rng } from '../../../shared/base/rng';
import {
  compile,
  gridOf,
  Playthrough,
  workDone,
  type Keypress,
  type MapEntry,
} from '../../../shared/puzzlescript';
import { generatedScript } from '../../reference/generatedScripts';
import { PlainGame } from '../../reference/puzzlescript';

const GAMES = 150 * Number(process.env.LEVELWRIGHT_FUZZ ?? 1);
/** Past this, the plain interpreter would slow the test down. */
const MOST_WORK = 10_000;
const KEYS = 'up down left right right right down action tick undo undo restart'.split(' ') as Keypress[];

function chance(seed: number) {
  const rng = new Rng(seed);
  return () => rng.float();
}

test('the engine plays generated games as the plain interpreter does', { timeout: GAMES * 200 }, () => {
  const seen = { changed: 0, won: 0, cancelled: 0, restarted: 0, checkpointed: 0, said: 0 };
  for (let seed = 0; seed < GAMES; seed++) {
    const text = generatedScript(seed);
    const { program, mistakes } = compile(text);
    expect(mistakes, text).toEqual([]);
    const map = program!.levels[0] as MapEntry;
    const play = new Playthrough(program!, map, chance(seed));
    const isTooLong = () => play.last.unsettled !== null || workDone(play.state) > MOST_WORK;
    if (isTooLong()) continue;
    const plain = new PlainGame(program!, map, chance(seed));

    const rng = new Rng(seed);
    const keys: Keypress[] = [];
    while (keys.length < 12 && !plain.won) {
      const key = KEYS[rng.int(KEYS.length)];
      keys.push(key);
      const { state, messages, ...outcome } = play.press(key);
      if (isTooLong()) break;
      plain.press(key);
      expect(JSON.stringify([gridOf(state).cells, state.won, messages]), `${keys.join(' ')}\n${text}`).toBe(
        JSON.stringify([plain.position, plain.won, plain.messages]),
      );
      const happened = { ...outcome, won: state.won, said: messages.length > 0 };
      for (const what of Object.keys(seen) as (keyof typeof seen)[]) seen[what] += Number(happened[what]);
    }
  }
  expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(3);
});
