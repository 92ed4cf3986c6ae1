import { describe, expect, test } from 'vitest';
import { inspect } from '../../../shared/check/inspect';
import { finish } from '../../../shared/base/job';
import { balance } from '../../../shared/games/balance/playable';
import { readDocument } from '../../../shared/level/read';
import { plan, runBots, vector, VECTORS } from './helpers';

test.each(VECTORS)('$name', ({ level, metrics: expected, findings: codes }) => {
  const { metrics, findings } = finish(inspect(balance, readDocument(level, [balance]).document!));
  const { hint, ...listed } = metrics as Record<string, unknown>;
  expect(Object.keys(listed)).toEqual(Object.keys(expected));
  for (const [key, value] of Object.entries(expected)) {
    if (typeof value === 'number') expect(listed[key], key).toBeCloseTo(value, 9);
    else expect(listed[key], key).toBe(value);
  }
  expect(Boolean(hint)).toBe(Boolean(expected.safeOrderRatio));
  expect(findings.map(({ code }) => code).sort()).toEqual(codes);
  for (const { title, message, why, fix, place } of findings) {
    for (const part of [title, message, why, fix, place?.fields?.length]) expect(part).toBeTruthy();
  }
});

describe.each([
  { name: 'four-hooks', rates: [0.08, 0.08, 0.02], mixed: 0.07, slips: [0.8, 2.39] },
  { name: 'five-hooks', rates: [0.74, 0.83, 0.9], mixed: 0.82, slips: [0.25, 0.33] },
])('bots on $name', ({ name, rates, mixed, slips }) => {
  test('win at the published rates', () => {
    const { profiles, mixedRate } = runBots(vector(name), 2000);
    for (const [i, id] of ['novice', 'casual', 'expert'].entries()) {
      expect(Math.abs(profiles[id].rate - rates[i]), id).toBeLessThanOrEqual(0.04);
    }
    expect(Math.abs(mixedRate - mixed)).toBeLessThanOrEqual(0.04);
  });

  test.each([1, 0])('slip as often as published with preview %i', (preview) => {
    const { mixedSlipsPerAttempt } = runBots(balance.applyKnobs(vector(name), { preview }, plan), 2000);
    expect(Math.abs(mixedSlipsPerAttempt / slips[1 - preview] - 1)).toBeLessThanOrEqual(0.15);
  });
});
