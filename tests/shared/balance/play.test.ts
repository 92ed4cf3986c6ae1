import { describe, expect, test } from 'vitest';
import { balance } from '../../../shared/games/balance/playable';
import { HOOKS } from '../../../shared/games/balance/level';
import { moveToStep, pack, stepToMove, unpack } from '../../../shared/games/balance/moves';
import { attempt, hang, parsed, plan, tray } from './helpers';

const oneArm = (slipThreshold: number, pieces: object[], more = {}) =>
  parsed({ slipThreshold, arm: { hooks: HOOKS }, tray: pieces, ...more });
const hidden = (weight: number) => ({ weight, hidden: true });
const types = (events: { type: string }[]) => events.map(({ type }) => type);
const move = (piece: number, hook: number) => ({ ...hang(piece, hook), type: 'move' }) as const;
const clamp = (arm = 'root') => ({ type: 'clamp', arm }) as const;
const undo = { type: 'undo' } as const;
const TWO_TIERS = parsed({
  slipThreshold: 5,
  arm: { hooks: [-2, -1, 2], arms: [{ hook: 2, hooks: HOOKS }] },
  tray: tray(1, 2, 3, 3),
});

describe('slips', () => {
  test('a hang slips only past the threshold, and the events show before and after the fall', () => {
    const { play, hooks } = attempt(oneArm(6, tray(2, 1, 1)));
    expect(types(play(hang(0, 3)))).toEqual(['act']);
    const [act, slip] = play(hang(1, 1));
    expect(act).toMatchObject({ type: 'act', from: null, after: { arms: [{ torque: 7 }], slips: 0 } });
    expect(slip).toMatchObject({
      type: 'slip',
      arms: ['root'],
      returned: [
        { piece: 0, from: { arm: 'root', hook: 3 } },
        { piece: 1, from: { arm: 'root', hook: 1 } },
      ],
      after: { arms: [{ torque: 0 }], slips: 1, canUndo: true },
    });
    expect(hooks()).toEqual([null, null, null]);
  });

  test('a move is one action, and slips where it lands', () => {
    const { play, sim } = attempt(oneArm(4, tray(2, 3, 1)));
    expect(types(play(hang(0, 2), hang(1, -2), move(1, -1)))).toEqual(['act']);
    expect(types(play(move(1, 1)))).toEqual(['act', 'slip']);
    const sums = new Float64Array(6);
    sim.measure(sums);
    expect([...sums]).toEqual([0, 0, 0, 1, 0, 0]);
  });

  test('a remove slips at the hook that it left', () => {
    const { play, sim } = attempt(oneArm(4, tray(2, 3, 1)));
    const [, slip] = play(hang(0, 2), hang(1, -2), { type: 'remove', piece: 0 });
    expect(slip).toMatchObject({ type: 'slip', returned: [{ piece: 1 }] });
    const sums = new Float64Array(6);
    sim.measure(sums);
    expect([...sums]).toEqual([0, 0, 0, 0, 1, 0]);
  });

  test('a lower arm drops only its own pieces, and the tilt that this leaves above is not tested', () => {
    const { play, hooks, torques, sim } = attempt(TWO_TIERS);
    play(hang(0, 1, 'root/2'), hang(2, -2), hang(1, 3, 'root/2'));
    expect([hooks(), torques(), sim.view().slips]).toEqual([[null, null, -2, null], [-6, 0], 1]);
  });

  test('two arms that slip at once are one slip, and a loose arm stays hung', () => {
    const { play, sim } = attempt(oneArm(5, tray(4, 1), { looseArms: [{ hooks: [-2, 2] }] }));
    const [, slip] = play({ type: 'hang', loose: 0, arm: 'root', hook: 3 }, hang(0, 2, 'loose0'));
    expect(slip).toMatchObject({ arms: ['root', 'loose0'], after: { slips: 1 } });
    expect(sim.view().arms[1].place).toEqual({ arm: 'root', hook: 3 });
  });

  test('a fall can win, though not slip-free', () => {
    const arm = { hooks: [-1, 1], wind: 1, arms: [{ hook: 1, hooks: [2, 3] }] };
    const { play } = attempt(parsed({ slipThreshold: 3, arm, tray: tray(1, 2, 1), decoys: 2 }));
    const fall = play(hang(2, 3, 'root/1'), hang(0, -1), hang(1, 2, 'root/1'));
    expect(fall).toMatchObject([{ type: 'act' }, { type: 'slip' }, { type: 'win', slipFree: false }]);
  });

  test('the slip bonus raises a threshold, but not one of 0', () => {
    const eased = (threshold: number) =>
      attempt(balance.applyKnobs(oneArm(threshold, tray(3, 1)), { slipBonus: 4 }, plan));
    expect([0, 4, 5].map((threshold) => eased(threshold).play(hang(0, 3)).length)).toEqual([1, 2, 1]);
  });
});

describe('hidden weights', () => {
  test('nothing in the view depends on an unrevealed weight', () => {
    const views = [2, 9].map((weight) => {
      const { play, sim, legal } = attempt(oneArm(6, [hidden(weight), ...tray(2, 1)]));
      return { events: play(hang(1, -2)), view: sim.view(), progress: sim.progress, legal: legal() };
    });
    expect(views[0]).toEqual(views[1]);
  });

  test('a hang reveals the weight for good, even when it slips', () => {
    const { play, sim } = attempt(oneArm(6, [hidden(5), ...tray(1)]));
    expect(types(play(hang(0, 3)))).toEqual(['act', 'reveal', 'slip']);
    expect(sim.view().pieces[0]).toMatchObject({ weight: 5, place: null });
    expect(sim.view().actions[0].preview).toEqual({ torques: [-15], slipping: ['root'] });
    sim.reset();
    expect(sim.view().pieces[0].weight).toBeNull();
  });
});

