import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesUnder } from '../../app/cli/lab/labRun';
import { runDifferences } from '../../renderer/features/lab/simulation/runDifferences';
import { withValue, type JsonPath } from '../../shared/base/json';
import { readExperiment } from '../../shared/lab/experiment';
import { sameSetup, stalenessOf } from '../../shared/lab/inputs';
import { ownerOf } from '../../shared/lab/owner';
import { prepareExperiment, prepareSimulation } from '../../shared/lab/prepare';
import { economy } from '../../shared/lab/views/economy';
import { rows, simulated } from '../shared/lab/engine';
import { gameIn } from '../../shared/core/catalogue';
import { PLAYABLE_GAMES } from '../../shared/games/playable';
import { BUILT_IN_GAMES } from '../../shared/games/registry';
import { run } from './cli/harness';
import { ROOT, folderWith, openWorkspace } from './fixtures';

const RELEASED = join(ROOT, 'tests/fixtures/released/workspace');
const CAMPAIGN = 'collapse/campaign.json';
const [GATE, BIRDHOUSE, BRIDGE] = ['garden-gate.json', 'birdhouse.json', 'stone-bridge.json'];
const chapters = (...lists: string[][]) => lists.map((levels) => ({ name: 'Same', levels }));
const DIRECTED = {
  name: 'Directed',
  campaign: 'mosaic',
  primary: { metric: 'reached', level: 'tulip.json' },
  arms: [{ name: 'A' }, { name: 'B', changes: [{ kind: 'director', file: 'directors/assist.json' }] }],
};

function workspace() {
  const disk = folderWith();
  cpSync(RELEASED, disk.root, { recursive: true });
  const set = (file: string, path: JsonPath, value: never | object | string | number) =>
    disk.write(file, JSON.stringify(withValue(JSON.parse(disk.text(file)), path, value as never)));
  set(CAMPAIGN, ['chapters'], chapters([GATE, BIRDHOUSE], [BRIDGE]));
  const files = filesUnder(disk.root, BUILT_IN_GAMES);
  const simulation = async () => ({ ...(await prepareSimulation('collapse', files)).record, date: '' });
  const experiment = async (fields: object, file?: string) => {
    const designed = readExperiment(JSON.stringify(fields)).experiment!;
    return { ...(await prepareExperiment(designed, { ...files, file })).record, date: '' };
  };
  return { disk, set, files, simulation, experiment };
}

test.each<[string, JsonPath, object | string | number, string, string]>([
  [
    CAMPAIGN,
    ['chapters'],
    chapters([GATE], [BIRDHOUSE, BRIDGE]),
    'The division into chapters has',
    'the division into chapters',
  ],
  [CAMPAIGN, ['chapters'], chapters([BIRDHOUSE, GATE], [BRIDGE]), 'The list of levels', 'the list of levels'],
  [CAMPAIGN, ['population'], { shares: { lookahead1: 1 } }, 'The population has', 'the population'],
  [
    `collapse/${BRIDGE}`,
    ['role'],
    'breather',
    'The role or target of “Stone Bridge” has',
    'the role or target of 1 level',
  ],
  [
    `collapse/${BRIDGE}`,
    ['target'],
    0.123,
    'The role or target of “Stone Bridge” has',
    'the role or target of 1 level',
  ],
  [`collapse/${BRIDGE}`, ['moves'], 4, '“Stone Bridge” has', 'the design of 1 level'],
])('a change to %s, %j, is marked and told apart', async (file, path, value, reason, difference) => {
  const { set, files, simulation } = workspace();
  const before = await simulation();
  set(file, path, value);
  expect(await stalenessOf(files, before)).toEqual({
    state: 'stale',
    reason: expect.stringContaining(reason),
  });
  expect(runDifferences(gameIn(PLAYABLE_GAMES, 'collapse'), await simulation(), before)).toContain(
    `in ${difference}.`,
  );
});

test('the economy and a director count; names, notes and descriptions do not', async () => {
  const { set, files, experiment } = workspace();
  const record = await experiment(DIRECTED);
  set('mosaic/tulip.json', ['name'], 'Rose');
  set('mosaic/campaign.json', ['chapters', 0, 'name'], 'Garden');
  set('directors/assist.json', ['description'], 'Reworded.');
  expect(await stalenessOf(files, record)).toMatchObject({ state: 'fresh' });
  set('directors/assist.json', ['window'], 3);
  set('mosaic/campaign.json', ['economy'], { win: 11 });
  expect((await stalenessOf(files, record)).reason).toBe(
    'The economy and the director assist.json have changed since this run.',
  );
});

test('a released run is never called fresh, or the same as another, and is stale when that can be seen', async () => {
  const { disk, set, files, simulation } = workspace();
  const record = JSON.parse(disk.text('runs/simulation/run.json'));
  expect(await stalenessOf(files, record)).toMatchObject({ state: 'unknown' });
  const now = { ...(await simulation()), players: record.players, seed: record.seed };
  expect(runDifferences(gameIn(PLAYABLE_GAMES, 'collapse'), now, record)).toMatch(
    /^No difference is on record/,
  );
  set(CAMPAIGN, ['population'], { shares: { lookahead1: 1 } });
  expect(await stalenessOf(files, record)).toMatchObject({ state: 'stale' });
});

