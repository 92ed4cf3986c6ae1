import { describe, expect, test } from 'vitest';
import { finish } from '../../../shared/base/job';
import { BotRunner } from '../../../shared/check/botRunner';
import { balance } from '../../../shared/games/balance/playable';
import { pack } from '../../../shared/games/balance/moves';
import { collapse } from '../../../shared/games/collapse/playable';
import { mosaic } from '../../../shared/games/mosaic/playable';
import { prepareSimulation } from '../../../shared/lab/prepare';
import { CampaignRunner } from '../../../shared/lab/runner';
import { defaultSettings, readSettings, withSettings } from '../../../shared/lab/settings';
import { simulate } from '../../../shared/lab/simulate';
import type { SteererFactory } from '../../../shared/lab/steering';
import { concatTables, tableOf } from '../../../shared/lab/table';
import { funnel } from '../../../shared/lab/views/funnel';
import { compareProportions } from '../../../shared/stats/difference';
import { PLAYABLE_GAMES } from '../../../shared/games/playable';
import { campaignOf, rows, sample, setUp, simulated, total } from './engine';

const unsteered: SteererFactory = () => expect.unreachable();

describe.each([
  { game: balance, level: 'two-kites' },
  { game: mosaic, level: 'teapot' },
  { game: collapse, level: 'harbour-crane' },
])('$game.id', ({ game, level }) => {
  test("each player's row is the sum of their attempts", async () => {
    const { tables } = await simulated(game.id);
    const attempts = rows(tables.attempts);
    const players = rows(tables.players);
    expect(players.map((player) => player.player_id)).toEqual([...Array(200).keys()]);
    expect(new Set(players.map((player) => player.finished))).toEqual(new Set([0, 1]));
    for (const player of players) {
      const own = attempts.filter((attempt) => attempt.player_id === player.player_id);
      const cleared = total(own, 'won');
      expect(player).toMatchObject({
        source: 'bot',
        ab_group: null,
        attempts: own.length,
        levels_cleared: cleared,
        finished: Number(cleared === tables.levels.length),
        stopped_at_level: own.at(-1)!.won ? null : own.at(-1)!.level,
        earned: total(own, 'earned'),
        spent: total(own, 'spent'),
      });
      expect(player.spent).toBeLessThanOrEqual(player.earned);
      const next = own.map((one) => (one.won ? [one.level + 1, 1] : [one.level, one.attempt_no + 1]));
      expect(own.map((one) => [one.level, one.attempt_no])).toEqual([[1, 1], ...next.slice(0, -1)]);
    }
  });

  test('the tables do not depend on how the players are sliced, or in what order', async () => {
    const { plan } = await prepareSimulation(game.id, setUp());
    const whole = finish(new CampaignRunner(game, plan, unsteered).play(0, 40));
    const runner = new CampaignRunner(game, plan, unsteered);
    const parts = [
      finish(runner.play(8, 40)),
      finish(runner.play(7, 8)),
      finish(runner.play(0, 7)),
    ].reverse();
    expect(concatTables(parts.map((part) => part.attempts))).toEqual(whole.attempts);
    expect(concatTables(parts.map((part) => part.players))).toEqual(whole.players);
    expect(finish(new CampaignRunner(game, { ...plan, seed: 5 }, unsteered).play(0, 40))).not.toEqual(whole);
  });

  test("first attempts agree with the level's own report", async () => {
    const { tables } = await simulated(game.id, { players: 2000, files: campaignOf(game.id, [level]) });
    const tallies = new BotRunner(game, game.parse(sample(`${game.id}/${level}.json`)).level, 1234).play(
      0,
      850,
    );
    const { shares } = defaultSettings(game).population;
    game.bots.profiles.forEach(({ id }, i) => {
      const [{ firstWins, firstTries }] = funnel(tables, { profile: id });
      expect(Math.abs(firstTries / 2000 - shares[id])).toBeLessThan(0.04);
      if (shares[id] > 0)
        expect(compareProportions([firstWins, firstTries], [tallies[i].wins, 850])!.p).toBeGreaterThan(0.005);
    });
  });
});

test('balance pays its rewards, and keeps one stock of undos from level 8', async () => {
  const { tables } = await simulated('balance', {
    players: 600,
    files: { 'balance/campaign.json': { ...sample('balance/campaign.json'), economy: { undos: 1 } } },
  });
  const attempts = rows(tables.attempts);
  for (const {
    won,
    slips,
    undos_used,
    undos_bought,
    level,
    earned,
    spent,
    attempt_no,
    ...more
  } of attempts) {
    const boosters = undos_used + more.clamps_used + more.scales_used;
    expect(earned).toBe(won * (20 + (slips ? 0 : 10) + (boosters ? 0 : 5) + (level % 4 ? 0 : 150)));
    expect(spent).toBe(40 * undos_bought);
    expect(undos_used).toBeLessThanOrEqual(level < 8 ? 0 : slips);
    expect(attempt_no).toBeLessThanOrEqual(2);
  }
  expect(total(attempts, 'undos_bought')).toBeGreaterThan(0);
  for (let id = 0; id < 600; id++) {
    const own = attempts.filter(({ player_id }) => player_id === id);
    expect(total(own, 'undos_bought')).toBe(Math.max(0, total(own, 'undos_used') - 1));
  }
});

