import { expect, test } from 'vitest';
import { Outlook } from '../../renderer/features/playtest/outlook';
import { Rng } from '../../shared/base/rng';
import { cratesWith, TWO_CRATES } from '../shared/userGames/helpers';

const game = cratesWith();
const level = game.parse(TWO_CRATES).level!;
const { signal } = new AbortController();

test('it names the very move after which no win is left', async () => {
  const rng = new Rng(4);
  const outlook = new Outlook(async (played) => game.solve!(level, played));
  let losses = 0;
  for (let attempt = 0; attempt < 8; attempt++) {
    const [sim, played] = [game.createSim(level), [] as number[]];
    let lostBy: number[] | undefined;
    while (played.length < 20 && sim.status === 'playing') {
      played.push(rng.int(sim.legal.length));
      sim.play(played.at(-1)!);
      if (!lostBy && game.solve!(level, played) === null) lostBy = [...played];
    }
    expect((await outlook.after(played, signal)).lostBy).toEqual(lostBy);
    if (lostBy) losses++;
  }
  expect(losses).toBeGreaterThan(1);
});

test('following a win asks the solver once, and a solver that gives up is no verdict', async () => {
  let asked = 0;
  const outlook = new Outlook(async (played) => (asked++, game.solve!(level, played)));
  const line = game.solve!(level, [])!;
  for (const count of line.keys()) await outlook.after(line.slice(0, count), signal);
  expect(asked).toBe(1);
  expect(await new Outlook(async () => undefined).after([0], signal)).toEqual({ isUnknown: true });
});
