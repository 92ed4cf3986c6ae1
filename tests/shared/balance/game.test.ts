import { describe, expect, test } from 'vitest';
import { fingerprint } from '../../../shared/check/report';
import { KnobRefused } from '../../../shared/core/game';
import { Rng } from '../../../shared/base/rng';
import { difficultyTerms, safeOrders } from '../../../shared/games/balance/difficulty';
import { balance } from '../../../shared/games/balance/playable';
import { armName, HOOKS } from '../../../shared/games/balance/level';
import { pack, unpack } from '../../../shared/games/balance/moves';
import { REMOVED, REMOVED_ARM } from '../../../shared/games/balance/rehearsal';
import type { BalanceLevel, Command } from '../../../shared/games/balance/types';
import { readLevel } from '../../../shared/level/read';
import { wilson } from '../../../shared/stats/wilson';
import { attempt, check, hang, parsed, plan, runBots, tray, vector } from './helpers';

const SMALL = { slipThreshold: 6, arm: { hooks: [-3, -2, 2, 3] }, tray: tray(3, 2) };

describe('reading', () => {
  const deep = (levels: number): object => ({
    hook: 1,
    hooks: [1],
    arms: levels > 1 ? [deep(levels - 1)] : [],
  });

  test.each([
    [
      { slipThreshold: null },
      '"slipThreshold" is null; it must be a whole number from 0 to 30.',
      ['slipThreshold'],
    ],
    [{ arm: { hooks: [0] } }, 'it must be -3, -2, -1, 1, 2 or 3.', ['arm', 'hooks', 0]],
    [{ arm: { hooks: [1, 1] } }, 'has +1 more than once', ['arm']],
    [{ arm: { hooks: [1], locked: [2] } }, 'a lock at +2, which is not one of its "hooks"', ['arm']],
    [{ arm: { hooks: [1], locked: [1], arms: [deep(1)] } }, 'a lock and a sub-arm at +1', ['arm']],
    [{ arm: deep(4) }, 'is 4 arms deep', ['arm', 'arms', 0, 'arms', 0, 'arms', 0]],
    [
      { arm: { hooks: HOOKS, arms: HOOKS.slice(1).map((hook) => ({ hook, hooks: [1] })) } },
      'has 6 arms',
      ['arm'],
    ],
    [{ decoys: 2 }, 'less than the number of pieces', ['decoys']],
    [{ looseArms: [{ hooks: [] }] }, 'a list of 1 to 6 different hooks', ['looseArms', 0, 'hooks']],
    [{ cards: [{ kind: 'near', color: 'red' }] }, 'side, distance, together or apart', ['cards', 0, 'kind']],
    [
      { cards: [{ kind: 'side', color: 'red' }] },
      'is missing; it must be left or right',
      ['cards', 0, 'side'],
    ],
    [{ cards: [3] }, 'a card such as', ['cards', 0]],
    [{ checks: [{ kind: 'slip', steps: [] }] }, '1 or more steps', ['checks', 0, 'steps']],
    [{ checks: [{ kind: 'slip', steps: [1] }] }, 'a step such as', ['checks', 0, 'steps', 0]],
  ])('refuses %j', (fields, message, path) => {
    expect(balance.parse({ ...SMALL, ...fields } as never)).toMatchObject({
      findings: [
        { code: 'invalid-level', message: expect.stringContaining(message), place: { fields: [path] } },
      ],
    });
  });

  test('numbers in quotes and keywords in capitals read as the clean level, at any depth', () => {
    const clean = {
      arm: { hooks: [-1, 2], arms: [{ hook: 2, hooks: [1, 3], arms: [{ hook: 1, hooks: [-2], wind: -1 }] }] },
      tray: [{ weight: 2, color: 'red' }],
      cards: [{ kind: 'apart', color: 'red' }],
      checks: [{ kind: 'order', steps: [{ piece: 0, arm: 'root', hook: -1 }] }],
    };
    const typed = JSON.stringify(clean)
      .replace(/-?\d/g, '"$&"')
      .replace(/red|apart|order|root/g, (word) => word.toUpperCase());
    expect(parsed(readLevel(typed, [balance]).document!)).toEqual(parsed(clean));
  });

  test('the fingerprint ignores spelling, unknown fields and checks, but not the knobs', () => {
    const level = parsed(SMALL);
    const respelt = parsed({
      ...SMALL,
      arm: { hooks: [3, 2, -2, -3], wind: 0, mine: 1 },
      tray: [{ weight: 3, color: 'white', mine: 1 }, { weight: 2 }],
      checks: [{ kind: 'cards' }],
      preview: false,
    });
    const turned = [{ preview: 0 }, { slipBonus: 1 }].map((knobs) =>
      balance.applyKnobs(level, knobs as never, plan),
    );
    expect(fingerprint(balance, respelt)).toBe(fingerprint(balance, level));
    expect(new Set([level, ...turned].map((one) => fingerprint(balance, one))).size).toBe(3);
    expect(turned.map((one) => parsed(balance.playFields(one)))).toEqual([level, level]);
  });

  test('the blank level has no finding', () => {
    expect(check(parsed(balance.blank())).findings).toEqual([]);
  });
});

