import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { collapse } from '../../../shared/games/collapse/playable';
import { looseCells, targetCells } from '../../../shared/games/collapse/preview';
import { branches } from '../../../shared/games/collapse/solver';
import type { CollapseLevel } from '../../../shared/games/collapse/types';
import vectors from '../../fixtures/collapse-vectors.json';
import * as reference from '../../reference/collapse';
import { playBots } from '../../reference/collapseBots';
import { arbitraryLevel, largeLevel, smallLevel } from './arbitraryLevel';
import { check, nearly, parsed, runBots } from './helpers';

const seed = 1234;

function expectAgreement(level: CollapseLevel, role = 'regular') {
  const { metrics, findings } = check(level, role);
  const codes = findings.map(({ code }) => code).sort();
  expect({ metrics, findings: codes }).toEqual(reference.solve(level, role));
  return codes;
}

test('the reference itself passes the vectors', () => {
  for (const { level, metrics, findings } of vectors.cases) {
    expect(reference.solve(parsed(level), level.role)).toEqual(nearly({ metrics, findings }));
  }
});

describe('the solver agrees with the reference', () => {
  test('on small levels, which between them have every finding', () => {
    const seen = new Set<string>();
    const roles = fc.constantFrom('regular', 'finale', 'breather', 'tutorial');
    fc.assert(
      fc.property(smallLevel, roles, (level, role) =>
        expectAgreement(level, role).forEach((code) => seen.add(code)),
      ),
      { seed, numRuns: 1500 },
    );
    expect([...seen].sort()).toEqual([...new Set(vectors.cases.flatMap(({ findings }) => findings))].sort());
  });

  test('on levels up to the largest grid', () => {
    fc.assert(
      fc.property(largeLevel, (level) => void expectAgreement(level)),
      { seed, numRuns: 100 },
    );
  });

  test('on levels up to the largest budget', () => {
    const longLevel = arbitraryLevel({ width: 8, height: 8, moves: 8, count: 4 });
    fc.assert(
      fc.property(longLevel, (level) => void expectAgreement(level)),
      { seed, numRuns: 20 },
    );
  });

  test('on the branches and the shortest win from every position of a playthrough', () => {
    const property = fc.property(smallLevel, fc.nat(), (level, choice) => {
      const played: number[] = [];
      for (let position = reference.buildTree(level); ;) {
        expect(branches(level, played)).toEqual(
          position.options.map(({ slot, button, shown, next }) => ({
            slot,
            color: level.buttons[button].color,
            shown,
            left: next.left,
            status: next.won ? 'won' : next.options.length > 0 ? 'playing' : 'lost',
            orders: next.orders,
            winningOrders: next.wins,
          })),
        );
        const win = collapse.solve!(level, played);
        expect(win?.length ?? Infinity).toBe(reference.shortestWin(position));
        const end = win?.reduce((at, slot) => at.options.find((one) => one.slot === slot)!.next, position);
        expect(end?.won ?? false).toBe(position.wins > 0);
        if (position.options.length === 0) return;
        const option = position.options[(choice >> played.length) % position.options.length];
        played.push(option.slot);
        position = option.next;
      }
    });
    fc.assert(property, { seed, numRuns: 150 });
  });
});

test('the previews agree with the reference', () => {
  const property = fc.property(largeLevel, (level) => {
    const grid = reference.readGrid(level);
    const fromTop = ([x, y]: number[]) => [x, grid.length - 1 - y];
    expect(looseCells(level)).toEqual(reference.looseOf(grid).map(fromTop));
    for (const button of level.buttons) {
      expect(targetCells(level, button)).toEqual(reference.targetsOf(grid, button).map(fromTop));
    }
  });
  fc.assert(property, { seed, numRuns: 60 });
});

test.each([
  ['small', smallLevel, 60],
  ['large', largeLevel, 10],
])('the bots agree with the reference on %s levels', (_size, levels, numRuns) => {
  const property = fc.property(levels, fc.integer({ min: -(2 ** 40), max: 2 ** 40 }), (level, botSeed) => {
    expect(runBots(level, 20, botSeed)).toMatchObject(nearly(playBots(level, 20, botSeed)));
  });
  fc.assert(property, { seed, numRuns });
});
