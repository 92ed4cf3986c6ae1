import { expect, test, vi } from 'vitest';
import { stackClipboard } from '../../renderer/board/stacks/clipboard';
import { stackStore } from '../../renderer/board/stacks/stackState';
import { mobileClipboard } from '../../renderer/games/balance/edit/clipboard';
import { toolsStore } from '../../renderer/games/balance/edit/tools';
import { keysOf } from '../../renderer/session/actions/bindings';
import { goToStep } from '../../renderer/session/documents/editing';
import { prefer } from '../../renderer/session/preferences';
import { openOwnLevel } from '../renderer/ownLevel';
import { tubes } from '../shared/userGames/smallGames';
import { collapseLevel, eventually, projectWith } from './testSession';

vi.stubGlobal('Path2D', class {});
const { actionById } = await import('../../renderer/pages/editor/menus');
const { menuModels } = await import('../../renderer/pages/editor/nativeMenus');
const { clashesOf, describeClash, rebind, reboundActions, refusalOf, resetAllKeys } =
  await import('../../renderer/pages/editor/rebinding');

test('the history goes back and forward by any number of steps', async () => {
  const { session, paint, level } = await projectWith({ 'a.json': collapseLevel('A', ['...']) }).open();
  for (const row of ['R..', 'RB.', 'RBY']) paint(row);
  const rowAt = (step: number) => (goToStep(session, step), level().draft!.rows);
  expect([1, 3, 0, 2, Infinity, -Infinity, 1].flatMap(rowAt)).toEqual([
    'R..',
    'RBY',
    '...',
    'RB.',
    'RBY',
    '...',
    'R..',
  ]);
  paint('YYY');
  expect([level().history.undo.length, level().history.redo]).toEqual([2, []]);
});

test('a shortcut names its clashes in every game, reaches the shell, outlasts a restart and is reset', async () => {
  const project = projectWith({ 'a.json': collapseLevel('A', ['...']) });
  let { session } = await project.open();
  const action = (id: string) => actionById(session, id)!;
  const keys = (id: string) => keysOf(session, action(id));
  const clashes = (id: string, chord: string) =>
    clashesOf(session, action(id), [chord]).map((clash) => describeClash(session, clash));
  expect(clashes('save', 'A')).toEqual(['A is the key of “Sub-arm” in Balance.']);
  expect(clashes('fill', 'A')).toEqual([]);
  expect(clashes('fill', 'M')).toEqual(['M is the key of “Select”.']);
  expect(clashes('restart', 'B')).toEqual([]);
  for (const [id, chord] of [
    ['fill', 'Mod+W'],
    ['fill', 'Mod+C'],
    ['fill', '1'],
    ['fill', undefined],
    ['restart', 'H'],
  ])
    expect(refusalOf(session, action(id!), chord), chord).toMatch(/press/i);
  expect(refusalOf(session, action('fill'), 'Mod+,')).toBeUndefined();

  prefer(session, { 'keys line': ['Hyper+L'], 'keys cancel': ['K'] });
  rebind(session, action('fill'), ['M']);
  rebind(session, action('save'), ['Mod+ArrowLeft']);
  await eventually(() => session.api.call('preferences', {})).toHaveProperty(['keys save']);
  ({ session } = await project.restart());
  expect(['fill', 'select', 'line', 'cancel'].map(keys)).toEqual([['M'], ['R'], ['L'], ['Escape']]);
  vi.stubGlobal('document', {});
  expect(menuModels(session)[0].groups[0][0]).toMatchObject({ id: 'save', accelerator: 'CmdOrCtrl+Left' });
  resetAllKeys(session);
  expect([keys('select'), reboundActions(session)]).toEqual([['M', 'R'], []]);
});

test('arms, weights and pieces are cut, copied and pasted, each in one step', async () => {
  const sub = { hooks: [-1, 1], wind: 2, mine: 'kept' };
  const arm = { hooks: [-2, -1, 2], fixed: [{ hook: -1, weight: 4 }], arms: [{ hook: 2, ...sub }] };
  const { session, level, notices } = await projectWith({
    'a.json': { format: 1, game: 'balance', name: 'A', arm, tray: [{ weight: 1 }] },
  }).open();
  const at = (id: string, hook: number) => (
    toolsStore(session).setState({ cursor: { arm: id, hook } }),
    session
  );
  const { text, cut, paste } = mobileClipboard;
  const [whole, copied] = [text(at('root', 0))!, text(at('root', 2))!];
  expect([JSON.parse(copied), text(at('root', -1)), text(at('root', 3))]).toEqual([sub, '4', undefined]);
  cut(at('root/2', 0));
  paste(at('root', -3), copied);
  paste(at('root/-3', 1), ' 4\r\n');
  expect(level().draft!.arm).toMatchObject({ arms: [{ ...sub, hook: -3, fixed: [{ hook: 1, weight: 4 }] }] });
  for (const [bad, why] of [
    ['RRB', 'holds no arm'],
    ['{"hooks":[7]}', 'is 7'],
    [whole, 'at most 3 arms deep'],
  ]) {
    paste(at('root/-3', -1), bad);
    expect(notices()).toContain(why);
  }
  paste(at('root', 0), whole);
  expect([level().draft!.arm, level().history.undo.length]).toEqual([arm, 4]);

  paste(session, '{"weight":3,"color":"red"}');
  toolsStore(session).setState({ piece: 0 });
  expect(text(session)).toBe('{"weight":1}');
  cut(session);
  expect(level().draft).toMatchObject({ arm, tray: [{ weight: 3, color: 'red' }] });
});

test('stacks are cut, copied and pasted as their letters', () => {
  const palette = { R: { label: 'Red' }, B: { label: 'Blue' } };
  const rules = { ...tubes(), stacks: { ...tubes().stacks, palette } };
  const { session, draft, steps, notice } = openOwnLevel(rules, { stacks: ['RB', 'B'] });
  const { canCopy, text, cut, paste } = stackClipboard;
  expect(canCopy(session)).toBe(false);
  stackStore(session).setState({ cursor: [0, 0] });
  expect(text(session)).toBe('RB');
  cut(session);
  stackStore(session).setState({ cursor: [1, 0] });
  paste(session, 'rb.\r\nBBB\r\n');
  expect([draft().stacks, steps()]).toEqual([['', 'RB', 'BBB'], 2]);
  paste(session, 'RX');
  expect(notice()).toContain('“X” is not one of');
  paste(session, 'RRRR');
  expect([notice(), steps()]).toEqual(['Nothing was pasted. A stack holds at most 3 pieces.', 2]);
});
