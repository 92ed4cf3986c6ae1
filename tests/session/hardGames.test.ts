import { expect, onTestFinished, test, vi } from 'vitest';
import { exportCsv } from '../../renderer/features/library/exporting';
import { updateEntry } from '../../renderer/session/documents/workspace';
import { botsStore, restartBots, stopBots } from '../../renderer/session/live/liveBots';
import { noticesStore } from '../../renderer/session/notices';
import { rulesPort } from '../../renderer/session/workers/rulesPort';
import { gameFilesStore } from '../../renderer/session/workers/workerGames';
import { TimeLeft } from '../../shared/base/timeLeft';
import type { PlayableGame } from '../../shared/core/playable';
import { runnableGame } from '../../shared/userGames/runnableGame';
import { Lookout } from '../../shared/userGames/timeLimit';
import { pushGame } from '../fixtures/scriptGames';
import { eventually, projectWith } from './testSession';

const [UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 3];
const ROOM = ['#######', '#P.*.G#', '#.....#', '#######'];

async function opened(rules = pushGame(), map = ROOM) {
  const project = projectWith({ 'games/parcels.puzzlescript': rules, 'a.json': { game: 'parcels', map } });
  const window = await project.open();
  window.show('a.json');
  await eventually(() => window.level().checked && !window.level().checked!.inspection.isPartial).toBe(true);
  const port = rulesPort(window.session, { game: 'parcels', document: window.level().draft! });
  return { ...window, project, port };
}

test('hints follow the live check’s win from any position on it, and only a shortest one is shown as that', async () => {
  const { session, level, port } = await opened();
  // No search from here would give this one.
  const line = [DOWN, RIGHT, UP, RIGHT, RIGHT];
  const withMetrics = (more: object) =>
    updateEntry(session, level().id, ({ checked }) => {
      const { inspection } = checked!;
      return {
        checked: { ...checked!, inspection: { ...inspection, metrics: { ...inspection.metrics, ...more } } },
      };
    });
  const hintAfter = async (...moves: number[]) => (await port.hint({ seed: 0, moves })).move;

  withMetrics({ line, shortest: null });
  expect([await hintAfter(), await hintAfter(LEFT, UP), await hintAfter(DOWN, RIGHT, RIGHT)]).toEqual([
    DOWN,
    DOWN,
    LEFT,
  ]);
  expect(await port.solve([])).toEqual([RIGHT, RIGHT, RIGHT]);
  withMetrics({ shortest: line.length });
  expect(await port.solve([LEFT, DOWN])).toEqual(line.slice(1));
});

test('a rule that runs away late in play stops the bots by name, and play goes on', async () => {
  const rules =
    'startloop\n[ Player Goal ] [ Parcel | no Wall no Player no Parcel ] -> [ Player Goal ] [ | Parcel ]\nendloop';
  const yard = ['P.G#', '####', ...Array<string>(6).fill('*...')].map((row) =>
    row.padEnd(24, row[0] === '*' ? row : '#'),
  );
  const { session, port } = await opened(pushGame({ rules }), yard);
  const named = expect.stringMatching(/parcels\.puzzlescript, line 4\d: .*never settles/);
  await eventually(() => botsStore(session).getState()).toMatchObject({ phase: 'failed', failure: named });
  expect(await port.frame({ seed: 0, moves: [RIGHT, RIGHT, LEFT] })).toMatchObject({ status: 'playing' });
});

test('a game with no way to win says so, and no bots play it', async () => {
  const { level, save, project } = await opened(pushGame().replace('all Parcel on Goal', ''));
  expect(level().checked!.inspection).toMatchObject({
    playable: false,
    metrics: { solvable: false },
    findings: [{ code: 'no-way-to-win', severity: 'warning' }],
  });
  await save();
  expect(project.json('a.json').report).toBeUndefined();
});

test('endless bot runs end with the export that is cancelled, and with the save that another follows', async () => {
  const { session, level, notices, save, set, project } = await opened();
  restartBots(session, { runs: 1_000_000 });
  stopBots(session);

  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const exporting = exportCsv(session);
  await eventually(() => (vi.advanceTimersByTime(1500), notices())).toContain(
    'Bots are playing for the export',
  );
  noticesStore(session).getState().notices[0].action!.run();
  await exporting;
  expect(notices()).toBe('');
  vi.useRealTimers();

  const first = save();
  await eventually(() => level().activity).toBe('measuring');
  restartBots(session, { runs: 2 });
  set('map', ROOM.with(1, '#.P*.G#'));
  await Promise.all([first, save()]);
  expect(project.json('a.json').report.runs).toBe(2);
});

test('each move of a PuzzleScript game shows its worker to be alive, and none meets the time limit', async () => {
  const { session, level } = await opened();
  const { files } = gameFilesStore(session).getState();
  const mark = new Int32Array(1);
  const game = (await runnableGame(files[0], () => Promise.resolve(), { mark, game: 0 })) as PlayableGame;
  const sim = game.createSim(game.parse(level().draft!).level);
  const lookout = new Lookout();
  for (const move of [DOWN, UP, DOWN]) {
    sim.play(move);
    for (let look = 0; look < 100; look++) expect(lookout.look(mark[0], files)).toBeUndefined();
  }
  expect(lookout.callsSeen).toBe(3);
});

test('the time left follows the recent pace, and is told only when it is worth telling', () => {
  const forecast = new TimeLeft();
  const at = (seconds: number, share: number) => forecast.after(share, seconds * 1000);
  expect([at(0, 0), at(2, 0.001), at(4, 0.001)]).toEqual([undefined, undefined, 'about 65 minutes left']);
  // From here on, 1% takes 6 seconds.
  const told = Array.from({ length: 99 }, (_, i) => at(10 + 6 * i, (i + 1) / 100));
  expect([told[9], told[49], told[94]]).toEqual([
    'about 9 minutes left',
    'about 5 minutes left',
    'about 30 seconds left',
  ]);
  expect([at(610, 1), at(611, 0), at(621, 0.001)]).toEqual([undefined, undefined, 'about 3 hours left']);
});
