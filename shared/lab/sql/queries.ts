import { OFFER_COLUMN } from '../../core/campaignRules';
import { Z95 } from '../../stats/wilson';
import { BANDS } from '../views/economy';
import {
  LEAST_FIRST_TRIES,
  LEAST_REACHED,
  LEAST_WALL,
  NEIGHBOURS_EACH_SIDE,
  TIMES_THE_USUAL,
  WORST_FITS,
} from '../views/findings';
import type { TableSchema } from './session';

/** The words that a query gains when it is split by profile. Each is empty otherwise. */
interface Split {
  /** Opens a list of columns. */
  readonly key: string;
  readonly join: string;
  readonly partition: string;
  readonly group: string;
  /** Keeps a join of `a` and `b` within one profile. */
  readonly same: (a: string, b: string) => string;
}

export interface ReadyQuery {
  /** For `levelwright sql --ready`. */
  readonly id: string;
  readonly title: string;
  /** A table and a column that not every run has. */
  readonly needs?: readonly [table: string, column: string];
  /** It tells bots from people by itself. */
  readonly bySource?: true;
  readonly write: (split: Split) => string;
}

/** Within one query, these two stand in for the tables of the same names. */
const BOTS_ALONE = `-- This run holds bots and imported results. Only this source is counted: change it to see the others.
WITH players AS (SELECT * FROM main.players WHERE source = 'bot'),
  attempts AS (SELECT * FROM main.attempts WHERE player_id IN (SELECT player_id FROM players))`;

/** `mixed`: the run holds imported results beside its bots, and one figure must never cover both. */
export function sqlOf({ write, bySource }: ReadyQuery, byProfile = false, mixed = false): string {
  const when = (words: string): string => (byProfile ? words : '');
  const sql = write({
    key: when('profile, '),
    join: when(' JOIN players USING (player_id)'),
    partition: when('PARTITION BY profile '),
    group: when('\nGROUP BY profile'),
    same: (a, b) => when(` AND ${a}.profile = ${b}.profile`),
  }).trim();
  if (!mixed || bySource) return sql;
  return sql.replace(/^(WITH |SELECT )/m, (word) =>
    word === 'WITH ' ? `${BOTS_ALONE},\n` : `${BOTS_ALONE}\n${word}`,
  );
}

export function suits({ needs }: ReadyQuery, schema: readonly TableSchema[]): boolean {
  return !needs || schema.some(({ name, columns }) => name === needs[0] && columns.includes(needs[1]));
}

/** The table `funnel`, with a row for each level that someone reached. */
function funnelTable({ key, join }: Split, run = ''): string {
  return `${run}tries AS (
  SELECT ${key}level, count(*) AS reached, count(won) AS first_tries, avg(won) AS first_try
  FROM ${run}attempts${join.replace('players', `${run}players`)}
  WHERE attempt_no = 1
  GROUP BY ${key}level
), ${run}stops AS (
  SELECT ${key}stopped_at_level AS level, count(*) AS quit FROM ${run}players GROUP BY ${key}stopped_at_level
), ${run}funnel AS (
  SELECT t.*, ifnull(quit, 0) AS quit, 1.0 * ifnull(quit, 0) / reached AS drop_off,
    1.0 * reached / (SELECT sum(quit) FROM ${run}stops${key && ' WHERE profile = t.profile'}) AS reach
  FROM ${run}tries t LEFT JOIN ${run}stops USING (${key}level)
)`;
}

/** The table `ranked`. Levels that tie share the mean of their places. */
function rankedTable(split: Split): string {
  const place = (order: string): string =>
    `rank() OVER (${split.partition}ORDER BY ${order})\n      + (count(*) OVER (PARTITION BY ${split.key}${order.split(' ')[0]}) - 1) / 2.0`;
  return `${funnelTable(split)}, ranked AS (
  SELECT ${split.key}level, name, difficulty, first_try,
    ${place('difficulty')} AS by_score,
    ${place('first_try DESC')} AS by_play
  FROM funnel JOIN levels USING (level)
  WHERE difficulty IS NOT NULL AND first_tries >= ${LEAST_FIRST_TRIES}
)`;
}

