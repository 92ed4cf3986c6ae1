import { expect, test } from 'vitest';
import { inspect } from '../../../shared/check/inspect';
import { finish } from '../../../shared/base/job';
import type { JsonObject } from '../../../shared/base/json';
import { mosaic } from '../../../shared/games/mosaic/playable';
import vectors from '../../fixtures/mosaic-vectors.json';

// The vectors' bot figures take 132,000 games, so `tests/app/cli/mosaic.test.ts` checks them on the built code.
test.each(vectors.cases)('$name', ({ level, metrics, findings }) => {
  const inspection = finish(inspect(mosaic, level as JsonObject));
  expect(inspection.metrics).toEqual(metrics);
  expect(inspection.findings.map(({ code }) => code).sort()).toEqual(findings);
  expect(inspection.playable).toBe(inspection.findings.every(({ severity }) => severity !== 'error'));
  for (const { title, message, why, fix, place } of inspection.findings) {
    for (const text of [title, message, why, fix]) expect(text).toMatch(/\w/);
    expect([...(place?.cells ?? []), ...(place?.fields ?? [])]).not.toEqual([]);
  }
});