test('knobs are whole numbers in range, and never reach metrics or findings', () => {
  const level = vector('lessons-hold');
  expect(check(balance.applyKnobs(level, { preview: 0, slipBonus: 4 }, plan))).toEqual(check(level));
  expect(() => balance.applyKnobs(level, { preview: 0.5 }, plan)).toThrow(KnobRefused);
  expect(() => balance.applyKnobs(level, { slipBonus: 5 }, plan)).toThrow('from 0 to 4');
});

test('the figures that the editor shows', () => {
  const level = vector('four-hooks');
  const { metrics } = check(level);
  expect(balance.headline(metrics)).toBe('6 of 24 placements balance');
  expect(safeOrders(level, metrics)).toEqual({ safe: 4, of: 24 });
  expect(difficultyTerms(level, metrics).map(({ value }) => value)).toEqual([2, 2.5, 3, 0, 0, 0, 0]);
  expect(['root', 'root/2/-1', 'loose0'].map(armName)).toEqual([
    'the top arm',
    'the arm at −1 under the arm at +2',
    'loose arm 1',
  ]);
});

test('a long search pauses often', () => {
  const arm = { hooks: HOOKS, arms: [{ hook: 1, hooks: HOOKS }] };
  const job = balance.check(parsed({ slipThreshold: 9, arm, tray: tray(1, 2, 3, 4, 5, 6, 7, 8, 9) }), plan);
  expect([...job].length).toBeGreaterThan(10);
});

describe('a broken lesson says how', () => {
  const step = (piece: unknown, hook: number, arm = 'root') => ({ piece, arm, hook });

  test.each([
    ['order', [step(1, 3), step(0, -2)], null],
    ['slip', [step(1, 3), step(0, 2)], null],
    [
      'order',
      [step(0, 3)],
      'Step 1, the white 3 on hook +3 of the top arm, slips: it tips the top arm to +9',
    ],
    ['order', [step(1, 2), step(0, -3)], 'does not win: the top arm is at −5'],
    ['order', [step(1, 2), step(1, -3)], 'Step 2 cannot be played: the white 2 is already hung'],
    ['order', [step(1, 2), step(0, 2)], 'hook +2 of the top arm is taken'],
    ['order', [step(1, 1)], 'the top arm has no hook at +1'],
    ['order', [step(1, 2, 'root/2')], 'the arm at +2 is not in the level'],
    ['order', [step(1, 2, 'top')], 'its "arm" is "top"; it must be an id'],
    ['order', [step(1, 4)], 'its "hook" is 4'],
    ['order', [step(2, 2)], 'the tray has no piece 3'],
    ['order', [step(REMOVED, 2)], 'Step 1 cannot be played: its piece has been removed from the tray'],
    ['order', [{ loose: REMOVED, arm: 'root', hook: 2 }], 'its loose arm has been removed'],
    ['order', [step(1, 2, REMOVED_ARM)], 'the loose arm that it hangs on has been removed'],
    ['order', [step(null, 2)], 'it must have one "piece" or "loose" number'],
    ['order', [{ ...step(1, 2), loose: 0 }], 'it must have one "piece" or "loose" number'],
    ['slip', [step(0, 3), step(1, 3)], 'slips, and only step 2 should'],
    ['slip', [step(0, 2)], 'should slip and does not: the most tilted arm is the top arm, at +6'],
  ])('%s %j', (kind, steps, message) => {
    const { findings } = check(parsed({ ...SMALL, checks: [{ kind, steps }] }));
    const place = { fields: [['checks', 0]] };
    expect(findings).toMatchObject(
      message ? [{ code: `lesson-${kind}`, message: expect.stringContaining(message), place }] : [],
    );
  });

  test('a decoy may be hung after the win, to show that it slips', () => {
    const checks = [{ kind: 'slip', steps: [step(1, 3), step(0, -2), step(2, 2)] }];
    expect(check(parsed({ ...SMALL, tray: tray(3, 2, 7), decoys: 1, checks })).findings).toEqual([]);
  });

  test('a level too large to search skips only the checks that need the search', () => {
    const checks = [{ kind: 'cards' }, { kind: 'loose-arm' }, { kind: 'weigh' }] as const;
    const { findings } = check({ ...vector('too-many-placements'), checks });
    expect(findings.map(({ code }) => code)).toEqual(['too-large', 'lesson-weigh']);
  });
});

