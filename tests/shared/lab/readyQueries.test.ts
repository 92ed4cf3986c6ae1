import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { databaseOf } from '../../../shared/lab/files/database';
import { prepareSimulation } from '../../../shared/lab/prepare';
import type { Tables } from '../../../shared/lab/run';
import { LabService } from '../../../shared/lab/service';
import { simulate } from '../../../shared/lab/simulate';
import { READY_QUERIES, sqlOf, suits } from '../../../shared/lab/sql/queries';
import { SqlSession } from '../../../shared/lab/sql/session';
import { continues, economy } from '../../../shared/lab/views/economy';
import { difficultyFit, walls } from '../../../shared/lab/views/findings';
import { funnel, overview, valuesOf } from '../../../shared/lab/views/funnel';
import { PLAYABLE_GAMES } from '../../../shared/games/playable';

async function simulated(game: string, seed: number) {
  const read = (path: string) => readFile(join('tests/fixtures/samples', path), 'utf8');
  const prepared = await prepareSimulation(game, { read, games: PLAYABLE_GAMES, players: 300, seed });
  return simulate(prepared, { lanes: [new LabService(PLAYABLE_GAMES)], date: '2026-01-02' });
}

const played = (tables: Tables, filter) => funnel(tables, filter).filter(({ reached }) => reached > 0);

/** What the charts show, as the rows that each query should give. */
const CHARTS: Record<string, (tables: Tables, filter, other: Tables) => unknown[][]> = {
  funnel: (tables, filter) =>
    played(tables, filter).map((at) => [
      at.level,
      at.name,
      at.reached,
      at.reach,
      at.quit,
      at.dropOff,
      at.firstTry,
    ]),
  walls: (tables, filter) =>
    walls(tables, filter).map((at) => [
      at.level,
      at.name,
      at.role,
      Number(at.planned),
      at.quit,
      at.dropOff,
      at.usualDropOff,
    ]),
  attempts: (tables, filter) =>
    played(tables, filter).map((at) => [at.level, at.name, at.attempts, at.clears, at.attemptsPerClear]),
  'near-misses': (tables, filter) =>
    played(tables, filter).map((at) => [at.level, at.name, at.losses, at.nearMisses, at.nearMissShare]),
  economy: (tables, filter) =>
    economy(tables, filter)
      .filter(({ players }) => players > 0)
      .map((at) => [
        at.chapter,
        at.players,
        at.earned,
        at.spent,
        at.earnedPerPlayer,
        at.spentPerPlayer,
        at.heldPerPlayer,
      ]),
  continues: (tables, filter) => continues(tables, filter).map((at) => [at.from, at.runs, at.wins, at.rate]),
  difficulty: (tables, filter) => {
    const { points, correlation } = difficultyFit(tables, filter);
    return points.length === 0 && filter.profile ? [] : [[points.length, correlation]];
  },
  misfits: (tables, filter) =>
    difficultyFit(tables, filter).worst.map((at) => [
      at.level,
      at.name,
      at.difficulty,
      at.firstTry,
      at.misfit,
    ]),
  groups: (tables, filter) => {
    const { players, finished, levelsCleared, attempts, earned, spent } = overview(tables, filter);
    return [['bot', null, players, finished.rate, levelsCleared, attempts / players, earned, spent]];
  },
  'two-runs': (tables, filter, other) =>
    played(tables, filter).map((at, i) => {
      const beside = played(other, filter)[i];
      return [
        at.level,
        at.name,
        ...['reach', 'dropOff', 'firstTry'].flatMap((key) => [at[key], beside?.[key] ?? null]),
      ];
    }),
};

const nearly = (rows: unknown[][]) =>
  rows.map((row) => row.map((cell) => (typeof cell === 'number' ? expect.closeTo(cell, 9) : cell)));
const hadRows = new Set<string>();

describe.each(PLAYABLE_GAMES.map(({ id }) => id))('%s', (game) => {
  let tables: Tables, other: Tables, session: SqlSession;
  beforeAll(async () => {
    const run = await simulated(game, 1);
    [tables, other] = [run.tables, (await simulated(game, 2)).tables];
    session = await SqlSession.open(await databaseOf(run), other);
  });

  test.each(READY_QUERIES)('$id gives the figures of its chart, for everyone and by profile', (query) => {
    const chart = (filter) => CHARTS[query.id](tables, filter, other);
    if (!suits(query, session.schema())) return expect(chart({})).toEqual([]);
    expect(session.query(sqlOf(query)).rows).toEqual(nearly(chart({})));
    const split = valuesOf(tables, 'profile').flatMap((profile) =>
      chart({ profile }).map((row) => [profile, ...row]),
    );
    expect(session.query(sqlOf(query, true)).rows).toEqual(nearly(split));
    if (split.length > 0 && chart({}).length > 0) hadRows.add(query.id);
  });

  test("each player's row is the sum of that player's attempts", () => {
    const { rows } = session.query(`
      SELECT count(*) FROM players p JOIN (
        SELECT player_id, count(*) AS n, sum(won) AS wins, sum(earned) AS gain, sum(spent) AS cost, max(level) AS last
        FROM attempts GROUP BY player_id
      ) USING (player_id)
      WHERE attempts = n AND levels_cleared = wins AND earned = gain AND spent = cost
        AND finished = (wins = (SELECT count(*) FROM levels)) AND stopped_at_level IS iif(finished, NULL, last)`);
    expect(rows).toEqual([[300]]);
  });
});

test('every query had rows to compare in some game', () => {
  expect([...hadRows].sort()).toEqual(READY_QUERIES.map(({ id }) => id).sort());
});
