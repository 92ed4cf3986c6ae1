import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mosaic } from '../../../shared/games/mosaic/playable';
import { detectable } from '../../../shared/lab/detectable';
import { readExperiment, writeExperiment } from '../../../shared/lab/experiment';
import { metricsFor } from '../../../shared/lab/metrics';
import { analyse } from '../../../shared/lab/results';
import { playAll } from '../../../shared/lab/simulate';
import { sweep } from '../../../shared/lab/sweep';
import { tableOf } from '../../../shared/lab/table';
import { funnel } from '../../../shared/lab/views/funnel';
import { campaignOf, experimented, experimentOf, rows, sample, total } from './engine';

const SHIPPED = join(import.meta.dirname, '../../../levels');
const versus = (...changes: object[]) => [{ name: 'A' }, { name: 'B', changes }];
const bonus = (value: number) => ({ kind: 'knob', name: 'moveBonus', value });
const onTeapot = {
  level: 'mosaic/teapot.json',
  players: 300,
  primary: { metric: 'first_try' },
  arms: versus(bonus(4)),
};
const onCollapse = { campaign: 'collapse', players: 300, primary: { metric: 'finished' }, arms: versus() };
const short = {
  files: campaignOf('collapse', ['stone-bridge', 'harbour-crane'], {
    population: { patience: { min: 2, max: 4 } },
  }),
};

test('arms take consecutive buckets of the hash', async () => {
  const options = { files: campaignOf('collapse', ['garden-gate']), players: 10_000 };
  const { results } = await experimented({ ...onCollapse, name: 'h2' }, options);
  expect(results.groups).toEqual([
    { name: 'A', count: 4984 },
    { name: 'B', count: 5016 },
  ]);
  const arms = [{ name: 'A' }, { name: 'B', buckets: 50 }, { name: 'C' }];
  const uneven = await experimented({ ...onCollapse, arms }, options);
  expect(uneven.results.groups.map(({ count }) => Math.round(count / 500))).toEqual([5, 10, 5]);
  expect(uneven.results.srm.blocked).toBe(false);
});

test.each([
  ['a campaign', { ...onCollapse, arms: versus(bonus(1)) }],
  ['one level', { ...onTeapot, level: 'collapse/harbour-crane.json', players: 150 }],
])('about 5%% of A/A runs on %s are significant', async (_, fields) => {
  const { prepared, run, game, setup } = await experimented(fields, { ...short, aa: true });
  let significant = 0;
  for (let seed = 0; seed < 400; seed++) {
    const played = await playAll({ ...prepared.plan, seed }, setup);
    const [{ outcome }] = analyse(game, { ...run, tables: { ...run.tables, ...played } }).contrasts;
    if (outcome !== 'uncertain') significant++;
  }
  // 20 are expected, and 99% of honest counts fall in this range.
  expect(significant).toBeGreaterThanOrEqual(10);
  expect(significant).toBeLessThanOrEqual(32);
});

test('a planted effect is found in a campaign, and its guardrail is broken', async () => {
  const { results, run } = await experimented(
    {
      campaign: 'mosaic',
      players: 600,
      primary: { metric: 'reached', level: 3 },
      guardrails: [{ metric: 'attempts_per_clear' }, { metric: 'first_try', level: 1 }],
      arms: versus({ ...bonus(-6), level: 'teapot.json' }),
    },
    { files: campaignOf('mosaic', ['tulip', 'teapot', 'sun']) },
  );
  expect(results.contrasts.map(({ effect }) => effect)).toEqual(['worse', 'worse', 'uncertain']);
  const [reached, perClear] = results.contrasts;
  expect(reached.test!.treatment).toBe(funnel(run.tables, { group: 'B' })[2].reach);
  const controls = rows(run.tables.players).filter(({ ab_group }) => ab_group === 'A');
  expect(perClear.test!.control).toBeCloseTo(
    total(controls, 'attempts') / total(controls, 'levels_cleared'),
    12,
  );
  expect(results.verdict).toMatch(
    /^In "B", the share reaching level 3 is [\d.]+ points lower than in "A" .* A guardrail is broken: /,
  );
});

test('players lost from one arm block the verdict', async () => {
  const { run, game, results } = await experimented({ ...onCollapse, players: 2000 }, short);
  expect(results.verdict).toMatch(/^Uncertain: /);
  const kept = rows(run.tables.players).filter(({ ab_group, finished }) => ab_group === 'A' || finished);
  const players = tableOf(run.tables.players.columns, kept.map(Object.values));
  const skewed = analyse(game, { ...run, tables: { ...run.tables, players } });
  expect(skewed.contrasts[0].test!.p).toBeLessThan(0.001);
  expect(skewed.contrasts[0].effect).toBe('blocked');
  expect(skewed.verdict).toMatch(/^No verdict: /);
});

