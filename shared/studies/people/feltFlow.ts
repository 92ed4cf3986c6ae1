import { momentsOf } from '../../stats/difference';
import type { Answered } from './study';

/** Skill and challenge are in balance while they are at most this many points apart. */
export const BALANCE_REACH = 2;

const RATING = /^(skill|challenge|difficulty)_(.+)$/;

/** What one player said of one part of the playtest. */
export type Feeling = Readonly<{
  player: number;
  arm: string | null;
  when: string;
  skill: number;
  challenge: number;
}>;

/** The means of an arm's players, and how many of them were in balance. */
export type ArmFeeling = Omit<Feeling, 'player'> & Readonly<{ players: number; balanced: number }>;

/** Pairs the scales `skill_X` with `challenge_X` or `difficulty_X`, for any X, in the order of the questions. */
export function feelingsIn(questions: readonly Answered[]): Feeling[] {
  const found = new Map<string, Omit<Feeling, 'skill' | 'challenge'> & Partial<Feeling>>();
  for (const { question, answers } of questions) {
    const [, what, when] = RATING.exec(question.id.toLowerCase()) ?? [];
    if (!when) continue;
    for (const { player, arm, answer } of answers) {
      if (typeof answer !== 'number') continue;
      const key = `${player} ${when}`;
      found.set(key, {
        ...found.get(key),
        player,
        arm,
        when,
        [what === 'skill' ? what : 'challenge']: answer,
      });
    }
  }
  return [...found.values()].filter(
    (one): one is Feeling => one.skill !== undefined && one.challenge !== undefined,
  );
}

export function feelingsByArm(feelings: readonly Feeling[]): ArmFeeling[] {
  const arms = [...new Set(feelings.map(({ arm }) => arm))].sort();
  const times = [...new Set(feelings.map(({ when }) => when))];
  return arms.flatMap((arm) =>
    times.flatMap((when) => {
      const own = feelings.filter((one) => one.arm === arm && one.when === when);
      if (own.length === 0) return [];
      return {
        ...{ arm, when, players: own.length },
        skill: momentsOf(own.map(({ skill }) => skill)).mean,
        challenge: momentsOf(own.map(({ challenge }) => challenge)).mean,
        balanced: own.filter(({ skill, challenge }) => Math.abs(skill - challenge) <= BALANCE_REACH).length,
      };
    }),
  );
}
