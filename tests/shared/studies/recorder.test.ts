import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import blocks from '../../../levels/games/blocks';
import { replay } from '../../../shared/core/replay';
import { Rng } from '../../../shared/base/rng';
import { pack } from '../../../shared/games/balance/moves';
import { attemptsOf, levelAsPlayed } from '../../../shared/studies/attempts';
import { armOf } from '../../../shared/studies/bundle';
import { eventSchema, type PlayEvent } from '../../../shared/studies/events';
import { makeStudy } from '../../../shared/studies/make';
import { Recorder, type TesterLog } from '../../../shared/studies/recorder';
import { Referee } from '../../../shared/studies/referee';
import { resultsSchema } from '../../../shared/studies/results';
import { PLAYABLE_GAMES } from '../../../shared/games/playable';
import { campaignOf, experimentOf, setUp } from '../lab/engine';
import { gameFrom } from '../userGames/helpers';

const games = [...PLAYABLE_GAMES, gameFrom(blocks, 'blocks')];

async function bundleOf(levels: string[], files: Record<string, object | string> = {}, experiment?: object) {
  const setup = setUp({ files, games });
  const made = await makeStudy({
    ...setup,
    levels,
    questions: [],
    experiment: experiment && experimentOf({ primary: { metric: 'finished' }, ...experiment }),
    survey: (game, task) => setup.lanes[0].survey(game, task),
    sourceOf: async () => undefined,
  });
  return made.bundle;
}
type Bundle = Awaited<ReturnType<typeof bundleOf>>;

const gameCalled = (id: string) => games.find((game) => game.id === id)!;

function seat(bundle: Bundle, log: TesterLog = { tester: 't1', events: [] }) {
  const recorder: Recorder = new Recorder(bundle, JSON.parse(JSON.stringify(log)), {
    referee: new Referee(armOf(bundle, log.tester), 5, games),
    now: () => 'now',
    lap: () => 1,
    newSeed: () => recorder.attempts.length,
    keep: () => undefined,
  });
  return recorder;
}

/** Random moves, two attempts at each level, buying whatever is offered. */
async function playRandomly(bundle: Bundle, reloading: boolean) {
  const rng = new Rng(3);
  let recorder = seat(bundle);
  for (let level; (level = recorder.nextLevel);) {
    await recorder.start(level);
    for (let made = 0; made < 45 && !recorder.attempts.at(-1)!.end; made++) {
      if (reloading) recorder = seat(bundle, recorder.kept);
      await recorder.frameAt(made);
      if (recorder.offers.length > 0) await recorder.buy(recorder.offers[0].item);
      const frame = (await recorder.frameAt(made))!;
      await recorder.move(frame.legal[rng.int(frame.legal.length)]);
    }
    await recorder.leave('restart');
    if (recorder.nextLevel?.level === level.level && recorder.attempts.at(-1)!.attempt === 2)
      await recorder.giveUp('too_hard');
  }
  return resultsSchema.parse(JSON.parse(JSON.stringify(recorder.results())));
}

const ofType = <Type extends PlayEvent['type']>(events: readonly PlayEvent[], type: Type) =>
  events.filter((event): event is Extract<PlayEvent, { type: Type }> => event.type === type);

const directed = (level: string) => ({
  level,
  arms: ['A', 'B'].map((name) => ({ name, changes: [{ kind: 'director', file: 'director.json' }] })),
});
const DIRECTOR = { 'director.json': readFileSync('levels/directors/random.json', 'utf8') };
const BLOCKS = { 'blocks/one.json': readFileSync('levels/blocks/open-field.json', 'utf8') };
const FREE_CONTINUE = campaignOf('mosaic', ['teapot'], { economy: { continuePrice: 0 } });

