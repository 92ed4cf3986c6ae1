import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fingerprint, reportOf } from '../../../shared/check/report';
import { balance } from '../../../shared/games/balance/playable';
import { check, parsed, runBots } from './helpers';

const folder = new URL('../../../levels/balance/', import.meta.url);
const read = (file: string) => JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
const chapters: string[][] = read('campaign.json').chapters.map(({ levels }: { levels: string[] }) => levels);
const files = chapters.flat();
const samples = files.map((file) => ({ file, document: read(file), level: parsed(read(file)) }));

test('the campaign lists every level once, in seven chapters of twelve', () => {
  expect([...files, 'campaign.json'].sort()).toEqual(readdirSync(folder).sort());
  expect(chapters.map(({ length }) => length)).toEqual(Array(7).fill(12));
});

test('each chapter runs from a tutorial to a finale that is harder than the last', () => {
  const ends = chapters.map((levels) => [read(levels[0]), read(levels[11])]);
  for (const [first, last] of ends) expect([first.role, last.role]).toEqual(['tutorial', 'finale']);
  const rates = ends.map(([, finale]) => finale.report.mixedRate);
  expect(rates).toEqual(rates.toSorted((a, b) => b - a));
});

test.each(samples)('$file has a lesson, no finding, and a fresh report on target', ({ document, level }) => {
  const report = reportOf(balance, document)!;
  expect(document.lesson).toMatch(/^.{20,90}$/);
  expect(check(level).findings).toEqual([]);
  expect(report.fingerprint).toBe(fingerprint(balance, level));
  expect(balance.bots.judge(report, document.target).checks).toMatchObject([{ passed: true }]);
});

test('every tutorial has checks, and is not above the easy band', () => {
  for (const { file, level } of samples.filter(({ document }) => document.role === 'tutorial')) {
    expect(level.checks, file).not.toEqual([]);
    expect(['tutorial', 'easy'], file).toContain(check(level).metrics.band);
  }
});

test.each(['sealed-parcel.json', 'bird-feeder.json', 'constellation.json'])(
  'the bots still give the report stored in %s',
  (file) => {
    const report = reportOf(balance, read(file))!;
    expect(report).toMatchObject(runBots(parsed(read(file)), report.runs, report.seed));
  },
);

test.each([
  ['fixed weight', 4],
  ['locked hook', 4],
  ['slipping', 6],
  ['sub-arm', 13],
  ['loose arm', 25],
  ['decoy', 31],
  ['hidden weight', 37],
  ['card', 49],
  ['wind', 61],
])('%s is first met in the tutorial at level %i', (mechanic, number) => {
  const first = samples.findIndex(({ level }) => balance.mechanics(level).includes(mechanic));
  expect([first + 1, samples[first].document.role]).toEqual([number, 'tutorial']);
});