test('on one level the arms play the same scenarios, so the interval is narrower than an unpaired one', async () => {
  const { results, run, game } = await experimented({
    ...onTeapot,
    byProfile: true,
    arms: [...onTeapot.arms, { name: 'Same' }],
  });
  const [eased, same] = results.contrasts;
  expect(same.test).toMatchObject({ difference: 0, high: expect.closeTo(0.0122, 3), p: 1 });
  expect(eased.effect).toBe('better');
  expect(eased.holm).toBe(2 * eased.test!.p);
  expect(eased.rates!.control).toEqual(funnel(run.tables, { group: 'A' })[0].intervals.firstTry);
  const { control, treatment, high, difference } = eased.test!;
  expect(high - difference).toBeLessThan(
    0.8 * 1.96 * Math.sqrt((control * (1 - control) + treatment * (1 - treatment)) / 300),
  );
  expect(results.byProfile.map(({ profile, arm }) => `${profile} ${arm}`)).toEqual([
    'variable B',
    'variable Same',
    'focused B',
    'focused Same',
  ]);
  // What the sample can detect is 2.8 standard errors. An exact interval reaches a little over 1.97.
  const reach = (2.8 * (high - difference)) / detectable(game, run.record.experiment!, run).difference!;
  expect(reach).toBeGreaterThan(1.97);
  expect(reach).toBeLessThan(2.3);
});

test('a field, a knob and a variant that make the same level give the same results', async () => {
  const teapot = sample('mosaic/teapot.json');
  const moves = teapot.moves + 4;
  const arms = [
    ...versus(bonus(4)),
    { name: 'C', changes: [{ kind: 'field', name: 'moves', value: moves }] },
    { name: 'D', changes: [{ kind: 'variant', file: 'longer.json' }] },
  ];
  const { results, run } = await experimented(
    { ...onTeapot, players: 100, arms },
    { files: { 'longer.json': { ...teapot, moves } } },
  );
  const [knob, ...others] = results.contrasts.map(({ test }) => test);
  expect(knob!.difference).toBeGreaterThan(0);
  expect(others).toEqual([knob, knob]);
  expect(run.record.variants.map(({ file }) => file)).toEqual(['longer.json']);
});

test('an arm may change the economy or bring a director, and every offered metric can be measured', async () => {
  const [primary, ...guardrails] = metricsFor(mosaic, 'campaign').map(({ id, level }) => ({
    metric: id,
    level: level === 'required' ? 2 : undefined,
  }));
  const arms = [
    ...versus({ kind: 'economy', name: 'continuePrice', value: 0 }),
    { name: 'C', changes: [{ kind: 'director', file: 'kind.json' }] },
  ];
  const director = { name: 'Kind', inputs: {}, outputs: { moveBonus: { value: '10', min: 0, max: 10 } } };
  const files = { ...campaignOf('mosaic', ['goldfish', 'teapot']), 'kind.json': director };
  const { results } = await experimented(
    { campaign: 'mosaic', players: 450, primary, guardrails, arms },
    { files },
  );
  const outcome = (id: string, arm: string) =>
    results.contrasts.find((one) => one.id === id && one.arm === arm)!.outcome;
  expect([outcome('continues', 'B'), outcome('spent', 'B'), outcome('attempts', 'C')]).toEqual([
    'higher',
    'uncertain',
    'lower',
  ]);
  expect(results.contrasts.filter(({ test }) => test === null)).toEqual([]);
});

test('a level that refuses a knob is played without it, with a note', async () => {
  const { run } = await experimented({ ...onCollapse, players: 10, arms: versus(bonus(1)) });
  expect(run.record.notes).toContainEqual({
    code: 'change-refused',
    file: 'collapse/garden-gate.json',
    message: expect.stringContaining('a tutorial takes no extra moves'),
  });
});

test('the sweep varies each parameter, and says when the verdict depends on one', async () => {
  const swept = async (fields: object) => {
    const { game, prepared, run, setup } = await experimented(fields);
    return (await sweep(game, prepared, run, setup))!;
  };
  const firm = await swept({ ...onTeapot, players: 150 });
  expect(firm.steps.map(({ parameter, factor }) => `${parameter} ${factor}`)).toEqual([
    'carelessness 0.5',
    'carelessness 1.5',
    'quitting 0.5',
    'quitting 1.5',
  ]);
  expect(firm.steps[0].contrasts[0].test).not.toEqual(firm.steps[1].contrasts[0].test);
  expect(firm.holds).toBe(true);
  // Patient bots nearly all clear the level in either arm, so only impatient ones show the difference.
  const frail = await swept({
    ...onTeapot,
    players: 200,
    primary: { metric: 'finished' },
    population: { patience: { min: 6, max: 6 } },
  });
  expect(frail.holds).toBe(false);
  expect(frail.sentence).toContain('"Losses before quitting" at 50%');
});