describe.each([
  [
    'collapse',
    () => bundleOf(['castle', 'torii', 'windmill'].map((name) => `collapse/${name}.json`)),
    'out_of_moves',
  ],
  ['mosaic with continues', () => bundleOf(['mosaic/teapot.json'], FREE_CONTINUE), 'purchase'],
  ['balance with a stock', () => bundleOf(['balance/constellation.json']), 'booster_used'],
  [
    'mosaic under a director',
    () => bundleOf(['mosaic/teapot.json'], DIRECTOR, directed('mosaic/teapot.json')),
    'config_applied',
  ],
  [
    'a game with safe points',
    () => bundleOf(['blocks/one.json'], { ...DIRECTOR, ...BLOCKS }, directed('blocks/one.json')),
    'config_applied',
  ],
] as const)('%s', (name, make, expected) => {
  test('every attempt replays from the results alone, and a reload before each move changes nothing', async () => {
    const bundle = await make();
    const results = await playRandomly(bundle, false);
    expect(await playRandomly(bundle, true)).toEqual(results);
    expect(ofType(results.events, expected)).not.toEqual([]);
    const attempts = attemptsOf(results.events);
    expect(attempts.some(({ knobChanges }) => knobChanges.length > 0)).toBe(name.includes('safe points'));
    for (const played of attempts) {
      const entry = results.levels[played.level - 1];
      const game = gameCalled(entry.game);
      expect(replay(game, levelAsPlayed(game, entry, played.knobs), played)).toMatchObject({
        status: played.end!.type === 'level_end' ? played.end!.result : 'playing',
        progress: played.end!.progress,
      });
    }
  });
});

const PAIR = {
  game: 'balance',
  slipThreshold: 6,
  arm: { hooks: [-2, -1, 1, 2] },
  tray: [{ weight: 4 }, { weight: 2 }],
};
const hang = (piece: number, hook: number) => pack({ type: 'hang', piece, arm: 'root', hook });
const UNDO = pack({ type: 'undo' });

test('one stock and one purse last through a campaign', async () => {
  const economy = { undos: 1, undoFrom: 2, undoPrice: 30 };
  const files = Object.fromEntries(['a', 'b', 'c'].map((name) => [`x/${name}.json`, PAIR]));
  const recorder = seat(
    await bundleOf(Object.keys(files), { ...files, ...campaignOf('x', ['a', 'b', 'c'], { economy }) }),
  );
  const play = async (...moves: number[]) => {
    for (const move of moves) expect(await recorder.move(move)).not.toBeNull();
  };
  const win = [hang(1, 2), hang(0, -1)];
  await recorder.start(recorder.nextLevel!);
  await play(...win);
  expect(recorder.held('balance')).toBe(20 + 10 + 5);
  await recorder.start(recorder.nextLevel!);
  await play(hang(0, 2), UNDO, hang(0, 2));
  expect(await recorder.move(UNDO)).toBeNull();
  await recorder.buy('undo');
  await play(UNDO, hang(0, 2));
  await recorder.buy('undo');
  expect(await recorder.move(UNDO)).toBeNull();
  await play(...win);
  await recorder.start(recorder.nextLevel!);
  await play(...win);
  expect(recorder.attempts).toMatchObject([
    { stock: { undo: 0 } },
    {
      stock: { undo: 1 },
      spent: 30,
      earned: 20,
      end: { figures: { slips: 3, undos_used: 2, undos_bought: 1 } },
    },
    { stock: { undo: 0 }, earned: 35 + 150 },
  ]);
});

test('leaving before a first move is no quit, and a loss that waits on an offer is a loss', async () => {
  const recorder = seat(await bundleOf(['mosaic/teapot.json'], FREE_CONTINUE));
  await recorder.start(recorder.nextLevel!);
  await recorder.leave('restart');
  await recorder.start(recorder.nextLevel!);
  let frame = (await recorder.frameAt(0))!;
  while (frame.status === 'playing') frame = (await recorder.move(frame.legal[0]))!;
  expect(recorder.attempts.map(({ end }) => end)).toEqual([undefined, undefined]);
  await recorder.finish();
  expect(ofType(recorder.kept.events, 'level_quit')).toEqual([]);
  expect(recorder.kept.events.slice(-3)).toMatchObject([
    { type: 'out_of_moves', offers: [{ item: 'continue', count: 5, price: 0, affordable: true }] },
    { type: 'level_end', result: 'lost', continued: false, figures: { offer_progress: frame.progress } },
    { type: 'playtest_end', early: true },
  ]);
});

