// From a real press or move of the mouse to the new figure, on sample levels. The baseline is a frame of the idle page.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { layOut } from '../../renderer/games/balance/layout';
import { draftMobile } from '../../shared/games/balance/draft';
import { TARGET_LETTERS } from '../../shared/games/mosaic/level';
import type { Editor } from '../e2e/editor';
import { copyStarter, idleFrame, inEditor, openTrusted, percentile } from './inEditor';
import { longTasksDuring, timeEdit, type Figure, type Waits } from './pageTimings';
import type { Row } from './row';

/** How long the pointer is on a place before the press. A quick hand takes this long. */
const REST_MS = 100;
const STARTERS = ['crates', 'cars'];

/** In the level's units. */
type Point = readonly [number, number];

interface Edit {
  /** Chooses the brush. */
  readonly key?: string;
  readonly at: Point;
  /** Where the stroke goes on to, once the press has its answer. */
  readonly next?: Point;
}

interface Timings {
  readonly clicks: Waits[];
  readonly strokes: Waits[];
  readonly longTasks: number[];
  readonly frame: number;
}

function spread<T>(all: readonly T[], most: number): T[] {
  const count = Math.min(most, all.length);
  return Array.from({ length: count }, (_, i) => all[Math.floor((i * all.length) / count)]);
}

function cellsOf(rows: readonly string[]) {
  return rows.flatMap((row, y) =>
    [...row].map((letter, x) => ({ letter, x, y, at: [x + 0.5, y + 0.5] as const })),
  );
}

/** Strokes of the first brush over two cells that it changes. */
function strokes(rows: readonly string[], changes: RegExp, count: number): Edit[] {
  const starts = cellsOf(rows).filter(
    ({ letter, x, y }) => changes.test(letter) && changes.test(rows[y][x + 1] ?? ''),
  );
  return spread(starts, count).map(({ at }) => ({ key: '1', at, next: [at[0] + 1, at[1]] }));
}

/** A target outside the colour pool is an error, and the bots would not play. */
function recolourings({ rows, spawnColors }: { rows: string[]; spawnColors: number[] }): Edit[] {
  const targets = cellsOf(rows).filter(({ letter }) => letter !== '.');
  const otherThan = (letter: string) => spawnColors.find((color) => TARGET_LETTERS[color] !== letter)!;
  return spread(targets, 4).map(({ letter, at }) => ({ key: String(otherThan(letter) + 1), at }));
}

/** Adds or removes the hook at each position of the top arm that carries nothing. */
function hookToggles({ arm }: { arm: { hooks: number[]; arms?: { hook: number }[] } }): Edit[] {
  const { unit } = layOut(draftMobile({ arm })!, { aspect: 1.5, fullBars: true }).arms.get('root')!;
  const free = [-3, -2, -1, 1, 2, 3].filter((one) => !arm.arms?.some((sub) => sub.hook === one));
  return spread(free, 4).map((hook) => ({ at: [hook * unit, 0.2] }));
}

/** Each edit is undone, so no two leave the same level, and no answer is one that was shown before. */
async function makeEdit(editor: Editor, { key, at, next }: Edit, figures: Figure[], timings: Timings) {
  const { page } = editor;
  const { x, y, scale } = await editor.view();
  const moveTo = ([across, down]: Point) => page.mouse.move(x + across * scale, y + down * scale);
  if (key) await editor.press(key);
  const click = async () => {
    await moveTo(at);
    // The press falls anywhere between two frames.
    await page.waitForTimeout(REST_MS + ((timings.clicks.length * 7) % 17));
    await page.mouse.down();
  };
  timings.clicks.push(await timeEdit(page, figures, click));
  if (next) timings.strokes.push(await timeEdit(page, figures, () => moveTo(next)));
  await page.mouse.up();
  await editor.press('Ctrl+z');
  await page.locator('[aria-label="Solver result"][aria-busy=false]').waitFor();
}

