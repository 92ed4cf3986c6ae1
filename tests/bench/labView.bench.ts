import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { timeCommand } from './command';
import { framesDuring, idleFrame, inEditor, percentile } from './inEditor';
import type { Row } from './row';

const LONGEST_PAUSE_MS = 200;
const PATIENCE = { timeout: 600_000 };

/** The default simulation of the shipped mosaic campaign. The baselines are the command, and a frame of the idle page. */
export function run(): Promise<Row[]> {
  return inEditor(async (editor, scratch) => {
    const { page } = editor;
    cpSync('levels/mosaic', editor.folder, { recursive: true });
    const command = timeCommand(scratch, [
      'simulate',
      editor.folder,
      '--players',
      '4000',
      '--out',
      join(scratch, 'run'),
    ]);
    await editor.open();
    await page.locator('[data-waiting="0"]').waitFor({ state: 'attached', ...PATIENCE });
    await editor.button('Lab').click();
    await editor.button('Simulate').waitFor();
    const idle = await idleFrame(page);
    let ms = 0;
    const busy = await framesDuring(page, async () => {
      const start = performance.now();
      await editor.button('Simulate').click();
      await page.waitForFunction(() => document.querySelector('.bars'), null, { polling: 50, ...PATIENCE });
      await editor.frames();
      ms = performance.now() - start;
    });
    const [p99, longest] = [percentile(busy, 0.99), percentile(busy, 1)];
    return [
      {
        name: 'mosaic, 4,000 players: Simulate to charts, against the command',
        result: `${(ms / 1000).toFixed(1)} s, ${(command.ms / 1000).toFixed(1)} s = ${(ms / command.ms).toFixed(2)}×`,
        goal: { text: 'at most 1.2×', met: ms <= 1.2 * command.ms },
      },
      {
        name: 'Time between frames meanwhile',
        result: `p99 ${p99.toFixed(0)} ms, longest ${longest.toFixed(0)} ms = ${(longest / idle).toFixed(1)} idle frames`,
        goal: { text: `never over ${LONGEST_PAUSE_MS} ms`, met: longest <= LONGEST_PAUSE_MS },
      },
    ];
  });
}
