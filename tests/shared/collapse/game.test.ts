import { describe, expect, test } from 'vitest';
import { KnobRefused, type Role } from '../../../shared/core/game';
import { collapse } from '../../../shared/games/collapse/playable';
import { branches } from '../../../shared/games/collapse/solver';
import vectors from '../../fixtures/collapse-vectors.json';
import { check, parsed, queue, runBots, vectorLevel } from './helpers';

const valid = { moves: 2, buttons: queue('R1 B1'), rows: ['RB', 'PY'] };

describe('parse', () => {
  test.each([
    [{ moves: 9 }, '"moves" is 9; it must be a whole number from 1 to 8.'],
    [{ moves: 1.5 }, '"moves" is 1.5; it must be a whole number from 1 to 8.'],
    [{ moves: undefined }, '"moves" is missing; it must be a whole number from 1 to 8.'],
    [{ buttons: queue('R1 G1') }, '"color" of "buttons" entry 2 is "G"; it must be R, B or Y.'],
    [
      { buttons: queue('R100') },
      '"count" of "buttons" entry 1 is 100; it must be a whole number from 1 to 99.',
    ],
    [{ buttons: Array(17).fill(valid.buttons[0]) }, 'it must be a list of at most 16 buttons.'],
    [{ buttons: [null] }, '"buttons" entry 1 is null; it must be a button such as'],
    [{ rows: [] }, '"rows" is an empty list'],
    [{ rows: ['RB', 'R', 'RB'] }, 'Row 2 of "rows" has 1 cell'],
    [{ rows: ['R'.repeat(25)] }, '25 wide'],
    [{ rows: ['RX'] }, 'Row 1, column 2 of "rows" is "X"'],
    [{ kinds: ['..'] }, '"kinds" has 1 row'],
    [{ kinds: ['..', 'S.'] }, 'a mark may sit only on R, B or Y'],
  ])('refuses %j', (change, message) => {
    expect(collapse.parse({ ...valid, ...change })).toEqual({
      findings: [
        expect.objectContaining({ code: 'invalid-level', message: expect.stringContaining(message) }),
      ],
    });
  });

  test('lists several problems in one finding, with their places', () => {
    const { findings } = collapse.parse({ moves: 0, buttons: queue('R0'), rows: ['RX'] });
    expect(findings.map(({ place }) => place)).toEqual([
      { cells: [[1, 0]], fields: [['rows'], ['moves'], ['buttons', 0, 'count']] },
    ]);
  });

  test('unknown fields and an empty layer of kinds do not reach the play fields', () => {
    const buttons = valid.buttons.map((button) => ({ ...button, icon: 'star' }));
    expect(collapse.playFields(parsed({ ...valid, buttons, kinds: ['..', '..'], music: 1 }))).toEqual(valid);
  });
});

describe('findings', () => {
  const finding = (name: string, code: string) =>
    check(vectorLevel(name)).findings.find((one) => one.code === code)!;

  test('each explains itself, and its moves can be played', () => {
    for (const { level } of vectors.cases) {
      for (const { title, message, why, fix, place } of check(parsed(level), level.role).findings) {
        expect(title).not.toBe('');
        for (const text of [message, why, fix])
          expect(text).toMatch(/^[A-Z0-9](?!.*(undefined|NaN|null)).*\.$/);
        const sim = collapse.createSim(parsed(level));
        for (const move of place?.moves ?? []) expect(sim.play(move)).toBe(true);
      }
    }
  });

  test('an error names the earliest position that has it', () => {
    const { findings } = check(parsed({ moves: 3, buttons: queue('R1 B1 Y1 R2 B4'), rows: ['RBBYY'] }));
    expect(findings.find(({ code }) => code === 'zero-target')).toMatchObject({
      message: 'After Red 1, Red 2 (button 4) is on screen and there is no red block.',
      place: { moves: [0], fields: [['buttons', 3]] },
    });
  });

  test('loose blocks are placed by cell', () => {
    const { findings } = check(parsed({ ...valid, rows: ['BBBB', 'R...'] }));
    expect(findings.find(({ code }) => code === 'unsupported-start')?.place).toEqual({ cells: [[3, 0]] });
  });

  test('an information trap is placed where a win is still possible', () => {
    const { moves } = finding('queue-swap-before', 'information-trap').place!;
    const outcomes = branches(vectorLevel('queue-swap-before'), moves!).map((one) => one.winningOrders > 0);
    expect(new Set(outcomes)).toEqual(new Set([true, false]));
  });
});

