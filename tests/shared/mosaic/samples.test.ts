import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mosaic } from '../../../shared/games/mosaic/playable';
import { parsed } from './helpers';

const folder = new URL('../../../levels/mosaic/', import.meta.url);
const read = (file: string) => JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
const files: string[] = read('campaign.json').chapters.flatMap(({ levels }: { levels: string[] }) => levels);

test('the campaign lists every sample once', () => {
  expect([...files, 'campaign.json'].sort()).toEqual(readdirSync(folder).sort());
});

test.each(['tools', 'clay', 'double clay', 'cage', 'moss'])('%s is first met in a tutorial', (mechanic) => {
  expect(files.map(read).find((sample) => mosaic.mechanics(parsed(sample)).includes(mechanic))?.role).toBe(
    'tutorial',
  );
});

test('every level has a target and a lesson of its own', () => {
  const samples = files.map(read);
  expect(samples.filter(({ target, lesson }) => !(target > 0 && lesson))).toEqual([]);
  expect(new Set(samples.map(({ lesson }) => lesson)).size).toBe(samples.length);
});

test('each chapter opens with a tutorial and ends with a finale', () => {
  for (const { levels } of read('campaign.json').chapters) {
    expect([levels[0], levels.at(-1)].map((file) => read(file).role)).toEqual(['tutorial', 'finale']);
  }
});
