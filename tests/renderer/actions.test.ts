import { describe, expect, test, vi } from 'vitest';
import { idleSession } from './idleSession';
import { PLAYABLE_GAMES } from '../../shared/games/playable';

vi.stubGlobal('navigator', { platform: 'Linux', userAgent: '', hardwareConcurrency: 2 });
vi.stubGlobal('Path2D', class {});
const { actionsOf } = await import('../../renderer/pages/editor/menus');

const repeated = (items: string[]) => items.filter((item, i) => items.indexOf(item) !== i);

describe.each(PLAYABLE_GAMES)('in $id', (game) => {
  const actions = actionsOf(idleSession(), game);
  const keysWhile = (view: 'play' | undefined) =>
    actions
      .filter(({ during }) => during === view || during === 'always' || (!view && during === 'library'))
      .flatMap(({ keys = [] }) => keys);

  test('no two actions share an id', () => {
    expect(repeated(actions.map(({ id }) => id))).toEqual([]);
  });

  test.each([undefined, 'play'] as const)('no two actions share a key (view: %s)', (view) => {
    expect(keysWhile(view)).toContain('Escape');
    expect(repeated(keysWhile(view))).toEqual([]);
  });

  test('no action depends on a key that a browser keeps', () => {
    expect(keysWhile(undefined).filter((key) => /^Mod\+(Shift\+)?(N|W|T|Q|Tab)$/.test(key))).toEqual([]);
  });

  test('only save, play and the command palette fire while typing', () => {
    expect(actions.filter(({ reach }) => reach === 'typing').map(({ id }) => id)).toEqual([
      'save',
      'play',
      'palette',
    ]);
  });
});
