import type { Box, Point } from '../../board/canvas/viewport';
import { subArms, type DrawnArm } from '../../../shared/games/balance/drawnMobile';

/** Lengths are in slots: one slot is the width that a hanging piece needs. */

/** From an arm to the arms that hang directly under it. It clears a piece, a tilt and the next arm's labels. */
export const ROW = 2.3;
/** How far under its hook a piece's middle is. */
export const PIECE_DROP = 0.78;
/** From the ceiling to the top arm. */
export const CORD = 1.1;
/** How far a fully tilted arm's longer end sinks, at most. */
const GREATEST_DIP = 0.34;
const GREATEST_ANGLE = 0.2;
const HALF_SLOT = 0.5;
const CLEARANCE = 0.2;

/** How an arm is built so that nothing under it overlaps. */
export interface ArmPlan {
  /** The distance between neighbouring hook positions. */
  readonly unit: number;
  /** How many rows under its parent it hangs. */
  readonly drop: number;
  /** The outermost positions that its bar reaches. */
  readonly ends: readonly [left: number, right: number];
}

export interface Layout {
  readonly arms: ReadonlyMap<string, ArmPlan>;
  /** With the top arm's pivot at the origin. */
  readonly bounds: Box;
}

interface LayoutOptions {
  /** The width of the room, over its height. */
  readonly aspect: number;
  /** Gives every bar all six positions, with or without a hook. */
  readonly fullBars?: boolean;
}

type Span = readonly [left: number, right: number];

/** An arm with all that hangs from it: what it covers in each row from its own down. */
interface Outline {
  readonly rows: readonly Span[];
  readonly plans: readonly (readonly [id: string, plan: ArmPlan])[];
}

/**
 * Sub-arms that are too wide to hang side by side either push their parent's hooks apart or hang on longer
 * cords. With at most four of them, every choice of cords is tried, and the one drawn largest is kept.
 */
export function layOut(root: DrawnArm, options: LayoutOptions): Layout {
  const { rows, plans } = outlineOf(root, options);
  const [left, right] = extent(rows);
  const height = CORD + (rows.length - 1) * ROW + PIECE_DROP + HALF_SLOT + GREATEST_DIP;
  return { arms: new Map(plans), bounds: { x: left, y: -CORD, width: right - left, height } };
}

function extent(spans: readonly Span[]): Span {
  return [Math.min(...spans.map(([left]) => left)), Math.max(...spans.map(([, right]) => right))];
}

function outlineOf(arm: DrawnArm, options: LayoutOptions): Outline {
  const hooks = options.fullBars ? [-3, 3] : arm.hooks.map(({ hook }) => hook);
  const ends = [Math.min(0, ...hooks), Math.max(0, ...hooks)] as const;
  const subs = subArms(arm)
    .toSorted((a, b) => a.hook - b.hook)
    .map(({ hook, arm: sub }) => ({ hook, outline: outlineOf(sub, options) }));
  const deepest = subs.reduce((rows, { outline }) => rows + outline.rows.length, 0);

  const hung = (drops: readonly number[]): Outline => {
    // Above a sub-arm there is only its cord, which has no width.
    const columns = subs.map(({ outline }, i) => [
      ...Array<Span>(drops[i] - 1).fill([0, 0]),
      ...outline.rows,
    ]);
    let unit = 1;
    columns.forEach((column, i) => {
      for (let j = i + 1; j < columns.length; j++) {
        for (let row = 0; row < Math.min(column.length, columns[j].length); row++) {
          unit = Math.max(
            unit,
            (column[row][1] - columns[j][row][0] + CLEARANCE) / (subs[j].hook - subs[i].hook),
          );
        }
      }
    });
    const below = Array.from({ length: Math.max(0, ...columns.map((column) => column.length)) }, (_, row) =>
      extent(
        columns.flatMap((column, i): Span[] =>
          row < column.length
            ? [[column[row][0] + subs[i].hook * unit, column[row][1] + subs[i].hook * unit]]
            : [],
        ),
      ),
    );
    const plans = subs.flatMap(
      (
        {
          outline: {
            plans: [[id, plan], ...rest],
          },
        },
        i,
      ) => [[id, { ...plan, drop: drops[i] }] as const, ...rest],
    );
    return {
      rows: [[ends[0] * unit - HALF_SLOT, ends[1] * unit + HALF_SLOT], ...below],
      plans: [[arm.id, { unit, drop: 0, ends }], ...plans],
    };
  };
  const cost = ({ rows }: Outline): number => {
    const [left, right] = extent(rows);
    const [width, height] = [(right - left) / options.aspect, rows.length * ROW];
    // The larger side sets the scale; the smaller one only breaks ties.
    return Math.max(width, height) + Math.min(width, height) / 100;
  };
  return choices(subs.length, deepest)
    .map(hung)
    .reduce((best, other) => (cost(other) < cost(best) ? other : best));
}

/** Every list of `count` numbers from 1 to `most`. */
function choices(count: number, most: number): number[][] {
  if (count === 0) return [[]];
  return choices(count - 1, most).flatMap((rest) => Array.from({ length: most }, (_, i) => [...rest, i + 1]));
}

/** Where an arm is at this moment. */
export interface Pose extends ArmPlan {
  readonly arm: DrawnArm;
  /** The upper end of its cord. */
  readonly from: Point;
  readonly pivot: Point;
  readonly angle: number;
}

export function pointOn({ pivot, unit, angle }: Pose, position: number): Point {
  return { x: pivot.x + position * unit * Math.cos(angle), y: pivot.y + position * unit * Math.sin(angle) };
}

/** Every arm's place, each before the arms under it. A long bar turns less, so that rows stay apart. */
export function poseMobile(arm: DrawnArm, layout: Layout, from: Point = { x: 0, y: -CORD }): Pose[] {
  const plan = layout.arms.get(arm.id)!;
  const length = Math.max(1, ...plan.ends.map(Math.abs)) * plan.unit;
  const angle = (arm.tilt ?? 0) * Math.min(GREATEST_ANGLE, GREATEST_DIP / length);
  const pose = { ...plan, arm, from, angle, pivot: { x: from.x, y: from.y + (plan.drop * ROW || CORD) } };
  return [pose, ...subArms(arm).flatMap((sub) => poseMobile(sub.arm, layout, pointOn(pose, sub.hook)))];
}
