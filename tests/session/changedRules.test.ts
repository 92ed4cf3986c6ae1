import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runJob, jobStore } from '../../renderer/features/lab/job';
import { labLanes, playAndKeep, windowFiles } from '../../renderer/features/lab/playing';
import {
  setAccepted,
  startTuning,
  tuningStore,
  writeAccepted,
} from '../../renderer/features/tuning/tuningState';
import type { EditableEntry } from '../../renderer/session/documents/entry';
import { workspaceStore } from '../../renderer/session/documents/workspace';
import { restartBots } from '../../renderer/session/live/liveBots';
import { measureLevel } from '../../renderer/session/live/measurements';
import { shownLevels, showGame } from '../../renderer/session/navigation';
import { followGameFiles } from '../../renderer/session/ownGames';
import { tuners } from '../../renderer/session/workers/pool';
import { prepareSimulation } from '../../shared/lab/prepare';
import { eventually, projectWith } from './testSession';

const GAME = 'games/puzzlescript.puzzlescript';
const LEVEL = 'flock/first-bark.json';
const RULES = readFileSync(`starters/${GAME}`, 'utf8');
/** The level's shortest win barks to the right. */
const OTHER_RULES = RULES.replace(/^right \[ action.*$/m, '');
const REPAINTED = RULES.replace('#5fa352', 'blue');
const CHANGED = /rules were changed/;

async function opened(options: Parameters<ReturnType<typeof projectWith>['open']>[0] = {}) {
  const { report, ...design } = JSON.parse(readFileSync('starters/puzzlescript/first-bark.json', 'utf8'));
  const project = projectWith({
    [GAME]: RULES,
    [LEVEL]: design,
    'flock/campaign.json': {
      format: 1,
      name: 'Flock',
      chapters: [{ name: 'A', levels: ['first-bark.json'] }],
    },
  });
  const window = await project.open({ watching: false, ...options });
  restartBots(window.session, { runs: 1 });
  const entry = () => window.level() as EditableEntry;
  const saveRules = (text: string) => {
    project.write(GAME, text);
    return followGameFiles(window.session, [GAME]);
  };
  const headline = () => entry().checked && entry().game.headline(entry().checked!.inspection.metrics);
  return { ...window, project, entry, saveRules, headline };
}

test('a balancing proposal is saved after a change to the game’s art, and not after one to its rules', async () => {
  const { session, project, entry, saveRules, headline } = await opened();
  const acceptAfter = async (text: string) => {
    await saveRules(RULES);
    await startTuning(session, entry().game, [entry()], { mode: 'verify', runs: 5, seed: 1 });
    await saveRules(text);
    await eventually(headline).toBeDefined();
    setAccepted(session, [entry().id], true);
    await writeAccepted(session);
    const [{ state, refusal }] = tuningStore(session).getState().rows;
    return [headline(), state, refusal, project.json(LEVEL).report?.runs];
  };
  expect(await acceptAfter(OTHER_RULES)).toEqual([
    'No order of moves wins',
    'refused',
    expect.stringMatching(CHANGED),
    undefined,
  ]);
  expect((await acceptAfter(REPAINTED)).slice(1)).toEqual(['written', undefined, 5]);
  await eventually(headline).toBe('Won in 2 moves, 1 way');
});

test('a check for the lab is never stored under the rules that it began with, if it ran under others', async () => {
  vi.stubEnv('LEVELWRIGHT_ANSWERS', undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
  let meanwhile: (() => Promise<void>) | undefined;
  let isEnding = false;
  const intercept = (path: string) => {
    // No write may outlast the test's folder.
    if (isEnding && path.endsWith('/keepAnswers')) return new Response('', { status: 500 });
    if (!path.endsWith('/answers')) return;
    const task = meanwhile;
    meanwhile = undefined;
    return task?.();
  };
  const { session, entry, saveRules, headline } = await opened({ build: 'one', intercept });
  await eventually(headline).toBeDefined();
  const task = { document: { ...entry().draft, name: 'Not saved' } };
  const survey = () => labLanes(session)[0].survey(entry().game.id, task);
  meanwhile = () => saveRules(OTHER_RULES);
  const outcome = await Promise.resolve(survey()).catch((error) => error.message);
  isEnding = true;
  await saveRules(RULES);
  expect([outcome, (await survey())!.problem]).toEqual([expect.stringMatching(CHANGED), undefined]);
});

test('long work ends if the rules change under it, and goes on if only the art does', async () => {
  const { session, project, entry, saveRules } = await opened();
  const simulateWhileSaving = async (text: string) => {
    await runJob(session, 'test', 'Simulating', async (controls) => {
      const prepared = await prepareSimulation('flock', { ...(await windowFiles(session)), players: 2 });
      await saveRules(text);
      await playAndKeep(session, prepared, controls);
    });
    return jobStore(session).getState().failure?.message;
  };
  const { game, draft } = entry();
  const { level } = game.parse(draft);
  const { plan } = await prepareSimulation('flock', { ...(await windowFiles(session)), players: 2 });
  const [lane] = labLanes(session);
  expect(await simulateWhileSaving(REPAINTED)).toBeUndefined();
  const files = project.files();
  expect(await simulateWhileSaving(OTHER_RULES)).toMatch(CHANGED);
  expect(project.files()).toEqual(files);

  await expect(lane.play({ id: 1, plan }, 0, 1)).rejects.toThrow(CHANGED);
  await expect(measureLevel(session, game, level, { runs: 3, seed: 9 })).rejects.toThrow(CHANGED);
  await expect(tuners(session, session.closed)[0].inspect(game, draft)).rejects.toThrow(CHANGED);
});

test('a level of an untrusted game is listed under that game, whatever its folder is called', async () => {
  const { session } = await projectWith({
    'games/lamps.ts': readFileSync('starters/games/lamps.ts', 'utf8'),
    'first.json': readFileSync('starters/lamps/first.json', 'utf8'),
  }).open();
  expect([workspaceStore(session).getState().game, shownLevels(session).length]).toEqual(['lamps', 1]);
  showGame(session, 'collapse');
  expect(shownLevels(session)).toEqual([]);
});
