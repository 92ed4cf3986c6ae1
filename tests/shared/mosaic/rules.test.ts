import { describe, expect, test } from 'vitest';
import { mosaic } from '../../../shared/games/mosaic/playable';
import { draw, expectShares, parsed, position, tap, vectorLevel } from './helpers';

describe('the opening', () => {
  const opening = (fields: object, seed = 5) => {
    const sim = mosaic.createSim(
      parsed({ moves: 5, spawnColors: [1, 3], rows: Array(4).fill('KKKK'), ...fields }),
    );
    sim.reset(seed);
    return { sim, ...draw(sim.view().squares, 4) };
  };

  test('fills every cell but clay and moss, from the pool', () => {
    const { pieces } = opening({ obstacles: ['12YC', '....', '....', '....'] });
    expect(pieces.replace(/[ks]/g, 'x')).toBe('...x xxxx xxxx xxxx');
  });

  test('takes no guidance', () => {
    expectShares(300, (seed) => opening({ rules: { guidance: 1 } }, seed).pieces[0], { k: 0.5, s: 0.5 });
  });

  test('is the same for another pattern, budget and rules', () => {
    const variant = { moves: 50, rows: Array(4).fill('.S..'), rules: { guidance: 0.9, tools: false } };
    expect(opening(variant).pieces).toBe(opening({}).pieces);
    expect(opening({}, 6).pieces).not.toBe(opening({}).pieces);
  });

  test('is lost at once when no shuffle can make a group', () => {
    const obstacles = ['..11', '1111', '1111', '1111'];
    expectShares(200, (seed) => opening({ obstacles }, seed).sim.status, { playing: 0.5, lost: 0.5 });
  });

  test('is shuffled until it has a legal tap', () => {
    const obstacles = ['...1', '1111', '1111', '1111'];
    expectShares(100, (seed) => opening({ obstacles }, seed).sim.status, { playing: 1 });
  });
});

test('a legal tap is on a tool, or on a free tile of a group, and any other costs nothing', () => {
  const sim = position({
    pieces: 'tkms mmkt kstt smk.',
    tools: '.... .... ...b ....',
    obstacles: '.... C... .... ...1',
  });
  const legal = new Int32Array(16);
  expect([...legal.subarray(0, sim.moves(legal))]).toEqual([5, 11]);
  for (const move of [0, 4, 7, 10, 15, 16, -1, 5.5, NaN]) expect(sim.play(move)).toBe(false);
  expect(sim.view().movesLeft).toBe(9);
  expect(sim.play(5)).toBe(true);
  expect(sim.view().movesLeft).toBe(8);
});

