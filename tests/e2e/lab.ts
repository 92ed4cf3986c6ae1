import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import Papa from 'papaparse';
import type { Editor } from './editor';
import { expect } from './fixture';

const RUN_MS = 45_000;

export async function openLab(editor: Editor, game: string, section = 'Simulation') {
  await editor.page.getByRole('navigation', { name: 'Game' }).getByRole('button', { name: game }).click();
  await editor.button('Lab').click();
  await editor.page.getByRole('navigation', { name: 'Lab' }).getByRole('button', { name: section }).click();
}

export async function type(editor: Editor, field: string, value: number) {
  await editor.field(field).fill(String(value));
  await editor.press('Enter');
}

/** Presses a button that starts the lab's work, and waits until that is over. */
export async function work(editor: Editor, button: string) {
  await editor.button(button).click();
  await expect(editor.page.getByRole('progressbar')).toBeHidden({ timeout: RUN_MS });
}

export const card = (editor: Editor, name: string) => editor.page.getByRole('region', { name, exact: true });

export function storedTable(editor: Editor, run: string, table: string) {
  const text = readFileSync(join(editor.folder, 'runs', run, `${table}.csv`), 'utf8');
  return Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
}

/** A card's table, as one record of the shown text for each row. */
export async function shownTable(within: Locator) {
  await expect(within).toBeVisible();
  if (!(await within.getByRole('table').isVisible()))
    await within.getByRole('button', { name: 'Table' }).click();
  const [head, ...rows] = await within
    .getByRole('table')
    .evaluate((table: HTMLTableElement) =>
      [...table.rows].map((row) => [...row.cells].map((cell) => cell.textContent)),
    );
  return rows.map((row) => Object.fromEntries(head.map((label, i) => [label, row[i]])));
}

/** What each bar measures on the chart's own printed axis, and where it is in the page. */
export async function drawnBars(chart: Locator) {
  await chart.scrollIntoViewIfNeeded();
  await expect(chart.locator('.bars rect').first()).toBeAttached();
  return chart.evaluate((element) => {
    const ticks = [...element.querySelectorAll<SVGTextElement>('[aria-label="y-axis tick label"] text')].map(
      (tick) => ({
        value: parseFloat(tick.textContent.replaceAll(',', '')),
        y: tick.transform.baseVal[0].matrix.f,
      }),
    );
    const perPixel = (ticks[1].value - ticks[0].value) / (ticks[0].y - ticks[1].y);
    return [...element.querySelectorAll<SVGRectElement>('.bars rect')].map((bar) => {
      const { x, width, bottom } = bar.getBoundingClientRect();
      return { value: bar.height.baseVal.value * perPixel, x: x + width / 2, y: bottom - 2 };
    });
  });
}

export async function expectBars(chart: Locator, cells: readonly string[]) {
  const figures = cells.filter((cell) => cell !== '–').map((cell) => parseFloat(cell.replaceAll(',', '')));
  const bars = await drawnBars(chart);
  expect(figures.some((figure) => figure > 0)).toBe(true);
  // A table rounds to a tenth, or above a hundred to a whole number.
  expect(bars.map(({ value }) => value)).toEqual(
    figures.map((figure) => expect.closeTo(figure, figure >= 100 ? -0.1 : 0.9)),
  );
}
