import { withValue, type JsonObject, type JsonPath } from '../../base/json';
import { sumOf } from '../../base/numbers';
import type { Rng } from '../../base/rng';
import { builtArms } from './arms';
import { members } from './bits';
import { Board } from './board';
import { asDesigned } from './knobs';
import { MAX_THRESHOLD, MAX_WEIGHT, parseLevel } from './level';
import { Mobile, TRAY } from './mobile';
import { FIRST_LOOSE, readStep, spotAddress, thingNumber } from './moves';
import { Orders } from './orders';
import type { BalanceLevel } from './types';

/** One draw's largest weight or wind. Most are low, as small numbers are easier to add in the head. */
const CEILINGS = [3, 4, 4, 5, 5, 6, 7, MAX_WEIGHT];
const TRIES_PER_ARM = 60;
/** How far above the tightest workable threshold a draw may go. */
const MOST_SLACK = 6;

export type IsFrozen = (path: JsonPath) => boolean;
type Unknown = Readonly<{ path: JsonPath; hook: number; frozenAt: number | null }>;
type Setting = readonly [path: JsonPath, value: number];

/**
 * The same arms, hooks, cards and kinds of pieces with new numbers, or null if this draw found none. Random
 * weights seldom balance, so it chooses where the pieces will hang first, and then weights that level each arm.
 */
export function drawFill(
  document: JsonObject,
  level: BalanceLevel,
  rng: Rng,
  isFrozen: IsFrozen,
): JsonObject | null {
  const mobile = new Mobile(asDesigned(level));
  const solution = taughtPlacement(mobile) ?? randomPlacement(mobile, rng);
  if (!solution.isAllHung || solution.brokenCards > 0) return null;
  const settings = levellingNumbers(solution, rng, isFrozen);
  if (!settings) return null;
  const weighed = settings.reduce((draft, [path, value]) => withValue(draft, path, value), document);
  if (level.slipThreshold === 0) return weighed;
  const tightest = tightestThreshold(parseLevel(weighed).level!, solution.place);
  if (tightest === null) return null;
  if (isFrozen(['slipThreshold'])) return tightest <= level.slipThreshold ? weighed : null;
  return { ...weighed, slipThreshold: Math.min(MAX_THRESHOLD, tightest + rng.int(MOST_SLACK + 1)) };
}

/** Where a "must solve" lesson hangs things. Weights for any other placement would almost always break it. */
function taughtPlacement(mobile: Mobile): Board | null {
  const lesson = mobile.level.checks.find(({ kind }) => kind === 'order');
  if (lesson?.kind !== 'order') return null;
  const board = new Board(mobile);
  for (const step of lesson.steps.map(readStep)) {
    if (!step) return null;
    const [thing, slot] = [thingNumber(step), mobile.slotAddress.indexOf(spotAddress(step))];
    if (!mobile.things.includes(thing) || !members(board.targets(thing)).includes(slot)) return null;
    board.put(thing, slot);
  }
  return board;
}

function randomPlacement(mobile: Mobile, rng: Rng): Board {
  const board = new Board(mobile);
  const waiting = [...mobile.weights.keys()];
  const pieces = Array.from({ length: mobile.toHang }, () => waiting.splice(rng.int(waiting.length), 1)[0]);
  for (const thing of [...mobile.things.filter((one) => one >= FIRST_LOOSE), ...pieces]) {
    const slots = members(board.targets(thing));
    if (slots.length > 0) board.put(thing, slots[rng.int(slots.length)]);
  }
  return board;
}

/** Levels the arms from the lowest up. A wind keeps its direction, and a still arm stays still. */
function levellingNumbers(
  { mobile, place, parent, parentHook }: Board,
  rng: Rng,
  isFrozen: IsFrozen,
): Setting[] | null {
  const ceiling = CEILINGS[rng.int(CEILINGS.length)];
  const unknown = (path: JsonPath, weight: number, hook: number): Unknown => ({
    path,
    hook,
    frozenAt: isFrozen(path) ? weight : null,
  });
  const draw = ({ frozenAt }: Unknown): number => frozenAt ?? 1 + rng.int(ceiling);
  const paths = builtArms(mobile.level.arm).map(({ path }) => path);
  const pieces = [...mobile.weights.keys()];
  const piece = (i: number): Unknown =>
    unknown(['tray', i, 'weight'], mobile.weights[i], mobile.slotHook[place[i]]);
  const decoys = pieces.filter((i) => place[i] === TRAY).map(piece);
  const settings = decoys.map((decoy): Setting => [decoy.path, draw(decoy)]);
  const loads = mobile.arms.map(() => 0);

  for (const [arm, { design }] of [...mobile.arms.entries()].reverse()) {
    const below = [...mobile.arms.keys()].filter((other) => parent[other] === arm);
    const unknowns = [
      ...pieces.filter((i) => mobile.slotArm[place[i]] === arm).map(piece),
      ...design.fixed.map(({ hook, weight }, i) =>
        unknown([...paths[arm], 'fixed', i, 'weight'], weight, hook),
      ),
    ];
    if (unknowns.length + below.length === 0) return null;
    const pull = sumOf(below.map((other) => parentHook[other] * loads[other]));
    const windFor = (weights: number[]): number => -pull - sumOf(weights.map((w, i) => w * unknowns[i].hook));
    const windIsSet = design.wind === 0 || isFrozen([...paths[arm], 'wind']);
    const fits = (wind: number): boolean =>
      windIsSet
        ? wind === design.wind
        : Math.sign(wind) === Math.sign(design.wind) && Math.abs(wind) <= ceiling;

    let weights = unknowns.map(draw);
    for (let tries = 1; !fits(windFor(weights)); tries++) {
      if (tries === TRIES_PER_ARM) return null;
      weights = unknowns.map(draw);
    }
    settings.push(...unknowns.map(({ path }, i): Setting => [path, weights[i]]));
    if (!windIsSet) settings.push([[...paths[arm], 'wind'], windFor(weights)]);
    loads[arm] = sumOf([...weights, ...below.map((other) => loads[other])]);
  }
  return settings;
}

/** The lowest threshold at which the mobile starts within it, and this placement has a safe order. */
function tightestThreshold(level: BalanceLevel, place: Board['place']): number | null {
  const orders = new Orders();
  const start = new Board(new Mobile(level)).torque;
  for (let threshold = Math.max(1, ...start.map(Math.abs)); threshold <= MAX_THRESHOLD; threshold++) {
    const frame = new Board(new Mobile({ ...asDesigned(level), slipThreshold: threshold }));
    const { things, weights } = frame.mobile;
    for (const thing of things) if (thing >= FIRST_LOOSE) frame.put(thing, place[thing]);
    const hangs = weights.flatMap((weight, i) => (place[i] === TRAY ? [] : { slot: place[i], weight }));
    if (orders.count(frame, hangs) > 0) return threshold;
  }
  return null;
}
