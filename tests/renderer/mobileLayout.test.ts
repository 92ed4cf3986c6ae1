import fc from 'fast-check';
import { expect, test } from 'vitest';
import { radiusOf } from '../../renderer/games/balance/art';
import { layOut, PIECE_DROP, pointOn, poseMobile, type Pose } from '../../renderer/games/balance/layout';
import type { DrawnArm } from '../../shared/games/balance/drawnMobile';

const HOOKS = [-3, -2, -1, 1, 2, 3];

/** Up to five arms, each hung from a free hook of an earlier one, with a heavy piece on every other hook. */
const mobiles = fc
  .array(
    fc.record({
      hooks: fc.subarray(HOOKS, { minLength: 1 }),
      spot: fc.nat(),
      tilt: fc.constantFrom(-1, 0, 1),
    }),
    { minLength: 1, maxLength: 5, size: 'max' },
  )
  .map((specs) => {
    const arms = specs.map(({ hooks, tilt }, i) => ({
      id: `arm${i}`,
      wind: 0,
      tilt,
      hooks: hooks.map((hook) => ({
        hook,
        holds: { kind: 'piece', color: 'red', weight: 9 } as object & { kind: string },
      })),
    }));
    arms.slice(1).forEach((arm, i) => {
      const free = arms
        .slice(0, i + 1)
        .flatMap(({ hooks }) => hooks.filter(({ holds }) => holds.kind === 'piece'));
      free[specs[i + 1].spot % free.length].holds = { kind: 'arm', arm };
    });
    return arms[0] as DrawnArm;
  });

type Dot = { x: number; y: number; radius: number };

function along(from: { x: number; y: number }, to: { x: number; y: number }, radius: number): Dot[] {
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 0.1);
  return Array.from({ length: count + 1 }, (_, i) => ({
    x: from.x + ((to.x - from.x) * i) / count,
    y: from.y + ((to.y - from.y) * i) / count,
    radius,
  }));
}

/** All the ink of one arm, but for the top of its cord, which touches its parent. */
function ink(pose: Pose): Dot[] {
  const pieces = pose.arm.hooks
    .filter(({ holds }) => holds?.kind === 'piece')
    .map(({ hook }) => pointOn(pose, hook));
  return [
    ...along(pointOn(pose, pose.ends[0]), pointOn(pose, pose.ends[1]), 0.06),
    ...along({ x: pose.from.x, y: pose.from.y + 0.3 }, pose.pivot, 0.02),
    ...pieces.map(({ x, y }) => ({ x, y: y + PIECE_DROP, radius: radiusOf(9) })),
  ];
}

test('no arm, cord or piece touches another arm’s, at any legal size and any tilt', () => {
  fc.assert(
    fc.property(mobiles, fc.constantFrom(0.7, 1, 2), fc.boolean(), (mobile, aspect, fullBars) => {
      const layout = layOut(mobile, { aspect, fullBars });
      const inks = poseMobile(mobile, layout).map(ink);
      const touching = inks.some((mine, i) =>
        inks
          .slice(i + 1)
          .some((theirs) =>
            mine.some((a) => theirs.some((b) => Math.hypot(a.x - b.x, a.y - b.y) < a.radius + b.radius)),
          ),
      );
      expect(touching).toBe(false);
      const { x, width } = layout.bounds;
      expect(inks.flat().filter((dot) => dot.x < x - 0.1 || dot.x > x + width + 0.1)).toEqual([]);
    }),
    { seed: 3, numRuns: 400 },
  );
});
