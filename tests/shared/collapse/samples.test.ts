import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { collapse } from '../../../shared/games/collapse/game';
import { check, parsed, runBots } from './helpers';

const folder = new URL('../../../levels/collapse/', import.meta.url);
const read = (file: string) => JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
const files: string[] = read('campaign.json').chapters.flatMap(({ levels }: { levels: string[] }) => levels);
const samples = files.map((file) => {
  const { role, target, ...document } = read(file);
  return { file, role, target, level: parsed(document) };
});

test('the campaign lists every sample once', () => {
  expect([...files, 'campaign.json'].sort()).toEqual(readdirSync(folder).sort());
});

test.each(samples)('$file has no finding and meets its target', ({ level, role, target }) => {
  expect(check(level, role).findings).toEqual([]);
  expect(collapse.bots.judge(runBots(level, 1000, 1234), target).checks).toMatchObject([{ passed: true }]);
});

test.each(['steel', 'chameleon', 'anchor', 'two-tone'])('%s is first shown in a tutorial', (mechanic) => {
  expect(samples.find(({ level }) => collapse.mechanics(level).includes(mechanic))?.role).toBe('tutorial');
});

test('no two samples are twins', () => {
  const twins = collapse.twins!;
  const signatures = samples
    .filter(({ role }) => role !== 'tutorial')
    .map(({ level }) => twins.signature(level));
  for (const [i, a] of signatures.entries()) {
    for (const b of signatures.slice(i + 1)) expect(twins.compare(a, b).similarity).toBeLessThan(0.9);
  }
});
