import { expect, test } from 'vitest';
import { matching } from '../../renderer/pages/editor/matching';

const found = (query: string, ...labels: string[]) =>
  matching(
    labels.map((label) => ({
      label: label.replace(/^[*-]/, ''),
      isElsewhere: label[0] === '*',
      enabled: label[0] !== '-',
    })),
    query,
  ).map(({ label }) => label);

test('the finder puts an exact match first, then the shown game, then what starts with the query', () => {
  expect(found(' duck', '*Duckling', 'Rubber duck', 'Goose', 'Duck pond', '*Duck')).toEqual([
    'Duck',
    'Duck pond',
    'Rubber duck',
    'Duckling',
  ]);
  expect(found('rename', 'Rename chapter', 'Rename…')).toEqual(['Rename…', 'Rename chapter']);
  expect(found('copy', '-Copy', '*Copycat')).toEqual(['Copycat', 'Copy']);
});