test('a metric stays on the level that it names', async () => {
  const { set, experiment } = workspace();
  const fields = {
    name: 'E',
    campaign: 'collapse',
    primary: { metric: 'reached', level: BRIDGE },
    arms: [{ name: 'A' }, { name: 'B' }],
  };
  const record = await experiment(fields);
  set(CAMPAIGN, ['chapters'], chapters([BRIDGE, GATE]));
  expect([record, await experiment(fields)].map((one) => one.experiment!.primary.level)).toEqual([3, 1]);
  const designed = (level: string) =>
    readExperiment(JSON.stringify({ ...fields, name: 'F', primary: { metric: 'reached', level } }))
      .experiment!;
  expect([BRIDGE, GATE].map((level) => sameSetup(record, designed(level)))).toEqual([true, false]);
  set(CAMPAIGN, ['chapters'], chapters([GATE]));
  await expect(experiment(fields)).rejects.toThrow('not among the levels that are played');
});

test('a run stays with its experiment, and goes to no other of the same name or file', async () => {
  const { disk, experiment } = workspace();
  const [id, otherId] = [crypto.randomUUID(), crypto.randomUUID()];
  const one = (file: string, draft: { name: string; id?: string }, game = 'mosaic') => ({
    file,
    draft,
    game,
  });
  const owner = (record: Parameters<typeof ownerOf>[0], ...all: ReturnType<typeof one>[]) =>
    ownerOf(record, all)?.file;

  const minted = await experiment({ ...DIRECTED, id }, 'a.json');
  expect(
    owner(minted, one('a.json', { name: 'Directed', id: otherId }), one('b.json', { name: 'Renamed', id })),
  ).toBe('b.json');
  expect(
    owner(minted, one('copy.json', { name: 'Directed', id }), one('a.json', { name: 'Directed', id })),
  ).toBe('a.json');
  expect(owner(minted, one('a.json', { name: 'Directed' }))).toBeUndefined();

  const typed = await experiment(DIRECTED, 'a.json');
  expect(owner(typed, one('a.json', { name: 'Renamed by hand' }))).toBe('a.json');
  expect(owner(typed, one('a.json', { name: 'Directed', id }))).toBeUndefined();

  const old = JSON.parse(disk.text('runs/experiment/run.json'));
  const { name } = old.experiment;
  expect(owner(old, one('a.json', { name }, 'collapse'))).toBe('a.json');
  expect(owner(old, one('a.json', { name }), one('b.json', { name: 'Renamed', id: name }, 'collapse'))).toBe(
    'b.json',
  );
  expect(owner(old, one('a.json', { name }))).toBeUndefined();
});

test('two chapters of one name each pay their reward, and each have their row', async () => {
  const campaign = JSON.parse(
    readFileSync(join(ROOT, 'tests/fixtures/samples/balance/campaign.json'), 'utf8'),
  );
  const [first, second] = campaign.chapters[0].levels;
  const played = async (...names: string[]) => {
    const listed = [[first], [second]].map((levels, i) => ({ name: names[i], levels }));
    const files = { 'balance/campaign.json': { ...campaign, chapters: listed } };
    return (await simulated('balance', { files, players: 20 })).tables;
  };
  const [same, distinct] = [await played('Sky', 'Sky'), await played('Sky', 'Sea')];
  expect(rows(same.attempts)).toEqual(rows(distinct.attempts));
  expect(economy(same).map(({ chapter, earnedPerPlayer }) => [chapter, earnedPerPlayer! > 100])).toEqual([
    ['Sky', true],
    ['Sky (2)', true],
  ]);
});

test('sql says when its run is stale, in the workspace or outside it, and a rename is no reason', async () => {
  const { disk, set } = workspace();
  const out = folderWith();
  const command = (text: string) => run(out.root, text.replaceAll('WS', disk.root));
  command('simulate WS/collapse --players 10 --jobs 1 --out WS/runs/new');
  command('experiment WS/experiments/collapse-queue.json --players 10 --jobs 1 --out far');
  const sql = () => command('sql WS/runs/new --with far --json');
  await (await openWorkspace(disk.root, folderWith().root)).move(`collapse/${BRIDGE}`, 'Arch');
  const fresh = sql();
  expect([fresh.stderr, Object.keys(fresh.json())]).toEqual(['', ['tables']]);
  set(CAMPAIGN, ['chapters'], chapters([GATE], [BIRDHOUSE, 'arch.json']));
  set('experiments/collapse-queue.json', ['arms', 1, 'changes', 0, 'second'], 4);
  const stale = sql();
  expect(stale.status).toBe(0);
  expect(stale.stderr).toContain('new is stale. The division into chapters has changed');
  expect(stale.json().stale[1]).toEqual({
    run: 'far',
    reason: 'The experiment’s setup has changed since this run.',
  });
});

test('a run of balance from before bots used clamps is stale', async () => {
  const files = filesUnder(join(ROOT, 'levels'), PLAYABLE_GAMES);
  const record = { ...(await prepareSimulation('balance', files)).record, date: '' };
  expect(await stalenessOf(files, record)).toMatchObject({ state: 'fresh' });
  const { botsVersion, directors, ...released } = record;
  expect(await stalenessOf(files, released)).toEqual({
    state: 'stale',
    reason: 'The way that bots play a campaign has changed since this run.',
  });
});