function timeGame<Level>(game: string, editsOf: (level: Level) => Edit[], figures: Figure[] = ['count']) {
  return inEditor(async (editor, scratch): Promise<Timings> => {
    const { page } = editor;
    if (STARTERS.includes(game)) {
      copyStarter(editor, scratch, game);
      await openTrusted(editor);
    } else {
      cpSync(join('tests/fixtures/samples', game), join(editor.folder, game), { recursive: true });
      await editor.open();
    }
    const timings: Timings = { clicks: [], strokes: [], longTasks: [], frame: await idleFrame(page) };
    for (const file of readdirSync(join(editor.folder, game)).filter((name) => name !== 'campaign.json')) {
      const level = editor.json(join(game, file));
      await editor.row(level.name).click();
      await editor.headline.waitFor();
      await page.waitForTimeout(300);
      const edit = async () => {
        for (const one of editsOf(level)) await makeEdit(editor, one, figures, timings);
      };
      timings.longTasks.push(...(await longTasksDuring(page, edit)));
    }
    return timings;
  });
}

type Goal = (median: number, p95: number, frame: number) => Row['goal'];

const WITHIN_A_FRAME: Goal = (median, p95, frame) => ({
  text: 'median within one frame, p95 within two',
  met: median <= frame && p95 <= 2 * frame,
});
const FIRST_ESTIMATE: Goal = (median) => ({ text: 'median within 50 ms', met: median <= 50 });
const ALL_RUNS: Goal = (_, p95) => ({ text: 'p95 within 200 ms', met: p95 <= 200 });

function waitRow(name: string, all: readonly Waits[], figure: Figure, frame: number, goal?: Goal): Row {
  const waits = all.map((one) => one[figure]!);
  const [median, p95] = [percentile(waits, 0.5), percentile(waits, 0.95)];
  const frames = `${(median / frame).toFixed(1)} and ${(p95 / frame).toFixed(1)} frames of ${frame.toFixed(1)} ms`;
  return {
    name: `${name}, ${waits.length} edits`,
    result: `median ${median.toFixed(0)} ms, p95 ${p95.toFixed(0)} ms = ${frames}`,
    goal: goal?.(median, p95, frame),
  };
}

function longTaskRow(game: string, { longTasks }: Timings): Row {
  return {
    name: `${game}: main-thread tasks over 50 ms`,
    result:
      longTasks.length === 0 ? '0' : `${longTasks.length}, longest ${Math.max(...longTasks).toFixed(0)} ms`,
    goal: { text: 'none', met: longTasks.length === 0 },
  };
}

async function countRows<Level>(game: string, editsOf: (level: Level) => Edit[]): Promise<Row[]> {
  const timings = await timeGame(game, editsOf);
  const { clicks, strokes, frame } = timings;
  return [
    waitRow(`${game}: click to new count`, clicks, 'count', frame, WITHIN_A_FRAME),
    // The solver cannot know these cells beforehand, so the count comes a frame after the paint at the soonest.
    ...(strokes.length > 0
      ? [waitRow(`${game}: next cell of a stroke to new count`, strokes, 'count', frame)]
      : []),
    longTaskRow(game, timings),
  ];
}

async function mosaicRows(): Promise<Row[]> {
  const timings = await timeGame('mosaic', recolourings, ['firstEstimate', 'allRuns']);
  const { clicks, frame } = timings;
  return [
    waitRow('mosaic: click to first estimate', clicks, 'firstEstimate', frame, FIRST_ESTIMATE),
    waitRow('mosaic: click to all 3,000 games', clicks, 'allRuns', frame, ALL_RUNS),
    longTaskRow('mosaic', timings),
  ];
}

type Layers = Record<string, string[]>;

export async function run(): Promise<Row[]> {
  return [
    ...(await countRows('collapse', ({ rows }: Layers) => strokes(rows, /[^.R]/, 4))),
    ...(await countRows('balance', hookToggles)),
    ...(await countRows('crates', ({ floor }: Layers) => strokes(floor, /\./, 6))),
    ...(await countRows('cars', ({ ground }: Layers) => strokes(ground, /\./, 6))),
    ...(await mosaicRows()),
  ];
}