test('a balance near miss has everything hung, and is off by one', () => {
  const isNear = (weights: number[], hooks: number[]) => {
    const level = sample('balance/first-light.json');
    const sim = balance.createSim(
      balance.parse({ ...level, checks: [], tray: weights.map((weight) => ({ weight, color: 'red' })) })
        .level!,
    );
    hooks.forEach((hook, piece) =>
      expect(sim.play(pack({ type: 'hang', piece, arm: 'root', hook }))).toBe(true),
    );
    return balance.campaign!.isNearMiss!(sim);
  };
  expect([isNear([1, 2], [-1, 1]), isNear([1, 3], [-1, 1]), isNear([1, 2], [-1])]).toEqual([
    true,
    false,
    false,
  ]);
});

test('mosaic buys one continue exactly when 80% is painted and it has 30 gold', async () => {
  const { tables } = await simulated('mosaic', { players: 400 });
  const budgets = rows(tables.levels).map(({ file }) => sample(`mosaic/${file}`).moves);
  const gold = new Array(400).fill(0);
  const attempts = rows(tables.attempts);
  for (const {
    player_id: id,
    level,
    won,
    continued,
    offer_progress: offer,
    earned,
    spent,
    moves,
    progress,
    near_miss,
  } of attempts) {
    expect(continued).toBe(Number(offer >= 0.8 && gold[id] >= 30));
    expect([earned, spent, near_miss]).toEqual([10 * won, 30 * continued, Number(!won && progress >= 0.9)]);
    expect(moves).toBeLessThanOrEqual(budgets[level - 1] + 5 * continued);
    if (continued && !won) expect(moves).toBe(budgets[level - 1] + 5);
    gold[id] += earned - spent;
  }
  expect(new Set(attempts.filter((one) => one.continued).map((one) => one.won))).toEqual(new Set([0, 1]));
});

test('a continue goes on exactly as a longer budget would, moss included', () => {
  const fields = {
    spawnColors: [0, 1, 2],
    rows: Array(6).fill('TKMTKM'),
    obstacles: [...Array(5).fill('......'), 'YY....'],
  };
  const [short, long] = [3, 8].map((moves) => mosaic.createSim(mosaic.parse({ ...fields, moves }).level!));
  const legal = new Int32Array(36);
  for (let seed = 0; seed < 20; seed++) {
    for (const sim of [short, long]) sim.reset(seed);
    expect(short.extend(5)).toBe(false);
    for (let move = 1; long.moves(legal) > 0; move++) {
      for (const sim of [short, long]) sim.play(legal[0]);
      if (move === 3) expect(short.extend(5)).toBe(true);
      if (move >= 3) expect(short.view()).toEqual(long.view());
    }
  }
});

test('collapse bots quit at their own patience, unless the campaign sets one', async () => {
  const quitters = async (fields: object) => {
    const { tables } = await simulated('collapse', { files: campaignOf('collapse', ['castle'], fields) });
    for (const one of rows(tables.attempts))
      expect(one.near_miss).toBe(Number([1, 2].includes(one.blocks_left)));
    return rows(tables.players).filter(({ finished }) => !finished);
  };
  const own = await quitters({});
  expect(own.length).toBeGreaterThan(10);
  for (const { attempts, patience, lookahead, profile } of own)
    expect([attempts, profile]).toEqual([patience, `lookahead${lookahead}`]);
  const set = await quitters({ population: { patience: { min: 2, max: 4 } } });
  expect(new Set(set.map(({ attempts }) => attempts))).toEqual(new Set([2, 3, 4]));
});

test('a game with no campaign rules is played by all its profiles, with no economy', async () => {
  const { tables, record } = await simulated('mosaic', {
    games: [{ ...mosaic, campaign: undefined }],
    players: 60,
  });
  expect(record.settings).toEqual({
    population: { shares: { random: 1 / 3, variable: 1 / 3, focused: 1 / 3 }, patience: { min: 3, max: 8 } },
    economy: {},
  });
  expect(new Set(rows(tables.players).map(({ profile }) => profile)).size).toBe(3);
  expect(total(rows(tables.attempts), 'earned') + total(rows(tables.attempts), 'continued')).toBe(0);
});