describe('solve', () => {
  function finishFrom(level: BalanceLevel, ...played: Command[]) {
    const commands = balance.solve!(level, played.map(pack))!.map(unpack);
    const { play, sim } = attempt(level);
    play(...played, ...commands);
    expect(sim.status).toBe('won');
    return { types: commands.map(({ type }) => type), slips: sim.view().slips };
  }

  test('keeps what is hung if it can, and otherwise takes off the least', () => {
    expect(finishFrom(parsed(SMALL), hang(1, -3))).toEqual({ types: ['hang'], slips: 0 });
    expect(finishFrom(parsed(SMALL), hang(1, 3), hang(0, -3))).toEqual({
      types: ['remove', 'hang'],
      slips: 0,
    });
  });

  test('moves a piece when any remove would slip', () => {
    const level = parsed({ slipThreshold: 4, arm: { hooks: HOOKS }, tray: tray(4, 4, 2) });
    const wide = [{ type: 'clamp', arm: 'root' } as const, hang(2, 1), hang(0, 3), hang(1, -3)];
    const { types, slips } = finishFrom(level, ...wide);
    expect([types.includes('move'), slips]).toEqual([true, 0]);
  });

  test('finds a way round where no order of hangs is safe', () => {
    const level = parsed({ slipThreshold: 5, arm: { hooks: [-2, 1, 3] }, tray: tray(3, 2) });
    expect(check(level).metrics.safeOrderRatio).toBe(0);
    expect(finishFrom(level)).toEqual({ types: ['hang', 'hang', 'move'], slips: 0 });
  });

  test('is undefined, not null, when there are too many placements or positions to search', () => {
    expect(balance.solve!(vector('too-many-placements'), [])).toBeUndefined();
    // The 9 can go nowhere without a slip, but the light pieces have too many positions for that to be proved.
    const arm = { hooks: HOOKS, arms: [{ hook: 1, hooks: HOOKS }] };
    const level = parsed({ slipThreshold: 3, arm, tray: tray(9, 1, 1, 1, 1, 1, 1, 1) });
    expect(check(level).metrics).toMatchObject({
      truncated: false,
      safeOrderRatio: 0,
      solutions: expect.toSatisfy(Boolean),
    });
    expect(balance.solve!(level, [])).toBeUndefined();
  });

  test('uses the slip bonus, and is null where nothing wins', () => {
    const level = parsed({ slipThreshold: 5, arm: { hooks: [-2, 3] }, tray: tray(3, 2) });
    expect(balance.solve!(level, [])).toBeNull();
    expect(balance.solve!(vector('never-level'), [])).toBeNull();
    expect(finishFrom(balance.applyKnobs(level, { slipBonus: 1 }, plan)).slips).toBe(0);
  });
});

describe('the bot report', () => {
  test('weights the profiles, and its heatmap holds every slip', () => {
    const { profiles, mixedRate, mixedSlipsPerAttempt, heatmap } = runBots(vector('five-hooks'), 100);
    const mix = (key: string) =>
      0.3 * profiles.novice[key]! + 0.5 * profiles.casual[key]! + 0.2 * profiles.expert[key]!;
    expect([mixedRate, mixedSlipsPerAttempt]).toEqual([mix('rate'), mix('slipsPerAttempt')]);
    const slips = Object.values(profiles).reduce((sum, one) => sum + one.slipsPerAttempt! * one.runs, 0);
    expect(heatmap.reduce((sum, one) => sum + one.slips, 0)).toBeCloseTo(slips);
  });

  const judged = (wins: number[], runs: number, target?: number) => {
    const [novice, casual, expert] = wins.map((count) => wilson(count, runs));
    return balance.bots.judge({ profiles: { novice, casual, expert } }, target);
  };

  test('meets a target within 0.10', () => {
    const passes = [0.39, 0.4, 0.6, 0.61].map((target) => judged([50, 50, 50], 100, target).checks[0].passed);
    expect(passes).toEqual([false, true, true, false]);
  });

  test('its interval covers the true mixed rate about 95 times in 100', () => {
    const rng = new Rng(1);
    const draw = (rate: number) =>
      Array.from({ length: 100 }, () => rng.float()).filter((u) => u < rate).length;
    const truth = 0.3 * 0.4 + 0.5 * 0.7 + 0.2 * 0.98;
    const intervals = Array.from({ length: 1000 }, () => judged([0.4, 0.7, 0.98].map(draw), 100).result);
    const covered = intervals.filter(({ low, high }) => low <= truth && truth <= high).length;
    expect(Math.abs(covered - 950)).toBeLessThan(25);
  });
});
