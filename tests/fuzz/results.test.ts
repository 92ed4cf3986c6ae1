import { expect, test } from 'vitest';
import type { JsonObject } from '../../shared/base/json';
import { databaseOf, readRun } from '../../shared/lab/files/database';
import { mainTables } from '../../shared/lab/files/imported';
import { rowsOf } from '../../shared/lab/table';
import { importResults } from '../../shared/studies/people/importResults';
import { knownLevels } from '../../shared/studies/people/knownLevels';
import { DEFAULT_QUESTIONS } from '../../shared/level/questions';
import { readQuestions } from '../../shared/studies/questionsFile';
import { SAMPLES } from '../shared/lab/engine';
import { bundleOf, filesIn, simulatedResults } from '../shared/studies/simulatedResults';
import { LONG_ENOUGH, Refused, damagedBytes, damagedJson, expectSound, fuzz } from './damage';
import { ANY_JSON, ANY_TABLE } from './savings';
import { shown } from './shown';

const LEVELS = ['balance/first-light.json', 'collapse/torii.json'];
const known = await knownLevels(filesIn(SAMPLES), LEVELS, []);
const answers = { [DEFAULT_QUESTIONS[0].id]: 7 };
const RESULTS = (await simulatedResults(await bundleOf(SAMPLES, LEVELS), 1, { answers })) as JsonObject;
const EVENTS = `player_id,event,level,attempt,result,progress,duration,amount,question,answer
p1,level_start,torii,1,,,,,,
p1,level_end,torii,1,lost,0.5,12.5,,,
p1,level_start,torii,2,,,,,,
p1,currency_earned,torii,2,,,,10,,
p1,level_end,torii,2,won,1,9,,,
p1,questionnaire,,,,,,,skill,7
p2,level_start,first-light,1,,,,,,
`;

const options = { known, date: '2026-01-01' };

function imported(file: string, content: string | Uint8Array) {
  const incoming = { file, bytes: Buffer.from(content) };
  const { run, reports } = importResults(null, [incoming], options);
  if (!run) throw new Refused(reports[0].message);
  expectSound(reports);
  return { run, incoming };
}

/** What is taken must open again, and count once. */
async function kept(file: string, content: string | Uint8Array) {
  const { run, incoming } = imported(file, content);
  const stored = await readRun(await databaseOf(run));
  expectSound(shown({ ...stored, tables: mainTables(stored) }));
  expect(importResults(stored, [incoming], options).reports[0].status).toBe('duplicate');
}

test('damaged results are refused, or are kept', LONG_ENOUGH, () =>
  fuzz(damagedJson([RESULTS]), { count: 150 }, (text) => kept('results.json', text)),
);

test('a damaged table of events is refused, or is kept', LONG_ENOUGH, () =>
  fuzz(damagedBytes([EVENTS]), { count: 100 }, (bytes) => kept('events.csv', bytes)),
);

const ANALYTICS = ['level_start', 'level_end', 'level_start', 'level_end'].map((name, i) => ({
  event_timestamp: `177348240${i}000000`,
  event_name: name,
  user_pseudo_id: '5f0c1e7a9b3d4c62a8e41d7b90f3c5e2',
  app_info: {
    id: 'com.example.lanterngarden',
    firebase_app_id: '1:123456789012:android:0a1b2c3d4e5f6a7b8c9d',
  },
  event_params: [
    { key: 'level_name', value: { string_value: 'torii' } },
    ...(i % 2 ? [{ key: 'success', value: { int_value: `${i >> 1}` } }] : []),
  ],
}));

test('damaged events from BigQuery are refused, or are kept', LONG_ENOUGH, async () => {
  const lines = (events: unknown) =>
    [events]
      .flat()
      .map((one) => JSON.stringify(one))
      .join('\n');
  await fuzz(damagedBytes([lines(ANALYTICS)]), { count: 80 }, (bytes) => kept('events.jsonl', bytes));
  await fuzz(damagedJson([ANALYTICS[1]]), { count: 40 }, (text) =>
    kept('events.jsonl', `${lines(ANALYTICS[0])}\n${text.replaceAll('\n', '')}`),
  );
});

test('a damaged questionnaire is refused, or is read', LONG_ENOUGH, () =>
  fuzz(damagedJson([{ format: 1, questions: DEFAULT_QUESTIONS }]), { count: 150 }, (text) => {
    const read = readQuestions(text);
    if (read.problem !== undefined) throw new Refused(read.problem);
    expectSound(read);
    expect(new Set(read.questions.map(({ id }) => id)).size).toBe(read.questions.length);
  }),
);

test('a field of the wrong type is named in plain words', () => {
  const events = [{ id: 1, at: '', type: 'questionnaire', answers: 7 }];
  expect(() => imported('results.json', JSON.stringify({ ...RESULTS, events }))).toThrow(
    '"answers" of "events" entry 1 is 7; it must be a group of fields in { }.',
  );
});

const attemptsIn = (file: string, content: string | Uint8Array) =>
  rowsOf(imported(file, content).run.imported!.attempts);

// Nobody types a results file, but an editor or a mail program may save it again.
test.each(['a byte-order mark', 'UTF-16', 'CRLF', 'comments', 'trailing commas'])(
  'results read the same with %s',
  (name) => {
    const clean = JSON.stringify(RESULTS, null, 2);
    expect(attemptsIn('results.json', ANY_JSON[name](clean))).toEqual(attemptsIn('results.json', clean));
  },
);

test.each(Object.entries(ANY_TABLE))('events read the same with %s', (_name, save) => {
  expect(attemptsIn('events.csv', save(EVENTS))).toMatchObject([
    { attempt_no: 1, won: 0, progress: 0.5, duration: 12.5 },
    { attempt_no: 2, won: 1, earned: 10 },
    { attempt_no: 1, won: null },
  ]);
});
