import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CsvError } from '../../shared/csv/csvTable';
import type { JsonObject } from '../../shared/base/json';
import { DirectorError } from '../../shared/directors/director';
import { directorOf, readDirector } from '../../shared/directors/file';
import { DirectorRun } from '../../shared/directors/run';
import { readSavedState } from '../../shared/directors/savedState';
import { readSignals } from '../../shared/directors/signals';
import { followSignals, rowsAsCells, sweep } from '../../shared/directors/table';
import { LONG_ENOUGH, Refused, damagedJson, damagedText, expectSound, fuzz } from './damage';
import { DIRECTOR, documentsIn } from './samples';

const SHIPPED = documentsIn('levels/directors');
const refusals = [DirectorError, CsvError];

function follow(run: DirectorRun) {
  const { inputs, outputs } = run.director;
  const signals = [0, 1, 0.5, 1].map((value) => Object.fromEntries(inputs.map(({ name }) => [name, value])));
  const { rows, findings } = followSignals(run, signals);
  expectSound([rowsAsCells(rows), findings, run.save()]);
  const strays = outputs.filter(
    ({ name, min, max }) => !(run.outputs[name] >= min && run.outputs[name] <= max),
  );
  expect(strays).toEqual([]);
}

function tryDirector(text: string) {
  const { director, problems, warnings } = readDirector(text);
  expectSound([problems, warnings]);
  if (!director) throw new Refused(problems[0].message);
  follow(new DirectorRun(director));
  const { rows, findings } = sweep(director);
  expectSound([rowsAsCells(rows), findings]);
}

test('a damaged director is refused, or keeps its outputs in range', LONG_ENOUGH, () =>
  fuzz(damagedJson(SHIPPED), { count: 300, refusals }, tryDirector),
);

test('a mistyped formula is refused, or gives a number', LONG_ENOUGH, () => {
  const { formula } = fc.letrec<{ formula: string }>((tie) => ({
    formula: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        'won',
        'speed',
        '0',
        '-1',
        '.5',
        '1e308',
        '1e999',
        'toString',
        '"a"',
        'true',
        '[1]',
        'won.x',
        '',
      ),
      fc
        .tuple(
          tie('formula'),
          fc.constantFrom(...'+ - * / % < >= == && || ** ^ = ?1: , ?'.split(' ')),
          tie('formula'),
        )
        .map((parts) => `(${parts.join(' ')})`),
      fc
        .tuple(
          fc.constantFrom(...'min abs round pow clamp lerp random mean sum trend valueOf ! -'.split(' ')),
          fc.array(tie('formula'), { maxLength: 3 }),
        )
        .map(([name, parts]) => `${name}(${parts.join()})`),
    ),
  }));
  const mistyped = damagedText([
    'won < 0.3 ? lerp(speed, 0, mean(won)) : -pow(2, trend(won)) % 3 + random()',
  ]);
  return fuzz(fc.oneof(formula, mistyped), { count: 400, refusals }, (value) =>
    tryDirector(JSON.stringify({ ...DIRECTOR, outputs: { result: { value } } })),
  );
});

test('a damaged saved state is refused, or is carried on from', LONG_ENOUGH, () => {
  const director = directorOf(DIRECTOR);
  const run = new DirectorRun(director);
  follow(run);
  return fuzz(damagedJson([run.save() as JsonObject]), { count: 150, refusals }, (text) =>
    follow(new DirectorRun(director, 1, readSavedState(text))),
  );
});

test('damaged signals are refused, or are followed', LONG_ENOUGH, () => {
  const director = directorOf(DIRECTOR);
  const samples = ['won,moves\n1,14\n0,18\n1,9\n', 'Monday\r\n\r\nMoves;Won\r\n"1,5";yes\r\n2;0\r\n'];
  return fuzz(damagedText(samples), { count: 300, refusals }, (text) => {
    const { rows, findings } = followSignals(new DirectorRun(director), readSignals(text, director));
    expectSound([rowsAsCells(rows), findings]);
  });
});