describe('boosters', () => {
  test('undo restores the position once; the slip counts and the weight stays known', () => {
    const { play, allows, hooks, sim } = attempt(oneArm(6, [...tray(2), hidden(5)]));
    play(hang(0, 2));
    expect(allows(undo)).toBe(false);
    expect(types(play(hang(1, 1), undo))).toEqual(['booster']);
    expect([hooks(), allows(undo)]).toEqual([[2, null], false]);
    expect(sim.view()).toMatchObject({ slips: 1, boosters: { undo: 2 }, pieces: [{}, { weight: 5 }] });
    play(hang(1, 1), undo, hang(1, 1), undo, hang(1, 1));
    expect([allows(undo), sim.view().canUndo, sim.play(pack(undo))]).toEqual([false, false, false]);
  });

  test('undo outlasts another booster, but not another action', () => {
    const { play, allows } = attempt(oneArm(6, tray(5, 1)));
    play(hang(0, 3), clamp());
    expect(allows(undo)).toBe(true);
    play(hang(1, 1));
    expect(allows(undo)).toBe(false);
  });

  test('undo puts back a removed loose arm with its pieces', () => {
    const { play, sim } = attempt(oneArm(4, tray(2, 3, 1), { looseArms: [{ hooks: [-1, 1] }] }));
    play({ type: 'hang', loose: 0, arm: 'root', hook: 2 }, hang(0, 1, 'loose0'), hang(1, -2));
    const { arms, pieces } = sim.view();
    play({ type: 'remove', loose: 0 }, undo);
    expect(sim.view()).toMatchObject({ arms, pieces, slips: 1 });
  });

  test('a clamp lasts three hangs or moves, not removes, and its release tests nothing', () => {
    const { play, sim, torques } = attempt(oneArm(2, tray(3, 3, 1)));
    play(clamp(), hang(0, 1), hang(1, 2), { type: 'remove', piece: 1 });
    expect(sim.view().arms[0].clamp).toBe(1);
    expect(sim.view().actions.flatMap(({ preview }) => preview!.slipping)).toEqual([]);
    play(move(0, 3));
    expect([torques(), sim.view().arms[0].clamp, sim.view().slips]).toEqual([[9], 0, 0]);
    expect(types(play(hang(2, 1)))).toEqual(['act', 'slip']);
  });

  test('clamping again resets the count, and there are three clamps', () => {
    const { play, sim, allows } = attempt(oneArm(2, tray(3, 3)));
    play(clamp(), hang(0, 1), clamp(), clamp());
    expect([sim.view().arms[0].clamp, allows(clamp())]).toEqual([3, false]);
  });

  test('an arm above takes the pieces of a clamped one, and undo does not restore the count', () => {
    const { play, sim } = attempt(TWO_TIERS);
    expect(play(clamp('root/2'), hang(2, 3, 'root/2'))[1]).toMatchObject({
      arms: ['root'],
      returned: [{ piece: 2 }],
    });
    play(undo);
    expect(sim.view().arms[1].clamp).toBe(2);
  });

  test('a loose arm can be clamped only once it is hung', () => {
    const { play, allows } = attempt(oneArm(4, tray(2), { looseArms: [{ hooks: [1] }] }));
    expect(allows(clamp('loose0'))).toBe(false);
    play({ type: 'hang', loose: 0, arm: 'root', hook: 1 });
    expect(allows(clamp('loose0'))).toBe(true);
  });

  test('the scale reveals two hidden pieces at most', () => {
    const { play, allows } = attempt(oneArm(6, [hidden(5), hidden(4), hidden(2), ...tray(1)]));
    const scale = (piece: number) => ({ type: 'scale', piece }) as const;
    expect(play(scale(1))).toMatchObject([{ type: 'booster' }, { type: 'reveal', piece: 1, weight: 4 }]);
    expect([0, 1, 2, 3].map(scale).map(allows)).toEqual([true, false, true, false]);
    play(scale(0));
    expect(allows(scale(2))).toBe(false);
  });
});

test('the view says when all is hung but not won, and a win ends the attempt', () => {
  const { play, sim, legal } = attempt(oneArm(0, tray(2, 1)));
  const reminders = [hang(0, -1), hang(1, 3), move(1, 2)].map((one) => play(one).at(-1)!.after.hungButNotWon);
  expect(reminders).toEqual([false, true, false]);
  expect([sim.status, sim.progress, legal()]).toEqual(['won', 1, []]);
  sim.reset();
  expect(play(hang(0, 1), hang(1, -2)).at(-1)).toMatchObject({ type: 'win', slipFree: true });
});

test('the moves listed are the only ones accepted, and each unpacks and packs again', () => {
  const level = parsed({
    ...balance.playFields(TWO_TIERS),
    tray: [hidden(1), ...tray(2)],
    looseArms: [{ hooks: [1] }],
  });
  const opening = [{ type: 'hang', loose: 0, arm: 'root', hook: -1 }, hang(1, 1, 'loose0')] as const;
  const { play, sim, legal } = attempt(level);
  play(...opening);
  const listed = legal();
  const accepted = [];
  for (let one = -1; one < 1 << 16; one++) {
    if (!sim.play(one)) continue;
    accepted.push(one);
    sim.reset();
    play(...opening);
  }
  expect(accepted).toEqual(listed.toSorted((a, b) => a - b));
  expect(listed.map(unpack).map(pack)).toEqual(listed);
  const step = { loose: 1, arm: 'root/-3/2', hook: 3 };
  expect([moveToStep(stepToMove(step)), moveToStep(pack(undo))]).toEqual([step, null]);
});
