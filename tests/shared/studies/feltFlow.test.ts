import { expect, it } from 'vitest';
import { feelingsByArm, feelingsIn } from '../../../shared/studies/people/feltFlow';

const asked = (id, ...scores) => ({
  question: { id, kind: 'scale', text: id },
  answers: scores.flatMap((answer, player) =>
    answer ? { player, arm: player < 2 ? 'a' : 'b', answer } : [],
  ),
});

it('pairs skill with challenge by the ids of the questions, and leaves out half a pair', () => {
  const feelings = feelingsIn([
    asked('own_skill', 9, 9, 9),
    asked('difficulty_early', 8, 4, 5),
    asked('skill_early', 2, 6, undefined),
    asked('Skill_Boss', 7, undefined, 3),
    asked('challenge_boss', 6, 1, 10),
  ]);
  expect(feelingsByArm(feelings)).toEqual([
    { arm: 'a', when: 'early', players: 2, skill: 4, challenge: 6, balanced: 1 },
    { arm: 'a', when: 'boss', players: 1, skill: 7, challenge: 6, balanced: 1 },
    { arm: 'b', when: 'boss', players: 1, skill: 3, challenge: 10, balanced: 0 },
  ]);
});