describe('tapping a group', () => {
  const pieces = 'ksks smsm tttt ksks';

  test('clears it, and paints only the targets of its colour', () => {
    const { after } = tap({ pieces, targets: 'T... .... TKk. ....' }, 3, 2);
    expect(after('paint')).toMatchObject({ pieces: 'ksks smsm .... ksks', targets: 'T... .... tKk. ....' });
  });

  test('unpaints other colours when painted targets are not protected', () => {
    const { now, preview } = tap(
      { pieces, targets: '.... .... TKkt ....', rules: { protectPainted: false } },
      0,
      2,
    );
    expect(now.targets).toBe('.... .... tKKt ....');
    expect(preview).toMatchObject({ paints: [8], unpaints: [10] });
  });

  test('follows a winding shape, and not a diagonal', () => {
    const { after } = tap({ pieces: 'tttk tkts tsmt ttks', rules: { tools: false } }, 2, 1);
    expect(after('clear').pieces).toBe('...k .k.s .smt ..ks');
  });

  test('frees its caged tiles, which paint nothing and fall in the same move', () => {
    const setup = {
      pieces: 'ksks tmsm tkmk smsm',
      obstacles: '.... C... .C.. ....',
      targets: '.... T... T... ....',
    };
    const { after, now, steps } = tap(setup, 0, 2);
    expect(steps.slice(0, 5)).toEqual(['clear', 'cage', 'paint', 'fall', 'refill']);
    expect(after('fall').pieces).toBe('.sks kmsm tkmk smsm');
    expect(now).toMatchObject({ obstacles: '.... .... .C.. ....', targets: '.... T... t... ....' });
  });

  test('hits each obstacle beside it once, through caged tiles too, and paints nothing under it', () => {
    const setup = {
      pieces: '.t.. t.t. ttt. k.k.',
      obstacles: '2..1 .2C1 ...Y .1.1',
      targets: '.... .... ...T .T..',
    };
    const { after, steps } = tap(setup, 0, 1);
    expect(after('hit').obstacles).toBe('1..1 .1.. .... ...1');
    expect(steps).not.toContain('paint');
  });

  test.each([
    ['ttks', null],
    ['ttts', 'brush'],
    ['tttt', 'bucket'],
  ])('%s makes %s', (row, tool) => {
    const { event, preview } = tap(
      { pieces: `ksks smsm ksmk ${row}`, rules: { toolThresholds: [3, 4, 5] } },
      1,
      3,
    );
    expect(event('toolMade')).toEqual(tool ? expect.objectContaining({ at: 13, tool, color: 0 }) : undefined);
    expect(preview.makes).toBe(tool);
  });

  test('counts caged tiles towards a tool, and makes none when tools are off', () => {
    const setup = { pieces: 'ksks smsm tsmk tttt', obstacles: '.... .... .... ...C' };
    expect(tap({ ...setup, rules: { toolThresholds: [3, 4, 5] } }, 1, 3).now.tools).toBe(
      '.... .... .... .s..',
    );
    expect(
      tap({ ...setup, rules: { toolThresholds: [3, 4, 5], tools: false } }, 1, 3).now.tools,
    ).not.toContain('s');
  });
});

describe('falling and refilling', () => {
  test('pieces close every gap and keep their order, tools too', () => {
    const { after } = tap({ pieces: 'kmks ttsm stmk ttks', tools: 'u... .... .... ....' }, 1, 2);
    expect(after('fall')).toMatchObject({ pieces: '..ks ..sm k.mk smks', tools: '.... .... u... ....' });
  });

  test('nothing passes an obstacle or leaves a cage, and cells under one stay empty', () => {
    const setup = { pieces: 'ksks .msm smks tttt', obstacles: '.... 2C.. .... ....' };
    const { after } = tap(setup, 0, 3);
    expect(after('fall').pieces).toBe('ks.. .mks ..sm smks');
    expect(after('refill').pieces).toMatch(/^ks\w\w \.mks \.\.sm smks$/);
  });

  test('a column fills to the bottom once its obstacle is gone', () => {
    const { after } = tap({ pieces: 'ksks .tts .mkm .sms', obstacles: '.... 1... .... ....' }, 1, 1);
    expect(after('refill').pieces).toMatch(/^(\w{4} ){3}ksms$/);
  });

  const newTile = (targets: string, guidance: number) => (seed: number) => {
    const setup = { pieces: 'ttks msmk .kss kmkm smsk', obstacles: '.... .... 1... .... ....' };
    return tap({ ...setup, targets, spawnColors: [0, 1], rules: { guidance } }, 0, 0, seed).after('refill')
      .pieces[0];
  };

  test('guidance picks among the unpainted targets of the column whose colour falls, buried ones too', () => {
    expectShares(50, newTile('T... Z... K... K... t...', 1), { k: 1 });
    expectShares(400, newTile('.... T... K... K... ....', 1), { t: 1 / 3, k: 2 / 3 });
  });

  test('otherwise a tile takes any colour of the pool', () => {
    expectShares(400, newTile('.... K... .... .... ....', 0.5), { t: 0.25, k: 0.75 });
    expectShares(200, newTile('.... kK.. .... .... Z...', 1), { t: 0.5, k: 0.5 });
  });
});