test.each([
  ['clean-plain-3', '1 of 27 orders wins'],
  ['empty-grid', 'No move can be played'],
])('the headline of %s', (name, text) => {
  expect(collapse.headline(check(vectorLevel(name)).metrics)).toBe(text);
});

test('the headline counts wins, or the orders tried', () => {
  const headline = (moves: number) =>
    collapse.headline(check(parsed({ ...valid, moves, rows: ['RB'] })).metrics);
  expect([headline(1), headline(2)]).toEqual(['No order wins (2 tried)', '2 of 2 orders win']);
});

test('a long search reports its progress', () => {
  const level = parsed({
    moves: 8,
    buttons: queue('R1 B1 Y1 R2 B2 Y2 R3 B3 Y3 R4'),
    rows: Array(9).fill('RBY'),
  });
  const steps = [...collapse.check(level, { role: 'regular' })];
  expect(steps.length).toBeGreaterThan(5);
  for (const [i, { tried, total }] of steps.entries()) {
    expect(tried).toBeGreaterThan(steps[i - 1]?.tried ?? 0);
    expect(tried).toBeLessThan(total!);
  }
});

test('moves that cannot be played have no branches and no solution', () => {
  const level = vectorLevel('clean-plain-3');
  for (const moves of [[3], [-1], [0, 0, 0, 0]]) {
    expect(branches(level, moves)).toEqual([]);
    expect(collapse.solve!(level, moves)).toBeNull();
  }
});

test('mechanics names the special blocks in use', () => {
  expect(collapse.mechanics(vectorLevel('clean-plain-3'))).toEqual([]);
  expect(collapse.mechanics(parsed({ ...valid, kinds: ['AS', '..'] }))).toEqual([
    'steel',
    'anchor',
    'two-tone',
  ]);
});

test('the target is compared with the share of all runs that clear the level', () => {
  const {
    case: name,
    runs,
    seed,
    profiles,
  } = vectors.bots.find((one) => one.profiles.lookahead1.wins < one.profiles.lookahead1.clears)!;
  const rate = Object.values(profiles).reduce((sum, { clears }) => sum + clears, 0) / (3 * runs);
  const results = runBots(vectorLevel(name), runs, seed);
  expect(collapse.bots.judge(results, rate - 0.1)).toMatchObject({
    result: { rate },
    checks: [{ passed: true }],
  });
  expect(collapse.bots.judge(results, rate - 0.11).checks).toMatchObject([{ passed: false }]);
});

describe('moveBonus', () => {
  const budget = (document: object, moveBonus: number, role: Role = 'regular') =>
    collapse.applyKnobs(parsed(document), { moveBonus }, { role }).moves;
  // Each colour has one button, which clears it, so no budget leads to an error once it is 3 or more.
  const safe = { moves: 3, buttons: queue('R1 B1 Y1'), rows: ['RBY'] };

  test('adds moves, up to five in all', () => {
    expect([0, 1, 2].map((bonus) => budget(safe, bonus))).toEqual([3, 4, 5]);
    expect(budget({ ...safe, moves: 6 }, 0)).toBe(6);
    expect(() => budget({ ...safe, moves: 4 }, 2)).toThrow('past 5 moves');
  });

  test('is refused on a tutorial', () => {
    expect(() => budget(safe, 2, 'tutorial')).toThrow('a tutorial takes no extra moves');
  });

  test('is refused, with the reason, where it brings an error', () => {
    // With a third move, a yellow button can come on screen, and there is no yellow block.
    const risky = { moves: 1, buttons: queue('R9 R1 R2 R3 Y1'), rows: ['RRRRRRRRR'] };
    expect(budget(risky, 1)).toBe(2);
    expect(() => budget(risky, 2)).toThrow(/with 3 moves.*no yellow block/);
  });

  test.each([-1, 3, 0.5])('refuses %d', (bonus) => {
    expect(() => budget(safe, bonus)).toThrow(KnobRefused);
  });
});
