import { expect, test } from 'vitest';
import { rowsOf } from '../../../shared/lab/table';
import { load } from './importing';
import { bundleOf, simulatedResults } from './simulatedResults';

test('a reason given after a loss reaches quit_reason, and the chapter comes from the workspace', async () => {
  const bundle = await bundleOf('tests/fixtures/samples', ['mosaic/peacock.json']);
  const results = await simulatedResults(bundle, 1);
  expect(results.levels[0].chapter).toBeNull();
  const { attempts, levels } = load([JSON.stringify(results)]).run!.imported!;
  expect(rowsOf(attempts)).toMatchObject([
    { ending: 'lost', quit_reason: null },
    { ending: 'lost', quit_reason: 'too_hard' },
  ]);
  expect(rowsOf(levels)).toMatchObject([{ chapter: expect.any(String), target: expect.any(Number) }]);
});
