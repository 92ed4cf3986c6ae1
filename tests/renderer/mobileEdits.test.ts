import { describe, expect, test } from 'vitest';
import { mirroredLevel, NEW_ARM, withArmMoved, withUse } from '../../shared/games/balance/draftArms';
import { withoutLooseArm, withoutPiece, withPieceMoved } from '../../renderer/games/balance/edit/trayEdits';
import { inspect } from '../../shared/check/inspect';
import { finish } from '../../shared/base/job';
import { balance } from '../../shared/games/balance/playable';
import vectors from '../fixtures/balance-vectors.json';

const vector = (name: string) => vectors.cases.find((one) => one.name === name)!.level;

function answers(document) {
  const { metrics, findings } = finish(inspect(balance, document));
  return { metrics: { ...metrics, hint: null }, codes: findings.map(({ code }) => code).sort() };
}

const playable = vectors.cases.filter(({ findings }) => !findings.includes('invalid-level'));

describe.each(playable)('$name', ({ level }) => {
  test('is the same puzzle, with the same lessons, in a mirror', () => {
    expect(answers(mirroredLevel(level))).toEqual(answers(level));
    expect(mirroredLevel(mirroredLevel(level))).toEqual(level);
  });

  test('and with its tray reordered', () => {
    expect(answers(withPieceMoved(level, 0, level.tray.length - 1))).toEqual(answers(level));
  });
});

test('a hook takes one thing, and emptied lists leave the file', () => {
  const spot = { arm: 'root', hook: 2 };
  const start = { arm: { hooks: [-1, 2], locked: [2], maker: 'kept' } };
  const fixed = withUse(start, spot, { kind: 'fixed', weight: 3 });
  expect(fixed).toEqual({ arm: { hooks: [-1, 2], fixed: [{ hook: 2, weight: 3 }], maker: 'kept' } });
  expect(withUse(fixed, spot, { kind: 'none' })).toEqual({ arm: { hooks: [-1], maker: 'kept' } });
});

test('an edit past a limit is refused with the reason', () => {
  const arm = { kind: 'arm', arm: NEW_ARM } as const;
  const deep = vector('three-deep');
  expect(withUse({ arm: { hooks: [1] } }, { arm: 'root', hook: 1 }, { kind: 'none' })).toContain(
    'at least one hook',
  );
  expect(withUse(deep, { arm: 'root/1/1', hook: -1 }, arm)).toContain('3 arms deep');
  expect(withUse({ ...deep, looseArms: [NEW_ARM, NEW_ARM] }, { arm: 'root', hook: -3 }, arm)).toContain(
    'at most 5 arms',
  );
  expect(withArmMoved(deep, 'root/1', { arm: 'root/1/1', hook: -1 })).toContain('itself');
  expect(withArmMoved(deep, 'root/1/1', { arm: 'root', hook: 1 })).toContain('taken');
});

test('a moved sub-arm takes its load and its lessons along', () => {
  const steps = [
    { piece: 0, arm: 'root/1/1', hook: 1 },
    { piece: 1, arm: 'root', hook: -3 },
  ];
  const moved = withArmMoved({ ...vector('three-deep'), checks: [{ kind: 'slip', steps }] }, 'root/1', {
    arm: 'root',
    hook: 3,
  });
  expect(moved).toMatchObject({
    arm: { hooks: [-3, -2, 1, 3], arms: [{ hook: 3, wind: 1, arms: [{ hook: 1 }] }] },
    checks: [{ steps: [{ arm: 'root/3/1' }, { arm: 'root' }] }],
  });
});

test('a lesson that used a removed piece fails, and the others follow their pieces', () => {
  const next = withoutPiece(vector('lessons-hold'), 1);
  expect(next.checks[1].steps.map(({ piece }) => piece)).toEqual([1, 0]);
  expect(answers(next).codes).toContain('lesson-order');
  expect(answers(next).codes).not.toContain('lesson-slip');
  expect(withoutPiece({ tray: [{ weight: 1 }, { weight: 2 }], decoys: 1 }, 0)).toEqual({
    tray: [{ weight: 2 }],
  });
});

test('removing the first loose arm renumbers the second in lessons', () => {
  const steps = [
    { loose: 1, arm: 'root', hook: 1 },
    { piece: 0, arm: 'loose1', hook: 2 },
  ];
  const next = withoutLooseArm({ ...vector('twin-loose-arms'), checks: [{ kind: 'slip', steps }] }, 0);
  expect(next.checks[0].steps).toEqual([
    { loose: 0, arm: 'root', hook: 1 },
    { piece: 0, arm: 'loose0', hook: 2 },
  ]);
});