test('before any run, the detectable difference is the worst case of a share, and unknown for a mean', () => {
  const fields = { ...onCollapse, campaign: 'mosaic', players: 4000 };
  expect(detectable(mosaic, experimentOf(fields)).difference).toBeCloseTo(0.0443, 4);
  expect(
    detectable(mosaic, experimentOf({ ...fields, primary: { metric: 'attempts' } })).difference,
  ).toBeNull();
});

test('a file reads as people type it, and keeps unknown fields when written', () => {
  const read =
    readExperiment(`\uFEFF{ // why not\r\n "Name": "test", "owner": "Ana", "level": "mosaic/teapot.json", "players": "300", "guardrail": [],
    "primary": { "Metric": "first_try" }, "arms": [{ "name": "A" }, { "name": "B", "changes": [{ "kind": "Knob", "name": "moveBonus", "value": "4" },] }] }`);
  if (read.problem !== undefined) throw new Error(read.problem);
  expect(read.experiment).toEqual(experimentOf(onTeapot));
  expect(read.warnings).toEqual(['"guardrail" is not a known field; did you mean "guardrails"?']);
  expect(JSON.parse(writeExperiment(read.document))).toMatchObject({
    owner: 'Ana',
    players: 300,
  });
});

test.each([
  [{ format: 2 }, 'made by a newer version'],
  [{ campaign: 'mosaic' }, 'both "campaign" and "level"'],
  [{ level: 'mosaic/gone.json' }, 'mosaic/gone.json: It cannot be read'],
  [{ arms: [{ name: 'A' }] }, '"arms" is a list of 1; it must be a list of 2 to 10 arms'],
  [{ arms: [{ name: 'A' }, { name: 'A' }] }, 'Two arms are called "A"'],
  [
    {
      arms: [
        { name: 'A', buckets: 60 },
        { name: 'B', buckets: 60 },
      ],
    },
    'they must add up to 100',
  ],
  [{ primary: { metric: 'fun' } }, 'no metric "fun"; it must be first_try, finished'],
  [{ guardrails: [{ metric: 'first_try' }] }, 'listed twice'],
  [{ level: undefined, campaign: 'mosaic', primary: { metric: 'reached' } }, 'needs the number of a "level"'],
  [
    { level: undefined, campaign: 'mosaic', primary: { metric: 'reached', level: 13 } },
    'the campaign has 10 levels',
  ],
  [
    { arms: versus({ kind: 'magic' }) },
    '"kind" of "changes" entry 1 of "arms" entry 2 is "magic"; it must be field, knob',
  ],
  [
    { arms: versus({ kind: 'field', name: 'moves' }) },
    '"value" of "changes" entry 1 of "arms" entry 2 is missing',
  ],
  [
    { arms: versus({ kind: 'field', name: 'mvoes', value: 1 }) },
    'In the arm "B": mosaic/teapot.json: Mosaic has no field "mvoes". Did you mean "moves"?',
  ],
  [
    { arms: versus({ kind: 'field', name: 'moves', value: 0 }) },
    '"moves" is 0; it must be a whole number from 1 to 99',
  ],
  [{ arms: versus({ kind: 'swap', name: 'spawnColors', first: 1, second: 9 }) }, 'has no entry 9'],
  [{ arms: versus({ kind: 'variant', file: 'collapse/torii.json' }) }, 'it must be a Mosaic level'],
  [
    { arms: versus({ kind: 'director', file: 'mosaic/campaign.json' }) },
    'In the arm "B": mosaic/campaign.json: ',
  ],
  [{ arms: versus({ ...bonus(1), level: 'sun.json' }) }, 'not among the levels that are played'],
  [{ arms: versus(bonus(11)) }, '"moveBonus" is 11; it must be a number from -10 to 10'],
  [{ arms: versus(bonus(0.5)) }, 'The arm "B" does not fit mosaic/teapot.json: "moveBonus" is 0.5'],
])('%j is refused', async (fields, message) => {
  await expect(experimented({ ...onTeapot, ...fields })).rejects.toThrow(message);
});

test.each(readdirSync(join(SHIPPED, 'experiments')))(
  'the sample %s runs, and its arms differ',
  async (file) => {
    const text = readFileSync(join(SHIPPED, 'experiments', file), 'utf8');
    expect(readExperiment(text)).toMatchObject({ warnings: [] });
    const { run, results } = await experimented(JSON.parse(text), { root: SHIPPED, players: 60 });
    expect(run.record.notes).toEqual([]);
    expect(results.contrasts.some(({ test }) => test!.difference !== 0)).toBe(true);
  },
);
