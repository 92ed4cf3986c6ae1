import { readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { renameLevel, unusedName } from '../../renderer/features/library/manageLevels';
import { makeGame } from '../../renderer/features/newGame/makeGame';
import { workspaceStore } from '../../renderer/session/documents/workspace';
import { followGameFiles } from '../../renderer/session/ownGames';
import { folderWith } from '../app/fixtures';
import { projectWith } from './testSession';

test('a new game opens on its first level, and is still trusted after a restart', async () => {
  const project = projectWith();
  const { session, level } = await project.open();
  await makeGame(session, { name: 'Marble Run', from: 'tubes', trusting: [] });
  expect(level()).toMatchObject({ file: 'marble-run/first-pour.json', game: { title: 'Marble run' } });
  await expect(makeGame(session, { name: 'marble run', from: 'cars' })).rejects.toThrow('is there already');
  const again = await project.restart();
  expect((await again.session.api.call('games', {})).trusted).toBe(true);
});

test('other code in the workspace runs only once the user has agreed to that very file', async () => {
  const project = projectWith();
  const telltale = `process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(project.path('ran'))}, '');`;
  project.write('games/theirs.js', `${telltale}\nexport default { title: 'Theirs' };`);
  const { session, level } = await project.open();
  // As if the file had arrived after the dialog was opened.
  await makeGame(session, { name: 'one', from: 'lamps', trusting: [] });
  expect(workspaceStore(session).getState().game).toBe('one');
  expect([project.has('games/one.ts'), project.has('ran')]).toEqual([true, false]);
  await makeGame(session, { name: 'two', from: 'lamps', trusting: ['games/one.ts', 'games/theirs.js'] });
  expect([level().game?.id, project.has('ran')]).toEqual(['two', true]);
});

test('a PuzzleScript game opens with no trust, and follows its file', async () => {
  const project = projectWith();
  const { session, level } = await project.open();
  await makeGame(session, { name: 'Flock', from: 'puzzlescript' });
  expect(level()).toMatchObject({ file: 'flock/first-bark.json', game: { title: 'Flock' } });
  expect((await session.api.call('games', {})).trusted).toBe(false);
  const [file, { version }] = ['games/flock.puzzlescript', level().game!];
  const rules = readFileSync(project.path(file), 'utf8');
  const reloaded = async (text: string) => {
    project.write(file, text);
    await followGameFiles(session, [file]);
    return level().game!;
  };
  const repainted = rules.replace('title Flock', 'title Herd\n').replace('#5fa352', 'blue');
  expect(await reloaded(repainted)).toMatchObject({ title: 'Herd', version });
  expect((await reloaded(rules.replace('all Sheep', 'some Sheep'))).version).not.toBe(version);
});

test('nothing is written through a link that leads out of the workspace', async () => {
  const [project, outside] = [projectWith(), folderWith()];
  symlinkSync(outside.root, project.path('games'), 'junction');
  const { session } = await project.open();
  await expect(makeGame(session, { name: 'one', from: 'cars' })).rejects.toThrow('out of the workspace');
  expect(readdirSync(outside.root)).toEqual([]);
});

test('a new level’s number does not run into one that ends its name', async () => {
  const { session } = await projectWith().open();
  await makeGame(session, { name: 'Flock', from: 'puzzlescript' });
  await renameLevel(session, 'Level 1', false);
  expect(unusedName(session, 'Level 1')).toBe('Level 1 (2)');
  await renameLevel(session, 'Pen', false);
  expect(unusedName(session, 'Pen')).toBe('Pen 2');
});
