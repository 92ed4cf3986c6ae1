import { describe, expect, test } from 'vitest';
import { Board } from '../../../shared/games/collapse/board';
import { collapse } from '../../../shared/games/collapse/playable';
import { press } from '../../../shared/games/collapse/rules';
import type { Button } from '../../../shared/games/collapse/types';
import vectors from '../../fixtures/collapse-vectors.json';
import { check, nearly, parsed, runBots, vectorLevel } from './helpers';

describe('collapse vectors', () => {
  test.each(vectors.cases)('metrics and findings: $name', ({ level, metrics, findings }) => {
    const checked = check(parsed(level), level.role);
    expect(checked.metrics).toEqual(nearly(metrics));
    expect(checked.findings.map((finding) => finding.code).sort()).toEqual(findings);
  });

  test.each(vectors.moves)('move: $name', ({ rows, kinds, button, after }) => {
    const board = new Board({ rows, kinds });
    press(board, button as Button);
    expect(board.picture()).toEqual(after);
  });

  test.each(vectors.bots)('bots: $case', ({ case: name, runs, seed, profiles, heatmap }) => {
    expect(runBots(vectorLevel(name), runs, seed)).toMatchObject(nearly({ profiles, heatmap }));
  });

  test.each(vectors.twins)('twins: $a and $b', ({ a, b, similarity }) => {
    const twins = collapse.twins!;
    const [first, second] = [a, b].map((name) => twins.signature(vectorLevel(name)));
    expect(twins.compare(first, second).similarity).toBeCloseTo(similarity, 9);
    expect(twins.compare(second, first).similarity).toBeCloseTo(similarity, 9);
  });
});
