import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import starter from '../../../starters/games/lamps';
import { replay } from '../../../shared/core/replay';
import { solveCrates } from '../../reference/crates';
import { TWO_CRATES, checked, crateLevel, cratesWith, gameFrom } from './helpers';

const crates = cratesWith();
const codes = ({ findings }: ReturnType<typeof checked>) => findings.map(({ code }) => code);

describe('the generic solver', () => {
  test('counts the shortest solutions of levels whose answer is plain', () => {
    // Two steps right and two down, in any of six orders, and then a push.
    const { metrics } = checked(crates, crateLevel('@    ', '     ', '   $.'));
    expect(metrics).toMatchObject({ solvable: true, shortest: 5, solutions: 6 });
    // Each corner's three lamps go out with one press, in either order.
    const lamps = gameFrom(starter);
    expect(checked(lamps, lamps.blank()).metrics).toMatchObject({ shortest: 2, solutions: 2 });
  });

  test('agrees with a solver written for that game alone, and its line wins', () => {
    let solved = 0;
    const room = fc.shuffledSubarray([...'@$$..##'.padEnd(25)], { minLength: 25 });
    fc.assert(
      fc.property(room, (cells) => {
        const document = crateLevel(...cells.join('').match(/.{5}/g)!);
        const { shortest, solutions } = solveCrates(document);
        expect(checked(crates, document).metrics).toMatchObject({
          solvable: shortest !== null,
          shortest,
          solutions,
        });
        const level = crates.parse(document).level!;
        const moves = crates.solve!(level, []);
        if (shortest === null) return void expect(moves).toBeNull();
        solved++;
        expect(moves).toHaveLength(shortest);
        expect(replay(crates, level, { seed: 0, moves: moves! })?.status).toBe('won');
      }),
      { seed: 1234, numRuns: 300 },
    );
    expect(solved).toBeGreaterThan(10);
  });

  test('says "at least" at its budget, never more than the truth, and never "unsolvable"', () => {
    const { shortest, states } = checked(crates, TWO_CRATES).metrics;
    for (const solverBudget of [1, 2, 10, 50, Math.floor(states! / 2)]) {
      const small = cratesWith({ solverBudget });
      const result = checked(small, TWO_CRATES);
      expect(result.metrics).toMatchObject({ solvable: null, shortest: null, states: solverBudget });
      expect(result.metrics.shortestAtLeast).toBeLessThanOrEqual(shortest!);
      expect(small.headline(result.metrics)).toMatch(/^A win takes at least \d+ moves$/);
      expect(codes(result)).toEqual(['search-cut-short']);
      expect(small.solve!(small.parse(TWO_CRATES).level!, [])).toBeUndefined();
    }
  });

  test('holds a level to its move limit, and says how many moves it needs', () => {
    const limited = cratesWith({
      fields: { moves: { label: 'Moves', min: 1, max: 99, default: 9 } },
      moveLimit: 'moves',
    });
    const document = crateLevel('@ $ .', '     ');
    expect(checked(limited, { ...document, moves: 3 })).toMatchObject({
      metrics: { solvable: true },
      findings: [],
    });
    const short = checked(limited, { ...document, moves: 2 });
    expect(short.findings).toMatchObject([
      { code: 'unsolvable', message: 'A win takes 3 moves, and the level allows 2.' },
    ]);
    const level = limited.parse({ ...document, moves: 3 }).level!;
    // The first legal move is a wasted step down.
    expect(limited.solve!(level, [0])).toBeNull();
    expect(replay(limited, level, { seed: 0, moves: [0, 0, 0] })?.status).toBe('lost');
  });

  test('finds a level that cannot be won, and one that starts won', () => {
    expect(codes(checked(crates, crateLevel('$@.', '   ')))).toEqual(['unsolvable']);
    expect(codes(checked(crates, crateLevel('*@ ', '   ')))).toEqual(['already-won']);
  });
});
