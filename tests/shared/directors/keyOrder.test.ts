import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { canonicalJson } from '../../../shared/base/json';
import { readDirector } from '../../../shared/directors/file';
import { tableConfig } from '../../../shared/directors/remoteConfig';
import { rowsAsCells, sweep } from '../../../shared/directors/table';
import { withGroupsListed } from '../../../shared/directors/upgrade';
import { experimented, sample, simulated } from '../lab/engine';

const fixture = (name: string) => readFileSync(`tests/fixtures/directors-format-1/${name}`, 'utf8');
const sorted = (text: string) => canonicalJson(readDirector(text).document);
function tableOf(text: string) {
  const director = readDirector(text).director!;
  const { rows } = sweep(director);
  return { rows, cells: rowsAsCells(rows), config: tableConfig(director, rows) };
}

test.each([
  ['director.json', 0.1],
  ['director-keys-sorted.json', 0],
])('%s keeps its own order of steps once it is upgraded and sorted', (name, change) => {
  for (const text of [fixture(name), sorted(fixture(name))])
    expect(tableOf(text).config.change).toBeCloseTo(change, 12);
});

test('table rows, config keys and random draws are those that the release gave, and outlast a sort', () => {
  const text = fixture('unsorted.jsonc');
  const released = JSON.parse(fixture('unsorted-rows.json')).rows;
  const { cells, config } = tableOf(text);
  expect(cells).toEqual([
    Object.keys(released[0]),
    ...released.map((row) => Object.values(row).map((value) => expect.closeTo(value, 10))),
  ]);
  expect(Object.keys(config)).toEqual(Object.keys(JSON.parse(fixture('unsorted-config.json'))));
  expect(tableOf(sorted(text))).toEqual(tableOf(text));
});

test('the upgraded text has the upgraded fields, and every comment', () => {
  const text = fixture('unsorted.jsonc');
  const listed = withGroupsListed(text);
  expect(readDirector(listed)).toMatchObject({ document: readDirector(text).document, problems: [] });
  expect(readDirector(text).document!.inputs![0]).toMatchObject({ name: 'won', ownName: 'Victory' });
  const comments = /\/\/.*|\/\*.*?\*\//g;
  expect(listed.match(comments)).toEqual(text.match(comments));
  expect(withGroupsListed(listed)).toBe(listed);
});

function reversed(value: unknown) {
  return JSON.parse(JSON.stringify(value), (_key, item) =>
    item?.constructor === Object ? Object.fromEntries(Object.entries(item).reverse()) : item,
  );
}

test('no key order in a level, campaign, experiment or director changes a run', async () => {
  const files = {
    'mosaic/campaign.json': {
      chapters: [{ name: 'One', levels: ['sun.json', 'teapot.json'] }],
      population: { shares: { variable: 0.5, focused: 0.2, random: 0.3 }, patience: { min: 1, max: 3 } },
      economy: { win: 40, continuePrice: 5 },
    },
    'mosaic/sun.json': sample('mosaic/sun.json'),
    'mosaic/teapot.json': sample('mosaic/teapot.json'),
    'kind.json': readDirector(
      JSON.stringify({ outputs: { moveBonus: { value: '9 * random()' }, guidance: { value: 'random()' } } }),
    ).document!,
  };
  const experiment = {
    campaign: 'mosaic',
    players: 12,
    primary: { metric: 'finished' },
    arms: [
      { name: 'Z', changes: [{ kind: 'knob', name: 'moveBonus', value: 2 }] },
      { name: 'A', changes: [{ kind: 'director', file: 'kind.json' }] },
    ],
  };
  const { run } = await experimented(experiment, { files });
  expect((await experimented(reversed(experiment), { files: reversed(files) })).run).toEqual(run);
});

test.each([
  { population: { shares: { novice: 1, Novice: 0, casual: 1 } } },
  { economy: { undos: 1, UNDOS: 9 } },
])('%j is refused, since the later spelling would win', async (fields) => {
  const files = { 'balance/campaign.json': { ...sample('balance/campaign.json'), ...fields } };
  await expect(simulated('balance', { files })).rejects.toThrow(/"(novice|undos)" twice/);
});
