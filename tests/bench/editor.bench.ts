import { draftMobile } from '../../shared/games/balance/draft';
import { layOut } from '../../renderer/games/balance/layout';
import { TARGET_LETTERS } from '../../shared/games/mosaic/level';
import type { Editor } from '../e2e/editor';
import { longTaskRow, pressUntil, timeSamples, waitRow, type Timings } from './pageTimings';
import type { Row } from './row';

interface Painted {
  rows: string[];
  spawnColors: number[];
}

const otherBlockColour = (letter: string) => (letter === 'R' ? '2' : '1');

/** A target outside the colour pool is an error, and the bots would not play. */
const otherPoolColour = (letter: string, { spawnColors }: Painted) =>
  String(spawnColors.find((color) => TARGET_LETTERS[color] !== letter)! + 1);

/** Recolours cells one by one, each time waiting for a figure, then scribbles across the whole grid. */
function painter(
  clicks: number,
  brushKey: (letter: string, level: Painted) => string,
  figure: keyof Timings,
) {
  return async (editor: Editor, level: Painted) => {
    const { rows } = level;
    const { mouse } = editor.page;
    const { x, y, scale } = await editor.view();
    const at = (column: number, row: number): [number, number] => [
      x + (column + 0.5) * scale,
      y + (row + 0.5) * scale,
    ];
    const cells = rows.flatMap((row, r) =>
      [...row].flatMap((letter, c) => (letter === '.' ? [] : [{ c, r, letter }])),
    );
    const count = Math.min(clicks, cells.length);
    for (let i = 0; i < count; i++) {
      const { c, r, letter } = cells[Math.floor((i * cells.length) / count)];
      await editor.press(brushKey(letter, level));
      await pressUntil(editor, at(c, r), figure);
    }
    const [right, bottom] = [rows[0].length - 1, rows.length - 1];
    await mouse.move(...at(0, 0));
    await mouse.down();
    for (const corner of [at(right, bottom), at(0, bottom), at(right, 0)])
      await mouse.move(...corner, { steps: 15 });
    await mouse.up();
    await editor.page.waitForTimeout(400);
  };
}

/** Adds or removes the hook at each position of the top arm that carries nothing, and undoes it. */
async function toggleHooks(editor: Editor, { arm }: { arm: { hooks: number[]; arms?: { hook: number }[] } }) {
  for (const hook of [-3, -2, -1, 1, 2, 3].filter((one) => !arm.arms?.some((sub) => sub.hook === one))) {
    const { x, y, scale } = await editor.view();
    const { unit } = layOut(draftMobile({ arm })!, { aspect: 1.5, fullBars: true }).arms.get('root')!;
    await pressUntil(editor, [x + hook * unit * scale, y + 0.2 * scale], 'answers');
    await editor.press('Ctrl+z');
    await editor.page.waitForTimeout(150);
  }
}

export async function run(): Promise<Row[]> {
  const collapse = await timeSamples('collapse', painter(12, otherBlockColour, 'answers'));
  const mosaic = await timeSamples('mosaic', painter(4, otherPoolColour, 'fullRuns'));
  const balance = await timeSamples('balance', toggleHooks);
  return [
    waitRow('collapse: painted cell to new count', collapse.answers, 100, collapse),
    longTaskRow('collapse', collapse),
    waitRow('mosaic: painted cell to first estimate', mosaic.firstEstimates, 250, mosaic),
    waitRow('mosaic: painted cell to all 3,000 games', mosaic.fullRuns, 1000, mosaic),
    longTaskRow('mosaic', mosaic),
    waitRow('balance: toggled hook to new count', balance.answers, 100, balance),
  ];
}
