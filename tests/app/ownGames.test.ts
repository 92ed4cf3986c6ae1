import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createHandler } from '../../app/api/handler';
import { gameModulePath } from '../../shared/api/gameProtocol';
import { TWO_CRATES } from '../shared/userGames/helpers';
import { POSIX, ROOT, folderWith, openWorkspace, workspaceWith } from './fixtures';

const CRATES = readFileSync(join(ROOT, 'tests/fixtures/released/games/crates.ts'), 'utf8');
const FILES = { 'games/crates.ts': CRATES, 'a.json': JSON.stringify({ ...TWO_CRATES, game: 'crates' }) };

test('code is served only while the workspace is trusted, and trust is kept outside it, for that folder alone', async () => {
  const { workspace, disk, home } = await workspaceWith(FILES);
  const handler = createHandler(workspace, disk.root);
  const get = (game: { id: string; version: number }) =>
    handler(new Request(`http://here/${gameModulePath(game)}`));
  const before = await workspace.games.refresh();
  expect(before).toEqual({
    trusted: false,
    unused: [],
    games: [{ id: 'crates', file: 'games/crates.ts', version: 0, trusted: false }],
  });
  expect((await get(before.games[0])).status).toBe(404);
  expect(await workspace.read(['a.json'])).toMatchObject([
    { document: null, findings: [{ code: 'skipped' }] },
  ]);

  const [game] = (await workspace.games.refresh(true)).games;
  const response = await get(game);
  expect(response.headers.get('content-type')).toContain('text/javascript');
  expect(response.headers.get('content-security-policy')).not.toContain("'unsafe-eval'");
  expect(await response.text()).toMatch(/^(?!.*satisfies).*export default/s);
  expect(disk.files()).toEqual(['a.json', 'games/crates.ts']);
  expect(await (await openWorkspace(disk.root, home.root)).read(['a.json'])).toMatchObject([
    { game: 'crates' },
  ]);
  expect((await (await openWorkspace(folderWith(FILES).root, home.root)).games.refresh()).trusted).toBe(
    false,
  );

  await workspace.games.refresh(false);
  expect((await get(game)).status).toBe(404);
});

test('a level can still be saved after its game file has broken or gone', async () => {
  const { workspace, disk, revision } = await workspaceWith(FILES);
  await workspace.games.refresh(true);
  for (const [name, spoil] of Object.entries({
    'line 1': () => disk.write('games/crates.ts', 'export default {'),
    deleted: () => rmSync(disk.path('games/crates.ts')),
  })) {
    spoil();
    expect((await workspace.games.refresh()).games[0].problem).toContain(name);
    await workspace.save('a.json', { ...TWO_CRATES, game: 'crates', name }, await revision('a.json'));
    expect(JSON.parse(disk.text('a.json')).name).toBe(name);
  }
});

test('an endless loop outside the functions is stopped', async () => {
  const { workspace } = await workspaceWith({ 'games/spin.js': 'for (;;);' });
  expect((await workspace.games.refresh(true)).games[0].problem).toContain(
    'the code outside its functions did not finish',
  );
});

test('files that cannot be games say why, and other files are passed over', async () => {
  const { workspace, disk } = await workspaceWith({
    'games/mosaic.ts': CRATES,
    'games/two.js': CRATES,
    'games/Two.ts': CRATES,
    'games/levelwright.d.ts': '',
    'games/notes.txt': '',
  });
  if (POSIX) symlinkSync(folderWith(FILES).path('games/crates.ts'), disk.path('games/way-out.ts'));
  const { games, unused } = await workspace.games.refresh(true);
  expect(unused).toEqual([expect.stringContaining('"mosaic" is a built-in game')]);
  expect(games.map(({ problem }) => problem)).toEqual([
    expect.stringContaining('are both the game "two"'),
    ...(POSIX ? [expect.stringContaining('leads out of the workspace')] : []),
  ]);
});
