import { expect, test } from 'vitest';
import { COMPARISON_COLUMNS } from '../../../renderer/features/lab/experiments/comparisonTable';
import { verdictOf } from '../../../shared/stats/verdict';
import { campaignOf, experimented } from './engine';

test.each([
  ['a campaign', { campaign: 'collapse' }],
  ['one level', { level: 'collapse/harbour-crane.json' }],
])('on %s, shares read in per cent and points, and other ratios do not', async (_, subject) => {
  const { results } = await experimented(
    {
      ...subject,
      players: 100,
      primary: { metric: 'first_try' },
      guardrails: [{ metric: 'win_rate' }, { metric: 'attempts_per_clear' }],
      arms: [{ name: 'A' }, { name: 'B' }],
    },
    { files: campaignOf('collapse', ['stone-bridge', 'harbour-crane']) },
  );
  const { format } = COMPARISON_COLUMNS.find(({ label }) => label === 'In the control')!;
  const units = results.contrasts.map((one) => [
    format!(one.test!.control, one).startsWith(`${(one.test!.control * 100).toFixed(1)}%`),
    verdictOf(one, 'A').includes(' points'),
  ]);
  expect(units).toEqual([
    [true, true],
    [true, true],
    [false, false],
  ]);
});
