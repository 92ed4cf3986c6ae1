import { expect, test } from 'vitest';
import { campaignOf, experimented, rows, simulated, total } from './engine';

const LEVELS = ['tipping-point', 'sealed-parcel', 'tightrope', 'cuckoo'];

test('clamps and scales are one stock for the campaign, from the level that unlocks each', async () => {
  const economy = { clamps: 1, clampFrom: 3, scales: 1, scaleFrom: 2 };
  const { tables } = await simulated('balance', { files: campaignOf('balance', LEVELS, { economy }) });
  const attempts = rows(tables.attempts);
  for (const [column, stock, from] of [
    ['clamps_used', 1, 3],
    ['scales_used', 1, 2],
  ] as const) {
    const used = attempts.filter((row) => row[column] > 0);
    expect(Math.min(...used.map(({ level }) => level))).toBe(from);
    const ofPlayer = (id: number) =>
      total(
        used.filter(({ player_id }) => player_id === id),
        column,
      );
    expect(Math.max(...used.map(({ player_id }) => ofPlayer(player_id)))).toBe(stock);
  }
});

test.each([
  ['clamps', 'cuckoo'],
  ['scales', 'sealed-parcel'],
])('an experiment finds that %s prevent slips', async (name, level) => {
  const { results } = await experimented({
    level: `balance/${level}.json`,
    players: 500,
    economy: { clamps: 0, scales: 0, clampFrom: 1, scaleFrom: 1 },
    primary: { metric: 'slips_per_attempt' },
    arms: [{ name: 'None' }, { name: 'Plenty', changes: [{ kind: 'economy', name, value: 20 }] }],
  });
  expect(results.contrasts).toMatchObject([{ effect: 'better' }]);
});

test('an experiment on a booster that is never unlocked is refused', async () => {
  const arms = [{ name: 'A' }, { name: 'B', changes: [{ kind: 'economy', name: 'Scales', value: 9 }] }];
  await expect(experimented({ campaign: 'balance', primary: { metric: 'finished' }, arms })).rejects.toThrow(
    '"scales" matters only from level 37, and the experiment plays 12 levels. Lower "scaleFrom"',
  );
});
