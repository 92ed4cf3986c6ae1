import type { Editor } from '../e2e/editor';
import { longTaskRow, pressUntil, timeSamples, waitRow, type Timings } from './pageTimings';
import type { Row } from './row';

/** Recolours cells one by one, each time waiting for a figure, then scribbles across the whole grid. */
function painter(clicks: number, firstLetter: string, figure: keyof Timings) {
  return async (editor: Editor, { rows }: { rows: string[] }) => {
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
      await editor.press(letter === firstLetter ? '2' : '1');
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

export async function run(): Promise<Row[]> {
  const collapse = await timeSamples('collapse', painter(12, 'R', 'answers'));
  const mosaic = await timeSamples('mosaic', painter(4, 'T', 'fullRuns'));
  return [
    waitRow('collapse: painted cell to new count', collapse.answers, 100, collapse),
    longTaskRow('collapse', collapse),
    waitRow('mosaic: painted cell to first estimate', mosaic.firstEstimates, 250, mosaic),
    waitRow('mosaic: painted cell to all 3,000 games', mosaic.fullRuns, 1000, mosaic),
    longTaskRow('mosaic', mosaic),
  ];
}