/** One for each view of the lab, giving the same figures. */
export const READY_QUERIES: readonly ReadyQuery[] = [
  {
    id: 'funnel',
    title: 'Where players are lost',
    write: (split) => `
-- Reach is over all starters. Drop-off and first try are over those who reached the level.
WITH ${funnelTable(split)}
SELECT ${split.key}level, name, reached, reach, quit, drop_off, first_try
FROM funnel JOIN levels USING (level)
ORDER BY ${split.key}level`,
  },
  {
    id: 'walls',
    title: 'Walls',
    write: (split) => `
-- A wall surely loses over ${LEAST_WALL * 100}% of its players, and over ${TIMES_THE_USUAL} times the median of the levels around it.
WITH ${funnelTable(split)}, around AS (
  SELECT ${split.key && 'a.profile, '}a.level, b.drop_off, count(*) OVER level AS n,
    row_number() OVER (level ORDER BY b.drop_off) AS place
  FROM funnel a JOIN funnel b ON abs(a.level - b.level) BETWEEN 1 AND ${NEIGHBOURS_EACH_SIDE}${split.same('a', 'b')}
  WINDOW level AS (PARTITION BY ${split.key && 'a.profile, '}a.level)
), medians AS (
  SELECT ${split.key}level, avg(drop_off) AS usual FROM around
  WHERE place IN ((n + 1) / 2, n / 2 + 1)
  GROUP BY ${split.key}level
)
SELECT ${split.key}level, name, role, role IN ('checkpoint', 'finale') AS planned,
  quit, drop_off, ifnull(usual, 0) AS usual_drop_off
FROM funnel JOIN levels USING (level) LEFT JOIN medians USING (${split.key}level), (SELECT ${Z95} AS z)
-- The low end of the 95% Wilson interval:
WHERE (quit + z * z / 2 - z * sqrt(quit * (1 - drop_off) + z * z / 4)) / (reached + z * z)
  > max(${LEAST_WALL}, ${TIMES_THE_USUAL} * ifnull(usual, 0))
  AND reached >= ${LEAST_REACHED}
ORDER BY ${split.key}quit DESC, level`,
  },
  {
    id: 'attempts',
    title: 'Attempts for each clear',
    write: ({ key, join }) => `
-- All attempts, those of players who quit too, over clears.
SELECT ${key}level, name, count(*) AS attempts, sum(won IS 1) AS clears,
  1.0 * count(*) / sum(won IS 1) AS attempts_per_clear
FROM attempts${join} JOIN levels USING (level)
GROUP BY ${key}level
ORDER BY ${key}level`,
  },
  {
    id: 'near-misses',
    title: 'Near misses among losses',
    write: ({ key, join }) => `
SELECT ${key}level, name, sum(won IS 0) AS losses, sum(near_miss IS 1) AS near_misses,
  1.0 * sum(near_miss IS 1) / sum(won IS 0) AS near_miss_share
FROM attempts${join} JOIN levels USING (level)
GROUP BY ${key}level
ORDER BY ${key}level`,
  },
  {
    id: 'economy',
    title: 'Earning and spending by chapter',
    write: ({ key, join }) => `
-- Means over those who played in the chapter. Held is what they have on leaving it.
WITH visits AS (
  SELECT ${key}player_id, chapter, min(level) AS first_level,
    total(attempts.earned) AS earned, total(attempts.spent) AS spent
  FROM attempts${join} JOIN levels USING (level)
  GROUP BY player_id, chapter
), purses AS (
  SELECT *, sum(earned - spent) OVER (PARTITION BY player_id ORDER BY first_level) AS held FROM visits
)
SELECT ${key}chapter, count(*) AS players, sum(earned) AS earned, sum(spent) AS spent,
  avg(earned) AS earned_per_player, avg(spent) AS spent_per_player, avg(held) AS held_per_player
FROM purses
GROUP BY ${key}chapter
ORDER BY ${key}min(first_level)`,
  },
  {
    id: 'continues',
    title: 'Continues won, by progress',
    needs: ['attempts', OFFER_COLUMN.name],
    write: ({ key, join }) => `
-- Progress at the offer, in bands of ${100 / BANDS} points.
SELECT ${key}min(${BANDS - 1}, floor(round(${OFFER_COLUMN.name} * ${BANDS}, 6))) / ${BANDS}.0 AS progress_from,
  count(*) AS continues, sum(won) AS wins, avg(won) AS share_won
FROM attempts${join}
WHERE continued = 1 AND won IS NOT NULL AND ${OFFER_COLUMN.name} IS NOT NULL
GROUP BY ${key}progress_from
ORDER BY ${key}progress_from`,
  },
  {
    id: 'difficulty',
    title: 'Difficulty score against play',
    write: (split) => `
-- The rank correlation of difficulty score and first-try rate. A perfect fit is -1.
WITH ${rankedTable(split)}, centred AS (
  SELECT ${split.key}by_score - avg(by_score) OVER (${split.partition.trim()}) AS x,
    avg(by_play) OVER (${split.partition.trim()}) - by_play AS y
  FROM ranked
)
SELECT ${split.key}count(*) AS levels,
  iif(count(*) >= 3, sum(x * y) / sqrt(sum(x * x) * sum(y * y)), NULL) AS rank_correlation
FROM centred${split.group}`,
  },
  {
    id: 'misfits',
    title: 'Levels that fit their score worst',
    write: (split) => `
-- Misfit is in places. Above 0, the level plays harder than its score says.
WITH ${rankedTable(split)}, misfits AS (
  SELECT *, by_play - by_score AS misfit,
    row_number() OVER (${split.partition}ORDER BY abs(by_play - by_score) DESC, level) AS place
  FROM ranked
)
SELECT ${split.key}level, name, difficulty, first_try, misfit
FROM misfits
WHERE place <= ${WORST_FITS} AND abs(misfit) >= 1
ORDER BY ${split.key}place`,
  },
  {
    id: 'groups',
    bySource: true,
    title: 'Players by source and arm',
    write: ({ key }) => `
SELECT ${key}source, ab_group, count(*) AS players, avg(finished) AS finished,
  avg(levels_cleared) AS levels_cleared, avg(attempts) AS attempts, avg(earned) AS earned, avg(spent) AS spent
FROM players
GROUP BY ${key}source, ab_group`,
  },
  {
    id: 'two-runs',
    title: 'Two runs side by side',
    needs: ['other_levels', 'file'],
    write: (split) => `
-- Levels are matched by file, so the two runs may order them differently.
WITH ${funnelTable(split)}, ${funnelTable(split, 'other_')}
SELECT ${split.key && 'a.profile, '}a.level, levels.name, a.reach, b.reach AS other_reach,
  a.drop_off, b.drop_off AS other_drop_off, a.first_try, b.first_try AS other_first_try
FROM funnel a JOIN levels USING (level)
  LEFT JOIN other_levels USING (file)
  LEFT JOIN other_funnel b ON b.level = other_levels.level${split.same('a', 'b')}
ORDER BY ${split.key && 'a.profile, '}a.level`,
  },
];
