import { expect, test } from 'vitest';
import { besideBots } from '../../../shared/studies/people/beside';
import type { Form } from '../../../shared/studies/people/study';

const CHANCES = [0.2, 0.9];

/** Two levels. Half the people are weak, and each group wins exactly its profile's share. */
function beside(stays: (wonFirst: boolean) => boolean, { bonus = 0, isSteered = false } = {}) {
  const tries = Array.from({ length: 2000 }, (_, player) => {
    const chance = CHANCES[player % 2];
    const [first, second] = [
      Math.floor(player / 2) % 10 < chance * 10,
      Math.floor(player / 20) % 10 < chance * 10 + bonus,
    ];
    return [first, ...(stays(first) ? [second] : [])].map((won, form) => ({
      player,
      form,
      won,
      chances: CHANCES,
    }));
  }).flat();
  const forms = [0, 1].map((form) => ({
    level: { game: 'g' },
    isSteered,
    firstTries: tries.filter((one) => one.form === form),
  }));
  const runs = new Map([0, 1].map((form) => [form, 2000]));
  return besideBots(forms as unknown as Form[], 'g', { tries, runs }, [0.5, 0.5])[1];
}

test('a late level is not called easier because the weaker people have left', () => {
  const { people, bots, verdict } = beside((won) => won);
  expect(people!.rate).toBeGreaterThan(0.75);
  expect(bots!.rate).toBeCloseTo(people!.rate, 2);
  expect(verdict).toBeNull();
});

test('a level that is easier is still named, unless a director stepped in', () => {
  expect(beside(() => true, { bonus: 2 })).toMatchObject({
    bots: { rate: expect.closeTo(0.55) },
    verdict: 'easier',
  });
  expect(beside((won) => won, { bonus: 2 }).verdict).toBe('easier');
  expect(beside(() => true, { bonus: 2, isSteered: true }).verdict).toBeNull();
});
