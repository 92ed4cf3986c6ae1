import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mosaic } from '../../../shared/games/mosaic/game';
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
