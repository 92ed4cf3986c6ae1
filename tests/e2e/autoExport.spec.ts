import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { collapseLevel, expect, test } from './fixture';

const LEGEND = ['# = Board', '. = Background', 'P = Player', 'S = Stone', 'O = Ring'];
const OPEN_ROW = '#..........#';
const HARD = [
  '############',
  '#P.........#',
  '#.S.S.S.S..#',
  OPEN_ROW,
  '#..O.O.O.O.#',
  OPEN_ROW,
  '#.S.S.S.S..#',
  OPEN_ROW,
  '#..O.O.O.O.#',
  OPEN_ROW,
  '############',
];

test('a long export on save shows that it runs, and can be switched off at once', async ({
  editor,
  page,
}) => {
  // Each differs in where the player starts, so that no answer serves two.
  const hard = Array.from({ length: 10 }, (_, i) => [
    `curling/${i}.json`,
    {
      game: 'curling',
      name: `Hard ${i}`,
      legend: LEGEND,
      map: HARD.with(1, `#${'P'.padStart(i + 1, '.').padEnd(10, '.')}#`),
    },
  ]);
  await editor.open({
    'collapse/easy.json': collapseLevel('Easy', ['RR'], { buttons: [{ color: 'R', count: 9 }] }),
    'games/curling.puzzlescript': readFileSync('docs/guide/samples/curling.txt', 'utf8'),
    ...Object.fromEntries(hard),
  });
  const running = page.getByText('Checking and exporting for your game…');
  const out = join(editor.folder, '../engine');
  const choose = async (button: string) => {
    await editor.command('Export on each save');
    await editor.field('Folder').fill(out);
    await editor.button(button).click();
    await expect(editor.dialog).toBeHidden();
  };
  await choose('Switch on');
  await expect(running).toBeVisible();
  await choose('Switch off');
  await expect(running).toBeHidden();
  await expect(editor.notices).not.toContainText(/export/i);
  expect(existsSync(out)).toBe(false);

  rmSync(join(editor.folder, 'curling'), { recursive: true });
  await choose('Switch on');
  await expect(editor.notices).toContainText('Exported for your game');
  expect(existsSync(join(out, 'collapse/easy.json'))).toBe(true);
  await expect(running).toBeHidden();
});
