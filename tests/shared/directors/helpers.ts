import { readFileSync } from 'node:fs';
import { checkDirector, directorOf, readDirector } from '../../../shared/directors/file';
import { DirectorRun } from '../../../shared/directors/run';
import { flatRow, followSignals } from '../../../shared/directors/table';

export const shippedText = (file) => readFileSync(`levels/directors/${file}`, 'utf8');
export const shippedDocument = (name) => readDirector(shippedText(`${name}.json`)).document;
export const shipped = (name) => directorOf(shippedDocument(name));

export const follow = (director, signals, seed = 1) =>
  followSignals(new DirectorRun(director, seed), signals).rows.map(flatRow);

export const withFormula = (value) => ({ inputs: { x: {} }, params: { p: 2 }, outputs: { y: { value } } });
export const problemsOf = (fields) =>
  checkDirector(fields)
    .problems.map(({ message }) => message)
    .join('\n');
export const repeat = (count, row) => Array.from({ length: count }, () => row);
