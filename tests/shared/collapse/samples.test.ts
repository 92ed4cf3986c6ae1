import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { finish } from '../../../shared/base/job';
import { matters } from '../../../shared/games/collapse/fillCosts';
import { collapse } from '../../../shared/games/collapse/playable';
import { solveLevel } from '../../../shared/games/collapse/solver';
import { parsed } from './helpers';

// Findings, reports, targets, twins and untaught mechanics are left to `check levels --strict`.
const folder = new URL('../../../levels/collapse/', import.meta.url);
const read = (file: string) => JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
const chapters: string[][] = read('campaign.json').chapters.map(({ levels }) => levels);

test('the campaign lists every sample once', () => {
  expect([...chapters.flat(), 'campaign.json'].sort()).toEqual(readdirSync(folder).sort());
});

test.each(
  [undefined, 'steel', 'chameleon', 'anchor', 'two-tone'].map((mechanic, i) => [i + 1, mechanic] as const),
)(
  'chapter %i runs from two tutorials to a finale, and its special blocks change which orders win',
  (chapter, mechanic) => {
    const documents = chapters[chapter - 1].map(read);
    expect(documents.map(({ role }) => role).join(' ')).toMatch(/^tutorial tutorial( \w+){7} finale$/);
    for (const document of documents) {
      expect(document).toMatchObject({ lesson: expect.any(String), target: expect.any(Number) });
      const level = parsed(document);
      const solution = finish(solveLevel(level));
      const used = collapse.mechanics(level);
      expect(
        used.filter((one) => matters(one, solution)),
        document.name,
      ).toEqual(used);
      if (mechanic) expect(used, document.name).toContain(mechanic);
      else expect(used, document.name).toEqual([]);
    }
  },
);

test('steel that only a button ever meets does not matter', () => {
  const post = { moves: 1, buttons: [{ color: 'R', count: 2 }], rows: ['B', 'R', 'R'] };
  const steelMatters = (kinds: string[]) => matters('steel', finish(solveLevel(parsed({ ...post, kinds }))));
  expect(steelMatters(['.', '.', 'S'])).toBe(false);
  expect(steelMatters(['S', '.', '.'])).toBe(true);
});
