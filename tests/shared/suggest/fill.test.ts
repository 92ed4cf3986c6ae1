import { expect, test } from 'vitest';
import { inspect } from '../../../shared/check/inspect';
import { searchFor } from '../../../shared/suggest/suggest';
import { findTwins } from '../../../shared/twins/twins';
import { finish } from '../../../shared/base/job';
import { collapse } from '../../../shared/games/collapse/playable';
import { mosaic } from '../../../shared/games/mosaic/playable';
import { runBots, parsed } from '../collapse/helpers';
import { searched } from './helpers';

/** All in one colour and with one button, as it is after a minute with the brush. */
const ARCH = {
  game: 'collapse',
  target: 0.95,
  moves: 3,
  buttons: [{ color: 'R', count: 1, sound: 'gong' }],
  rows: ['...R...', '.RRRRR.', 'RRRRRRR', '.R...R.', '.R...R.', '.P...P.', 'RR...RR'],
  kinds: ['...S...', '.......', '.......', '.......', '.......', '.......', '.......'],
  artist: 'kept',
};
const fill = (request = {}, document = ARCH) =>
  searched(collapse, document, 4000, { goal: 'fill', ...request });
const outline = (rows) => rows.map((row) => row.replace(/[RBY]/g, '#').replace(/[POG]/g, '2'));
const found = fill();

test('a bare shape is filled so that it passes, and keeps all that was drawn', () => {
  expect(found.suggestions[0].meetsGoal).toBe(true);
  for (const { document, result } of found.suggestions) {
    expect(finish(inspect(collapse, document)).findings).toEqual([]);
    expect(collapse.bots.judge(runBots(parsed(document), 100, 1234), undefined).result).toEqual(result);
    expect(outline(document.rows)).toEqual(outline(ARCH.rows));
    expect(document).toMatchObject({ moves: 3, kinds: ARCH.kinds, artist: 'kept' });
    expect(document.buttons).toMatchObject([{ sound: 'gong' }, {}, {}, {}, {}]);
    expect((document.rows as string[]).map((row) => [...row].reverse().join(''))).toEqual(document.rows);
  }
});

test('a variation always gives the same levels, and another gives others', () => {
  expect(fill()).toEqual(found);
  expect(fill({ variation: 1 }).suggestions[0].document).not.toEqual(found.suggestions[0].document);
});

test('frozen cells and buttons stay', () => {
  const frozen = {
    cells: [
      [0, 6],
      [3, 0],
    ],
    fields: [['buttons', 0]],
  };
  const { suggestions } = fill({ frozen });
  expect(suggestions).not.toEqual([]);
  for (const { document } of suggestions) {
    expect([document.rows![6][0], document.rows![0][3], document.buttons![0]]).toEqual([
      'R',
      'R',
      ARCH.buttons[0],
    ]);
  }
});

test('a twin of a rival is dropped', () => {
  const rival = found.suggestions[0].document;
  const { twins, suggestions } = fill({ rivals: [rival] });
  expect(twins).toBeGreaterThan(0);
  for (const { document } of suggestions) {
    const pair = [rival, document].map((one, i) => ({ file: `${i}`, game: collapse, document: one }));
    expect(finish(findTwins(pair))).toEqual([]);
  }
});

test('a shape that cannot stand is refused, with the reason', () => {
  const search = searchFor(
    collapse,
    { ...ARCH, rows: ['R', '.'], kinds: ['.', '.'] },
    { goal: 'fill', runs: 100, seed: 1 },
  );
  expect(() => finish(search.run())).toThrow(/drawing has to change.*1 block has no support/);
});

test('a mosaic gets its missing colour and a budget that meets its target', () => {
  const document = {
    game: 'mosaic',
    role: 'tutorial',
    target: 0.9,
    moves: 1,
    spawnColors: [1, 2],
    rows: ['.....', '.TTT.', '.KKK.', '.....', '.....'],
  };
  const search = searchFor(mosaic, document, { goal: 'fill', runs: 200, seed: 1234 });
  finish(search.run());
  const [best] = search.state().suggestions;
  expect(best).toMatchObject({ meetsGoal: true, findings: [], document: { rows: document.rows } });
  expect(best.document.spawnColors).toContain(0);
  expect(Math.abs(best.result!.rate - 0.9)).toBeLessThanOrEqual(0.05);
});
