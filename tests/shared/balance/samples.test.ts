import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fingerprint, reportOf } from '../../../shared/analysis/report';
import { balance } from '../../../shared/games/balance/game';
import { check, parsed, runBots } from './helpers';

const folder = new URL('../../../levels/balance/', import.meta.url);
const read = (file: string) => JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
const files: string[] = read('campaign.json').chapters.flatMap(({ levels }: { levels: string[] }) => levels);
const samples = files.map((file) => ({ file, document: read(file), level: parsed(read(file)) }));

test('the campaign lists every sample once, in rising difficulty', () => {
  expect([...files, 'campaign.json'].sort()).toEqual(readdirSync(folder).sort());
  const scores = samples.map(({ level }) => check(level).metrics.difficulty!);
  expect(scores).toEqual(scores.toSorted((a, b) => a - b));
});

test.each(samples)('$file has no finding, and a true report that meets its target', ({ document, level }) => {
  const report = reportOf(balance, document)!;
  expect(check(level).findings).toEqual([]);
  expect(report).toMatchObject({
    fingerprint: fingerprint(balance, level),
    ...runBots(level, report.runs, report.seed),
  });
  expect(balance.bots.judge(report, document.target).checks).toMatchObject([{ passed: true }]);
});

test.each([
  'slipping',
  'fixed weight',
  'locked hook',
  'sub-arm',
  'loose arm',
  'hidden weight',
  'decoy',
  'card',
  'wind',
])('%s is first met in a tutorial that has checks', (mechanic) => {
  const { document, level } = samples.find(({ level }) => balance.mechanics(level).includes(mechanic))!;
  expect([document.role, level.checks.length > 0]).toEqual(['tutorial', true]);
});
