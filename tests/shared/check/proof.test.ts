import { expect, test } from 'vitest';
import { awaitsProof, playForProof } from '../../../shared/check/proof';
import { makeReport } from '../../../shared/check/report';
import { judgementOf } from '../../../shared/check/table';
import { finish } from '../../../shared/base/job';
import { mosaic } from '../../../shared/games/mosaic/playable';
import { wilson } from '../../../shared/stats/wilson';
import { IRON_SPAN } from '../level/fixtures';
import { cratesWith, crateLevel } from '../userGames/helpers';
import { measured, rowOf } from './helpers';

const shortSighted = cratesWith({ solverBudget: 2 });
const CORRIDOR = crateLevel('########', '#@ $  .#', '########');
const CORNERED = crateLevel('#######', '#$   .#', '#   @ #', '#######');
const measuredRow = (document, game, runs = 20) => rowOf(measured(document, runs, game), 'a.json', game);
const missed = (row) => judgementOf(row).checks.flatMap(({ code, passed }) => (passed ? [] : code));

test("a bot's win is proof when the search was cut short, but only of the design that it won", () => {
  const row = measuredRow(CORRIDOR, shortSighted);
  expect([row.status, row.inspection.findings]).toEqual(['passed', []]);
  expect(finish(playForProof(row))).toBeUndefined();
  const changed = rowOf({ ...row.document, ...CORNERED }, 'a.json', shortSighted);
  expect(changed.inspection.findings).toMatchObject([{ code: 'search-cut-short' }]);
  expect(awaitsProof(changed)).toBe(true);
});

test('with no win from solver or bot, a level is not ready, even at a target of zero', () => {
  const row = measuredRow({ ...CORNERED, target: 0 }, shortSighted);
  expect([row.status, missed(row)]).toEqual(['attention', ['never-won']]);
  expect(finish(playForProof(row))).toContain('0 of 80 games');
  const [random, variable, focused] = [0, 0, 0].map((wins) => wilson(wins, 1000));
  const { printed } = mosaic.bots.judge({ profiles: { random, variable, focused } } as never, 0.03);
  expect(printed).toMatchObject({ verdict: { ready: false } });
});

test('a level with no report is played for proof, unless the solver has won it', () => {
  expect(awaitsProof(rowOf(IRON_SPAN))).toBe(false);
  expect(finish(playForProof(rowOf(CORRIDOR, 'a.json', shortSighted)))).toBeUndefined();
});

test.each([{}, { target: 0.7 }])('70%% from ten runs is not ready to ship, with %j', (plan) => {
  const level = shortSighted.parse(CORRIDOR).level;
  const statusAfter = (runs) => {
    const rate = wilson(0.7 * runs, runs);
    const results = { profiles: { random: rate, greedy: rate, search: rate, puzzler: rate } };
    const report = makeReport(shortSighted, level, results, { runs, seed: 1 });
    return rowOf({ ...CORRIDOR, ...plan, report }, 'a.json', shortSighted).status;
  };
  expect([10, 100].map(statusAfter)).toEqual(['attention', 'passed']);
});

test.each([
  [7, 10, ['too-few-runs']],
  [6, 10, ['too-few-runs']],
  [0, 10, ['off-target']],
  [700, 1000, []],
])('%i wins in %i runs, against a target of 70%%, miss %j', (wins, runs, codes) => {
  const profiles = { random: wilson(0, runs), variable: wilson(wins, runs), focused: wilson(wins, runs) };
  const { checks } = mosaic.bots.judge({ profiles } as never, 0.7);
  expect(checks.flatMap(({ code, passed, blocks }) => (blocks && !passed ? code : []))).toEqual(codes);
});
