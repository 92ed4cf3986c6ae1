import { expect, test } from 'vitest';
import type { JsonObject } from '../../../shared/base/json';
import {
  insertLevel,
  placeOf,
  readCampaign,
  removeLevel,
  renameLevel,
  writeCampaign,
} from '../../../shared/level/campaign';

const CAMPAIGN = {
  format: 1,
  economy: { coins: 20 },
  chapters: [
    { name: 'One', levels: ['a.json', './b.json'], music: 'harp' },
    { name: 'Two', levels: ['c.json', 'a.json'] },
  ],
};
const order = (document: JsonObject) =>
  readCampaign(writeCampaign(document)).chapters.map((chapter) => chapter.levels.join(' '));

test('a campaign is read as tolerantly as a level', () => {
  const text =
    '\uFEFF{"Format": "1", "game": "Collapse", // mine\n"CHAPTERS": [{"Levels": [" old\\\\a.json",],},]}';
  expect(readCampaign(text)).toMatchObject({
    game: 'collapse',
    name: '',
    chapters: [{ name: 'Chapter 1', levels: ['old/a.json'] }],
  });
});

test.each([
  ['{"format": 2}', /newer version/],
  ['{"chapter": []}', /"chapters" is missing; it must be a list/],
  [
    '{"chapters": [{"levels": ["a.json", 3]}]}',
    /"levels" entry 2 of "chapters" entry 1 is 3; it must be a file name/,
  ],
  ['{"chapters": [}', /Line 1, column 15/],
])('%s has a problem and no document', (text, problem) => {
  expect(readCampaign(text)).toMatchObject({
    document: null,
    chapters: [],
    problem: expect.stringMatching(problem),
  });
});

test('edits reach every listing of a level, however it is spelt', () => {
  expect(order(removeLevel(CAMPAIGN, 'a.json'))).toEqual(['b.json', 'c.json']);
  expect(order(renameLevel(CAMPAIGN, 'b.json', 'z.json'))).toEqual(['a.json z.json', 'c.json a.json']);
  expect(removeLevel(CAMPAIGN, 'other.json')).toBe(CAMPAIGN);
});

test('a removed level goes back to its place, and unknown fields are kept throughout', () => {
  const restored = insertLevel(removeLevel(CAMPAIGN, 'c.json'), 'c.json', placeOf(CAMPAIGN, 'c.json')!);
  expect(JSON.parse(writeCampaign(restored))).toEqual(CAMPAIGN);
});

test('a place that is gone becomes the end of the campaign', () => {
  expect(order(insertLevel(CAMPAIGN, 'n.json', { chapter: 5, index: 0 }))[1]).toBe('c.json a.json n.json');
  expect(order(insertLevel({ chapters: [] }, 'n.json', { chapter: 1, index: 3 }))).toEqual(['n.json']);
});

test.each([' Mosaic ', 'ｍｏｓａｉｃ'])('the game %j is read as a level reads it', (game) => {
  expect(readCampaign(JSON.stringify({ ...CAMPAIGN, game })).game).toBe('mosaic');
});
