import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { databaseOf, readRun } from '../../../shared/lab/files/database';
import { rowsOf } from '../../../shared/lab/table';
import { importResults, takeBack } from '../../../shared/studies/people/importResults';
import { SAMPLES } from '../lab/engine';
import { known, load, OPTIONS, outcomes, sample } from './importing';
import { bundleOf, simulatedResults } from './simulatedResults';

const HEAD = 'user_id,event,level,result,at\n';
const collapse = { game: 'collapse' };
const nameAt = (place: number) => known.find((one) => one.game === 'collapse' && one.place === place)!.name;
const swapped = known.map((one) => ({
  ...one,
  place: one.place === 2 ? 3 : one.place === 3 ? 2 : one.place,
}));

test('an event_id or an attempt number that comes again on another day is another attempt', () => {
  expect(outcomes(load([sample('event-id')]))).toEqual([
    'Birdhouse 1 lost',
    'Birdhouse 2 won',
    'Stone Bridge 1 won',
  ]);
  const days = [1, 2].flatMap((day) =>
    [1, 2].flatMap((n) => [
      `a,level_start,sun,,2026-03-0${day} 10:0${n},${n}`,
      `a,level_end,sun,lost,2026-03-0${day} 10:0${n},${n}`,
    ]),
  );
  const read = load([`${HEAD.trim()},attempt\n${days.join('\n')}`]);
  expect(outcomes(read)).toEqual([1, 2, 3, 4].map((n) => `Sun ${n} lost`));
  expect(read.reports[0].warnings).toEqual([expect.stringMatching(/attempt number came again/)]);
});

test('rows that one file lists twice count once, and it says how many', () => {
  const twice = load([sample('event-id') + sample('event-id'), sample('o1') + sample('o1')]);
  expect(twice.reports.map(({ attempts, repeats }) => [attempts, repeats])).toEqual([
    [3, 3],
    [1, 1],
  ]);
  expect(twice.reports[0].message).toContain('3 rows were taken as repeats');
  expect(
    outcomes(load([`${HEAD}a,level_end,sun,lost,3/14/2026 10:00\na,level_end,sun,lost,3/14/2026 10:00`])),
  ).toHaveLength(2);
});

test('a column that was added fills the same events in', () => {
  const { run, reports } = load([sample('o2')], load([sample('o1')]).run);
  expect(reports).toMatchObject([{ status: 'duplicate', repeats: 1 }]);
  expect(rowsOf(run!.imported!.attempts)).toMatchObject([{ won: 1, duration: 12 }]);
});

test.each([
  ['3/1/2026 10:00', '3/1/2026 10:00', '3/1/2026 10:07'],
  ['01.03.2026 10:00:06', '01.03.2026 10:00:41', '01.03.2026 10:07:00'],
  ['1772352005600', '1772352041000', '1772352420000'],
])('dates that were respelt like %s are the same events', (...[one, two, three]) => {
  const text = (...times: string[]) => HEAD + times.map((at) => `a,level_end,sun,lost,${at}\n`).join('');
  const { run } = load([text('2026-03-01T10:00:05.600+02:00', '2026-03-01T10:00:41.000+02:00')]);
  const again = load([text(one, two, three)], run, { dates: one.includes('/') ? 'month-first' : undefined });
  expect(again.reports).toMatchObject([{ attempts: 1, repeats: 2 }]);
});

test('with no time or id an overlap is asked about, but the same file again is not', () => {
  const { run } = load([sample('monday')]);
  expect(load([sample('monday')], run).reports[0].status).toBe('duplicate');
  expect(load([sample('tuesday')], run).reports).toMatchObject([
    { status: 'refused', ask: { choice: 'overlap' } },
  ]);
  expect(outcomes(load([sample('tuesday')], run, { overlap: 'repeats' }))).toHaveLength(3);
  const both = load([sample('tuesday')], run, { overlap: 'new' });
  expect(outcomes(both)).toEqual(['1 lost', '2 lost', '3 lost', '4 won'].map((one) => `Birdhouse ${one}`));
  for (const overlap of [undefined, 'new'] as const)
    expect(outcomes(load([sample('tuesday')], both.run, { overlap }))).toEqual(outcomes(both));
});

test('a numbered level asks for its game, adds nothing after a reorder, and asks about new rows', () => {
  expect(load([sample('by-number')]).reports[0].ask).toMatchObject({
    choice: 'game',
    answers: [{ value: 'mosaic' }, { value: 'collapse' }],
  });
  const { run } = load([sample('by-number')], null, collapse);
  const options = { ...collapse, known: swapped };
  expect(load([sample('by-number')], run, options).reports).toMatchObject([
    { status: 'duplicate', repeats: 2 },
  ]);
  const more = `${sample('by-number')}b,level_end,2,won,3\n`;
  expect(load([more], run, options).reports[0].ask?.choice).toBe('levels');
  expect(outcomes(load([more], run, { ...options, levels: 'before' })).at(-1)).toBe(`${nameAt(2)} 1 won`);
  expect(outcomes(load([more], run, { ...options, levels: 'now' })).at(-1)).toBe(`${nameAt(3)} 1 won`);
});

test.each(['Birdhouse', 'Nest'])(
  'after a rename, an export that says %s adds only its new rows, to the same level',
  (name) => {
    const renamed = known.map((one) =>
      one.name === 'Birdhouse' ? { ...one, name: 'Nest', file: 'collapse/nest.json' } : one,
    );
    const later = `${sample('us-dates')}a,level_end,Birdhouse,won,3/15/2026 9:00\n`.replaceAll(
      'Birdhouse',
      name,
    );
    expect(outcomes(load([later], load([sample('us-dates')]).run, { known: renamed }))).toEqual([
      'Nest 1 lost',
      'Nest 2 won',
      'Nest 3 won',
    ]);
  },
);

