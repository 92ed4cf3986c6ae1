import { cpSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, run } from '../app/cli/harness';
import { serve } from '../e2e/server';
import { addMoveLimit, blocksOf, WALKS } from './pages';

async function runCommands(page: string, cwd: string) {
  const commands = blocksOf(page, 'sh').flatMap((block) => block.match(/(?<=^levelwright )[^#\n]+/gm) ?? []);
  expect(commands, page).not.toEqual([]);
  for (const command of commands.map((line) => line.trim())) {
    if (command === 'open') {
      const editor = await serve(null, folderWith().path);
      await expect(fetch(editor.url).finally(editor.stop)).resolves.toMatchObject({ ok: true });
    } else {
      const { status, stdout, stderr } = run(cwd, command);
      expect(status, `${page}: ${command}\n${stdout}${stderr}`).toBe(0);
    }
  }
}

test('the README’s commands work', () => runCommands('README.md', folderWith().path));

test('the guide’s commands work, one walk after another', async () => {
  const home = folderWith({ 'returned/log.csv': 'player,level,won\n1,Clocking In,true\n' });
  const workspace = join(home.path, 'My levels');
  mkdirSync(workspace);
  cpSync('docs/guide/samples', home.path, { recursive: true });
  const [first, bringing, ...rest] = WALKS;
  for (const page of [first, bringing]) await runCommands(page, workspace);

  // What the walks do by hand, so that there is something to tune.
  addMoveLimit(workspace);
  const tuned = 'My levels/crates/first-delivery.json';
  home.write(tuned, { ...JSON.parse(home.read(tuned)), target: 0.3 });
  // A wider range of limits, and the starter's larger levels, would only make the test slower.
  const rules = 'My levels/games/crates.ts';
  home.write(rules, home.read(rules).replaceAll(': 99', ': 28'));
  const campaign = JSON.parse(home.read('My levels/crates/campaign.json'));
  for (const file of campaign.chapters[0].levels.splice(2)) rmSync(join(workspace, 'crates', file));
  home.write('My levels/crates/campaign.json', campaign);
  for (const page of rest) await runCommands(page, workspace);

  const shipped = 'my-game/Assets/Resources/Levels';
  expect(JSON.parse(home.read(`${shipped}/index.json`)).levels).toHaveLength(2 + 3 + 1);
  expect(JSON.parse(home.read(`${shipped}/crates/first-delivery.json`)).moves).toBeLessThan(28);
  expect(home.read('build/curling.txt')).toBe(readFileSync('docs/guide/samples/curling.txt', 'utf8'));
}, 180_000);