describe('the end', () => {
  const setup = { pieces: 'ksks smsm ttks ksk.', obstacles: '.... .... .... ...Y', moves: 1 };

  test('the last move can win, and moss does not grow after it', () => {
    const { sim, event, steps } = tap({ ...setup, targets: '.... .... TT.. ....' }, 0, 2);
    expect([sim.status, sim.progress]).toEqual(['won', 1]);
    expect(event('end')).toMatchObject({ won: true, reason: 'painted', movesLeft: 0 });
    expect(steps).not.toContain('moss');
  });

  test('with no move left the game is lost, and takes no more taps', () => {
    const { sim, event, steps } = tap({ ...setup, targets: '.... .... TK.. ....' }, 0, 2);
    expect([sim.status, sim.progress, sim.moves(new Int32Array(16))]).toEqual(['lost', 0.5, 0]);
    expect(event('end')).toMatchObject({ won: false, reason: 'outOfMoves', unpainted: [9] });
    expect(steps).not.toContain('moss');
  });
});

describe('moss', () => {
  test('replaces one free tile beside it, each as likely however much moss it touches', () => {
    const setup = {
      pieces: 'ttks ksms smsk .k.m',
      obstacles: '.... .... C... Y.Y.',
      tools: '.... .... .... ...b',
    };
    expectShares(200, (seed) => tap(setup, 0, 0, seed).event('moss')!.cell, { 10: 0.5, 13: 0.5 });
  });

  test('leaves the target under it painted, and nothing falls', () => {
    const setup = {
      pieces: 'ttks ksms smsk ..k.',
      obstacles: '.... .... CC.C YY.1',
      targets: 'Z... .... .... ..k.',
    };
    const { after, event } = tap(setup, 0, 0);
    expect(event('moss')).toMatchObject({ cell: 14, from: [13] });
    expect(after('moss').pieces.slice(5)).toBe('ksms smsk ....');
    expect(after('moss').targets).toBe(setup.targets);
  });

  test('rests after a move that removes some', () => {
    const { now } = tap({ pieces: 'tt.s ksms smsk km.m', obstacles: '..Y. .... .... ..Y.' }, 0, 0);
    expect(now.obstacles).toBe('.... .... .... ..Y.');
  });

  test('grows after a tool, even one beside it', () => {
    const setup = {
      pieces: 'kt.s ksms smsk kmkm',
      obstacles: '..Y. .... .... ....',
      tools: '.s.. .... .... ....',
      targets: '.... .... .... ...Z',
    };
    expect(tap(setup, 1, 0).now.obstacles.match(/Y/g)).toHaveLength(2);
  });
});

describe('with no legal tap', () => {
  // Cages on top keep new tiles out, so the move leaves exactly the tiles that are drawn.
  const obstacles = 'CCCC .... .... ....';

  test('the free tiles are shuffled among their own cells, for no move', () => {
    const { sim, after, steps } = tap({ pieces: 'zszs .... tt.. kmkm', obstacles }, 0, 2);
    expect(steps).toEqual(['clear', 'shuffle']);
    expect(after('shuffle').pieces).toMatch(/^zszs \.{4} \.{4} (kkmm|mmkk|kmmk|mkkm)$/);
    expect(sim.view().movesLeft).toBe(8);
  });

  test('the game is lost when shuffling does not help', () => {
    const { sim, event } = tap({ pieces: 'zszs .... tt.. kmsz', obstacles }, 0, 2);
    expect(sim.status).toBe('lost');
    expect(event('end')).toMatchObject({ reason: 'stuck', movesLeft: 8 });
  });

  test('but a tool, nothing is shuffled', () => {
    const { steps } = tap({ pieces: 'zszs .... tt.. kmkm', obstacles, tools: '.... .... .... ...b' }, 0, 2);
    expect(steps).toEqual(['clear']);
  });
});

test('looking at the previews draws no random number', () => {
  const play = (look: boolean) => {
    const sim = mosaic.createSim(vectorLevel('Small Tools'));
    const legal = new Int32Array(sim.moveCapacity);
    while (sim.status === 'playing') {
      if (look) sim.view();
      sim.play(legal[sim.moves(legal) - 1]);
    }
    return sim.view();
  };
  expect(play(true)).toEqual(play(false));
});