test('a reason for giving up belongs to the last attempt: lost, open, or before a move', async () => {
  const recorder = seat(
    await bundleOf(['castle', 'torii', 'windmill'].map((name) => `collapse/${name}.json`)),
  );
  const play = async (most: number) => {
    await recorder.start(recorder.nextLevel!);
    let frame = (await recorder.frameAt(0))!;
    for (let made = 0; made < most && frame.status === 'playing'; made++)
      frame = (await recorder.move(frame.legal[0]))!;
  };
  await play(99);
  await play(99);
  await recorder.giveUp('too_hard');
  await play(1);
  await recorder.leave('restart');
  await play(0);
  await recorder.giveUp('confusing');
  await play(1);
  await recorder.giveUp('boring');
  expect(attemptsOf(recorder.results().events).map(({ end, quitReason }) => [end?.type, quitReason])).toEqual(
    [
      ['level_end', undefined],
      ['level_end', 'too_hard'],
      ['level_quit', 'restart'],
      [undefined, 'confusing'],
      ['level_quit', 'boring'],
    ],
  );
});

test("testers fall into the lab's buckets", async () => {
  const arms = [{ name: 'A' }, { name: 'B' }];
  const bundle = await bundleOf(['mosaic/sun.json'], {}, { name: 'h2', level: 'mosaic/sun.json', arms });
  const names = Array.from({ length: 10_000 }, (_, id) => armOf(bundle, String(id)).name);
  expect(names.filter((name) => name === 'A')).toHaveLength(4984);
});

test('the manual lists every event with its fields, and every field of a results file', () => {
  const manual = readFileSync('docs/reference/playtests.md', 'utf8');
  for (const { shape } of eventSchema.options) {
    const row = manual.split('\n').find((line) => line.startsWith(`| \`${shape.type.value}\``));
    for (const field of Object.keys(shape).filter((key) => !['type', 'id', 'at'].includes(key)))
      expect(row, shape.type.value).toContain(`\`${field}\``);
  }
  for (const field of Object.keys({ ...resultsSchema.shape, ...resultsSchema.shape.levels.element.shape }))
    expect(manual).toContain(`\`${field}\``);
});

describe('undo', () => {
  const files = { 'a.json': JSON.parse(readFileSync('levels/blocks/courtyard.json', 'utf8')) };
  const seated = async (undo: boolean) => {
    const bundle = {
      ...(await bundleOf(['a.json'], files)),
      games: [gameFrom({ ...blocks, undo }, 'blocks').source],
    };
    const recorder = seat(bundle);
    await recorder.start(recorder.nextLevel!);
    return recorder;
  };

  test('is an event, and the attempt replays without the moves that were taken back', async () => {
    const recorder = await seated(true);
    const first = await recorder.move(0);
    await recorder.move(0);
    expect(await recorder.takeBack(1)).toEqual(first);
    const last = await recorder.move(1);
    await recorder.leave('restart');
    expect(await recorder.takeBack(0)).toBeNull();
    const { events, levels } = resultsSchema.parse(JSON.parse(JSON.stringify(recorder.results())));
    const [played] = attemptsOf(events);
    expect(played).toMatchObject({ moves: [0, 1], undos: 1, end: { moves: 2, figures: { undos: 1 } } });
    const game = gameCalled('blocks');
    expect(replay(game, levelAsPlayed(game, levels[0], {}), played)).toEqual(last);
  });

  test('back to the start still leaves an attempt that was begun', async () => {
    const recorder = await seated(true);
    await recorder.move(0);
    await recorder.takeBack(0);
    await recorder.leave('restart');
    expect(recorder.attempts[0].end?.type).toBe('level_quit');
  });

  test('is refused where the game does not allow it', async () => {
    const recorder = await seated(false);
    await recorder.move(0);
    expect(await recorder.takeBack(0)).toBeNull();
    expect(recorder.has('undo')).toBe(false);
  });
});