test("a steerer's knobs apply from the next attempt, and its columns join the table", async () => {
  const { plan } = await prepareSimulation('mosaic', setUp({ files: campaignOf('mosaic', ['teapot']) }));
  const afterALoss: SteererFactory = () => ({
    columns: [{ name: 'budget', label: 'Budget', type: 'integer' }],
    forPlayer() {
      let moveBonus = -10;
      return {
        knobs: () => ({ moveBonus }),
        ended: ({ level }) => ((moveBonus = 10), [(level as { moves: number }).moves]),
      };
    },
  });
  const arms = [{ ...plan.arms[0], director: {} }];
  const attempts = rows(
    finish(new CampaignRunner(mosaic, { ...plan, arms }, afterALoss).play(0, 30)).attempts,
  );
  const { moves } = sample('mosaic/teapot.json');
  expect(attempts.length).toBeGreaterThan(40);
  for (const { attempt_no, budget } of attempts) expect(budget).toBe(moves + (attempt_no === 1 ? -10 : 10));
});

test('levels that cannot be played are left out with a note, and a changed one makes the run stale', async () => {
  const files = {
    ...campaignOf('collapse', ['gone', 'torii', 'torn', '../mosaic/sun', 'torii', 'castle']),
    'collapse/torn.json': '{',
  };
  const { record, tables } = await simulated('collapse', { files, players: 5 });
  expect(rows(tables.levels).map(({ level, file, name, chapter }) => [level, file, name, chapter])).toEqual([
    [1, 'torii.json', 'Torii', 'One'],
    [2, 'castle.json', 'Castle', 'One'],
  ]);
  expect(record.notes.map(({ code, file }) => `${code} ${file}`)).toEqual([
    'unreadable collapse/gone.json',
    'unreadable collapse/torn.json',
    'error mosaic/sun.json',
  ]);
});

test('a cancelled run gives nothing, and stops handing out players', async () => {
  const setup = setUp({ players: 100_000, lanes: 2 });
  const shares: number[] = [];
  const stop = new AbortController();
  const options = {
    ...setup,
    onProgress: (share: number) => void (shares.push(share) >= 3 && stop.abort()),
    signal: stop.signal,
  };
  expect(await simulate(await prepareSimulation('collapse', setup), options)).toBeNull();
  expect(shares).toHaveLength(3);
});

test('settings are read as people type them, and defaults are not written', () => {
  const typed = {
    Population: { Shares: { Novice: '25%', expert: '0,75' }, patience: { min: '1', max: 3 } },
    economy: { UndoPrice: '30' },
  };
  const settings = readSettings(balance, typed);
  expect(settings.population).toEqual({
    shares: { novice: 0.25, casual: 0, expert: 0.75 },
    patience: { min: 1, max: 3 },
  });
  expect(settings.economy).toEqual({ ...defaultSettings(balance).economy, undoPrice: 30 });
  expect(readSettings(balance, withSettings(balance, {}, settings))).toEqual(settings);
  for (const game of PLAYABLE_GAMES)
    expect(withSettings(game, { name: 'A', economy: {} }, defaultSettings(game))).toEqual({ name: 'A' });
});

test.each([
  [{ population: { shares: { novize: 1 } } }, 'no bot profile "novize"; it must be novice, casual or expert'],
  [{ population: { shares: { novice: 0 } } }, 'at least one profile must play'],
  [
    { population: { shares: { novice: 30 } } },
    '"novice" of "shares" of "population" is 30; it must be a number from 0 to 1',
  ],
  [{ population: { patience: { min: 5, max: 2 } } }, '"min" must not be above "max"'],
  [{ economy: { undoPrice: 2.5 } }, 'is 2.5; it must be a whole number from 0 to 10000'],
  [{ economy: { constructor: 1 } }, 'has no setting "constructor"'],
  [{ economi: { undoPrice: 1 } }, 'did you mean "economy"?'],
  [{ population: { share: { novice: 1 } } }, 'did you mean "shares"?'],
])('%j is refused', async (fields, message) => {
  const refusal = simulated('balance', { files: campaignOf('balance', ['cuckoo'], fields) });
  await expect(refusal).rejects.toThrow(message);
  await expect(refusal).rejects.toThrow(/^balance\/campaign\.json: /);
});

test('joined tables keep wide numbers, empty cells and text, and fill a missing column', () => {
  const specs = [
    { name: 'n', type: 'integer' },
    { name: 'word', type: 'text' },
  ] as const;
  const parts = [
    tableOf(specs, [
      [1, 'a'],
      [300, 'b'],
    ]),
    tableOf(specs, [
      [-70_000, 'b'],
      [2 ** 40, null],
    ]),
    tableOf(specs.slice(1), [['c']]),
  ];
  expect(rows(concatTables(parts)).map(Object.values)).toEqual([
    [1, 'a'],
    [300, 'b'],
    [-70_000, 'b'],
    [2 ** 40, null],
    [null, 'c'],
  ]);
});
