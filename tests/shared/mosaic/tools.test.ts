import { describe, expect, test } from 'vitest';
import { expectShares, tap } from './helpers';

const pieces = 'ksks mtmt ksks mkmk';
const at5 = (letter: string) => `.... .${letter}.. .... ....`;

describe('a brush', () => {
  test('recolours the free tiles of its row, past obstacles, and becomes a tile', () => {
    const { after, event, steps } = tap(
      {
        pieces: 'ksksks mt.skm ksksks mkmkmk',
        tools: '...... .b..u. ...... ......',
        obstacles: '...... ..1C.. ...... ......',
        targets: '...... TT...T ...... ......',
      },
      1,
      1,
    );
    expect(steps).toEqual(['toolFired']);
    expect(event('toolFired')).toMatchObject({ spent: [7], recolored: [6, 11], reach: [6, 7, 8, 9, 10, 11] });
    expect(after('toolFired')).toEqual({
      pieces: 'ksksks tt.skt ksksks mkmkmk',
      tools: '...... ....u. ...... ......',
      obstacles: '...... ..1C.. ...... ......',
      targets: '...... TT...T ...... ......',
    });
  });

  test('combined, takes its column too, and spends only the brushes that are its own neighbours', () => {
    const { now } = tap({ pieces, tools: '.... .bbb b... ....' }, 1, 1);
    expect(now).toMatchObject({ pieces: 'ktks tttt ktks mtmk', tools: '.... ...b b... ....' });
  });

  test('does not combine with another kind', () => {
    const { now } = tap({ pieces, tools: '.s.. .bu. .... ....' }, 1, 1);
    expect(now).toMatchObject({ pieces: 'ksks ttmt ksks mkmk', tools: '.s.. ..u. .... ....' });
  });
});

describe('a bucket', () => {
  const tools = at5('u');

  test('paints the nearest open targets of its colour, vanishes and clears no tile', () => {
    const targets = '.K.. tT.. .T.T T..T';
    const setup = { pieces, tools, targets, obstacles: '.... .... .C.. ....', rules: { bucketCapacity: 3 } };
    const { after, preview } = tap(setup, 1, 1);
    expect(after('paint')).toMatchObject({ targets: '.K.. tt.. .T.t t..T', pieces: 'ksks m.mt ksks mkmk' });
    expect(preview).toMatchObject({ paints: [5, 11, 12], mayPaint: [], paintCount: 3 });
  });

  test('picks among ties in distance evenly, and its preview marks them as possible', () => {
    const setup = { pieces, tools, targets: '.T.. TTT. .... ...T', rules: { bucketCapacity: 3 } };
    expect(tap(setup, 1, 1).preview).toMatchObject({ paints: [5], mayPaint: [1, 4, 6], paintCount: 3 });
    const shares = { '1,4,5': 1 / 3, '1,5,6': 1 / 3, '4,5,6': 1 / 3 };
    expectShares(300, (seed) => tap(setup, 1, 1, seed).event('paint')!.painted, shares);
  });

  test('with no open target of its colour, takes the colour that has most, and picks among ties', () => {
    const setup = { pieces, tools, targets: 'KKS. MM.. ZZZ. T..t', obstacles: '.... .... CC.. C...' };
    expect(tap(setup, 1, 1).preview).toMatchObject({ paints: [], mayPaint: [0, 1, 4, 5], paintCount: 2 });
    expectShares(200, (seed) => tap(setup, 1, 1, seed).event('paint')!.painted, { '0,1': 0.5, '4,5': 0.5 });
  });

  test("combined, has three times the capacity, once, in the tapped bucket's colour", () => {
    const setup = {
      pieces,
      tools: '.... uuu. .... ....',
      targets: 'M... .T.. .TTT ...T',
      rules: { bucketCapacity: 1 },
    };
    const { now } = tap(setup, 1, 1);
    expect(now).toMatchObject({ targets: 'M... .t.. .ttT ...T', tools: '.... .... .... ....' });
  });

  test('with nothing to paint is still a move', () => {
    const { sim, steps } = tap({ pieces, tools, obstacles: '...C .... .... ....' }, 1, 1);
    expect(steps).not.toContain('paint');
    expect(sim.view().movesLeft).toBe(8);
  });
});

describe('a seal', () => {
  const targets = 'TKMS ZTKM SZTK MSZT';

  test('paints every open target in reach, of any colour, and clears no tile', () => {
    const { after } = tap({ pieces, tools: at5('s'), targets }, 1, 1);
    expect(after('paint')).toMatchObject({ targets: 'tkmS ztkm sztK MsZT', pieces: 'ksks m.mt ksks mkmk' });
  });

  test('neither paints nor hits a blocked target, reaches past it to an empty cell, and never unpaints', () => {
    const { now } = tap(
      {
        pieces: 'ksks mt.t k.ks m.mk',
        tools: at5('s'),
        obstacles: '.... C.2. .1.. ....',
        targets: '.k.. K.KK .K.. .K..',
        rules: { protectPainted: false },
      },
      1,
      1,
    );
    expect(now).toMatchObject({ targets: '.k.. K.Kk .K.. .k..', obstacles: '.... C.2. .1.. ....' });
  });

  test('combined, has twice the radius, measured from the tapped seal', () => {
    const setup = { pieces, tools: 'ss.. s... .... ....', targets, rules: { sealRadius: 1 } };
    const { now, preview } = tap(setup, 0, 0);
    expect(now).toMatchObject({ targets: 'tkmS ztKM sZTK MSZT', tools: '.... .... .... ....' });
    expect(preview.cells).toEqual([0, 1, 4]);
  });

  test('reaches the far corner of the largest board at its widest', () => {
    const picture = (top: string, other: string) => [top, ...Array(9).fill(other)].join(' ');
    const all = 'TTTTTTTTTT';
    const setup = { pieces: picture('kkkkkkkkkk', 'ssssssssss'), tools: 'ss', targets: picture(all, all) };
    expect(tap({ ...setup, rules: { sealRadius: 9 } }, 0, 0).sim.status).toBe('won');
  });
});
