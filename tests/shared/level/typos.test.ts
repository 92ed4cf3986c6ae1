import { expect, test } from 'vitest';
import { collapse } from '../../../shared/games/collapse/playable';
import { typoFindings } from '../../../shared/level/typos';
import { IRON_SPAN, mobile } from './fixtures';

test.each([
  ['targt', 'target'],
  ['lesosn', 'lesson'],
  ['mowes', 'moves'],
  ['buttonss', 'buttons'],
  ['nmae', 'name'],
  ['rol', 'role'],
  ['Moves', 'moves'],
])('"%s" is a warning that names "%s" too', (typed, meant) => {
  const [finding, ...others] = typoFindings(collapse, { ...IRON_SPAN, [typed]: 1 });
  expect(finding).toMatchObject({ code: 'unknown-key', severity: 'warning', place: { fields: [[typed]] } });
  expect(finding.message).toMatch(new RegExp(`"${typed}".*"${meant}"`));
  expect(others).toEqual([]);
});

test.each(['id', 'author', 'date', 'tags', 'fame', 'rown', '$schema', 'constructor'])(
  '"%s" is taken as the user’s own',
  (key) => expect(typoFindings(collapse, { ...IRON_SPAN, [key]: 1 })).toEqual([]),
);

test('a three-letter key is not mistaken for its neighbours', () => {
  expect(typoFindings(mobile, { art: 'x' })).toEqual([]);
});

test('typos are found at any depth, but not inside unknown fields or the report', () => {
  const document = { arm: { arms: [{}, { hoks: [] }] }, mine: { hoks: [] }, report: { runz: 1 } };
  expect(typoFindings(mobile, document).map((finding) => finding.message)).toEqual([
    '"hoks" of "arms" entry 2 of "arm" is not a known field; did you mean "hooks"?',
  ]);
});