test('ids that a spreadsheet has changed are refused', () => {
  const messageOf = (...texts: string[]) => load(texts).reports.at(-1)!.message;
  expect(messageOf(sample('excel-ids'))).toMatch(
    /Line 2, column "user_id" is "7.65612E\+16": a spreadsheet rounded the ids/,
  );
  expect(
    messageOf(`${HEAD}76561198012345600,level_end,sun,won,1\n76561198012345700,level_end,sun,won,1`),
  ).toMatch(/rounded/);
  expect(messageOf(`${HEAD}007,level_end,sun,won,1`, `${HEAD}7,level_end,sun,won,1`)).toMatch(
    /dropped the zeros/,
  );
});

test('taking an import back leaves what the other imports alone would have made', () => {
  const texts = [sample('o1'), `${sample('o2')}b,level_end,sun,lost,2026-03-02,\n`, sample('us-dates')];
  const all = (some: string[]) =>
    some.reduce((run, text) => load([text], run).run, null as ReturnType<typeof load>['run'])!;
  const facts = ({ imported }: ReturnType<typeof all>) => {
    const [players, levels] = [rowsOf(imported!.players), rowsOf(imported!.levels)];
    return rowsOf(imported!.attempts).map((row) => ({
      ...row,
      player_id: players[Number(row.player_id)].tester,
      level: levels[Number(row.level) - 1].name,
    }));
  };
  for (const i of texts.keys())
    expect(facts(takeBack(all(texts), i + 1, OPTIONS)!)).toEqual(facts(all(texts.toSpliced(i, 1))));
  expect(takeBack(all([texts[0]]), 1, OPTIONS)).toBeNull();
});

test('a CSV joins testers only when asked, and a tester’s longer file can be taken back', async () => {
  const { simulated, ...results } = await simulatedResults(await bundleOf(SAMPLES, ['mosaic/sun.json']), 1);
  const file = (events: number) => [
    {
      file: 'a.json',
      bytes: Buffer.from(JSON.stringify({ ...results, events: results.events.slice(0, events) })),
    },
  ];
  const early = importResults(null, file(4), OPTIONS).run!;
  const { run } = importResults(early, file(Infinity), OPTIONS);
  expect(takeBack(run!, 2, OPTIONS)!.imported).toEqual(early.imported);
  expect(load([sample('o1')], run).reports).toMatchObject([{ status: 'refused', ask: { choice: 'mix' } }]);
  expect(load([sample('o1')], run, { mix: true }).run!.record.imported!.players).toBe(2);

  const renamed = known.map((one) =>
    one.name === 'Sun' ? { ...one, name: 'Star', file: 'mosaic/star.json' } : one,
  );
  expect(outcomes(importResults(null, file(4), { ...OPTIONS, known: renamed }))).toEqual(['Star 1 unknown']);
});

test('results that version 0.1 stored open whole, and importing their files again corrects them and doubles nothing', async () => {
  const stored = await readRun(readFileSync('tests/fixtures/imports/stored-by-0.1.sqlite'));
  const before = outcomes({ run: stored });
  const texts = ['us-dates', 'event-id', 'by-number', 'monday', 'time-is-duration'].map((name) =>
    sample(name).replaceAll('\na,', `\n${name},`),
  );
  const untouched = load([sample('o1')], stored).run!;
  expect(outcomes({ run: untouched })).toEqual([...before, 'Birdhouse 1 won']);
  expect(takeBack(untouched, 1, OPTIONS)!.imported!.imports).toEqual(stored.imported!.imports);

  const again = load(texts, stored, { ...collapse, known: swapped });
  expect(again.reports.map(({ status, attempts }) => status === 'refused' || attempts)).toEqual([
    0, 2, 0, 0, 0,
  ]);
  expect(outcomes(again)).toEqual(outcomes(load(texts, null, collapse)));
  const third = load(texts, await readRun(await databaseOf(again.run!)), collapse);
  expect(outcomes(third)).toEqual(outcomes(again));
});

test.each(['1001.0', '"1,001"', '1\u00a0001', '１００１'])('the id %s is player 1001', (id) => {
  const text = (one: string) => `${HEAD}${one},level_end,sun,won,1`;
  expect(load([text('1001'), text(id)]).reports[1]).toMatchObject({ status: 'duplicate', repeats: 1 });
});

test('a file that gives an earlier attempt the other result is refused', () => {
  const corrected = sample('o1').replace('won', 'lost');
  expect(load([sample('o1'), corrected]).reports[1]).toMatchObject({
    status: 'refused',
    message: expect.stringMatching(/the other result/),
  });
  expect(outcomes(load([sample('o1'), corrected], null, { overlap: 'new' }))).toHaveLength(2);
});

test('each player keeps only their own written answers', () => {
  const rows = Array.from({ length: 50 }, (_, i) => `p${i},questionnaire,,q${i},Words ${i}`);
  const { run } = load([`user_id,event,level,question,answer\n${rows.join('\n')}`]);
  expect(rowsOf(run!.imported!.answers)).toMatchObject(
    rows.map((_, i) => ({ player_id: i, question: `q${i}`, answer: `Words ${i}` })),
  );
  expect(rowsOf(run!.imported!.imports)[0].results).not.toContain('q1');
});
