import { expect, test, vi } from 'vitest';

vi.stubGlobal('navigator', { platform: 'Linux', hardwareConcurrency: 2 });
const { ACTIONS } = await import('../../renderer/actions/menus');

const keysWhile = (view: 'play' | undefined) =>
  ACTIONS.filter(({ during }) => during === view || during === 'always').flatMap(({ keys = [] }) => keys);
const repeated = (items: string[]) => items.filter((item, i) => items.indexOf(item) !== i);

test('no two actions share an id', () => {
  expect(repeated(ACTIONS.map(({ id }) => id))).toEqual([]);
});

test.each([undefined, 'play'] as const)('no two actions share a key (view: %s)', (view) => {
  expect(keysWhile(view)).toContain('Escape');
  expect(repeated(keysWhile(view))).toEqual([]);
});

test('no action depends on a key that a browser keeps', () => {
  expect(keysWhile(undefined).filter((key) => /^Mod\+(Shift\+)?(N|W|T|Q|Tab)$/.test(key))).toEqual([]);
});

test('only save, play and the command palette fire while typing', () => {
  expect(ACTIONS.filter(({ reach }) => reach === 'typing').map(({ id }) => id)).toEqual([
    'save',
    'play',
    'palette',
  ]);
});
