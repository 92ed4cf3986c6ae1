import { isObject, valueAt, withValue, type JsonObject } from '../../base/json';
import { HOOKS, MAX_ARMS, MAX_DEPTH } from './level';
import type { ArmId, Spot } from './types';
import { armCount, armPath, builtArmsOf, entryOn, hooksOf, listAt } from './draft';
import { mapObjects, mapSteps, withOptional } from './draftSteps';

/** The changed level, or the reason why the change cannot be made. */
export type Outcome = JsonObject | string;

/** `none` is a position with no hook. */
export type Use =
  | { readonly kind: 'none' | 'open' | 'locked' }
  | { readonly kind: 'fixed'; readonly weight: number }
  | { readonly kind: 'arm'; readonly arm: JsonObject };

export const NEW_ARM: JsonObject = { hooks: [-2, -1, 1, 2] };

const depthOf = (id: ArmId): number => id.split('/').length;

/** The hook that a sub-arm hangs from; undefined for the top arm. */
export function spotOf(id: ArmId): Spot | undefined {
  const cut = id.lastIndexOf('/');
  return cut < 0 ? undefined : { arm: id.slice(0, cut), hook: Number(id.slice(cut + 1)) };
}

function changeArm(document: JsonObject, id: ArmId, change: (arm: JsonObject) => JsonObject): JsonObject {
  const path = armPath(document, id);
  const arm = path && valueAt(document, path);
  return path ? withValue(document, path, change(isObject(arm) ? arm : {})) : document;
}

function used(arm: JsonObject, hook: number, use: Use): JsonObject {
  const others = (list: string): ReturnType<typeof listAt> =>
    listAt(arm, list).filter((entry) => (isObject(entry) ? entry.hook : entry) !== hook);
  const earlier = valueAt(arm, ['fixed', entryOn(arm, 'fixed', hook)]);
  const lists = {
    locked: [...others('locked'), ...(use.kind === 'locked' ? [hook] : [])],
    fixed: [
      ...others('fixed'),
      ...(use.kind === 'fixed' ? [{ ...(isObject(earlier) && earlier), hook, weight: use.weight }] : []),
    ],
    arms: [...others('arms'), ...(use.kind === 'arm' ? [{ ...use.arm, hook }] : [])],
  };
  const hooks = HOOKS.filter((one) => (one === hook ? use.kind !== 'none' : hooksOf(arm).includes(one)));
  return Object.entries(lists).reduce((next, [list, entries]) => withOptional(next, [list], entries), {
    ...arm,
    hooks,
  } as JsonObject);
}

/** Puts one thing at a position of a built arm, in place of whatever was there. */
export function withUse(document: JsonObject, { arm, hook }: Spot, use: Use): Outcome {
  const next = changeArm(document, arm, (fields) => used(fields, hook, use));
  if (builtArmsOf(next).find(({ id }) => id === arm)?.hooks.length === 0)
    return 'An arm needs at least one hook.';
  return (use.kind === 'arm' && sizeFault(next)) || next;
}

export function sizeFault(document: JsonObject): string | undefined {
  if (armCount(document) > MAX_ARMS) return `A level has at most ${MAX_ARMS} arms, loose ones included.`;
  const isTooDeep = builtArmsOf(document).some(({ id }) => depthOf(id) > MAX_DEPTH);
  return isTooDeep ? `A mobile is at most ${MAX_DEPTH} arms deep.` : undefined;
}

export function withWind(document: JsonObject, id: ArmId, wind: number): JsonObject {
  return changeArm(document, id, (arm) => withOptional(arm, ['wind'], wind));
}

/** Hangs a sub-arm, with all that is on it, from another position. Its old hook stays, open. */
export function withArmMoved(document: JsonObject, id: ArmId, to: Spot): Outcome {
  const [from, path, newId] = [spotOf(id), armPath(document, id), `${to.arm}/${to.hook}`];
  const isUnder = (other: unknown): other is string =>
    typeof other === 'string' && `${other}/`.startsWith(`${id}/`);
  if (!from || !path || newId === id) return document;
  if (isUnder(to.arm)) return 'An arm cannot hang from itself.';
  const there = builtArmsOf(document)
    .find((arm) => arm.id === to.arm)
    ?.hooks.find(({ hook }) => hook === to.hook);
  if (there?.holds) return 'That hook is taken. Free it first.';
  const lifted = changeArm(document, from.arm, (arm) => used(arm, from.hook, { kind: 'open' }));
  const moved = withUse(lifted, to, { kind: 'arm', arm: valueAt(document, path) as JsonObject });
  if (typeof moved === 'string') return moved;
  return mapSteps(moved, (step) =>
    isUnder(step.arm) ? { ...step, arm: newId + step.arm.slice(id.length) } : step,
  );
}

const negated = <T>(value: T): T | number => (typeof value === 'number' ? 0 - value : value);

function flipArm(arm: JsonObject): JsonObject {
  const lists = ['hooks', 'locked']
    .filter((list) => list in arm)
    .map((list) => [list, listAt(arm, list).map(negated).toReversed()]);
  const numbers = ['hook', 'wind']
    .filter((field) => field in arm)
    .map((field) => [field, negated(arm[field])]);
  const flipped = { ...arm, ...(Object.fromEntries([...lists, ...numbers]) as JsonObject) };
  return mapObjects(mapObjects(flipped, 'fixed', flipArm), 'arms', flipArm);
}

/** The same puzzle in a mirror: arms, wind, side cards and lessons all turn. */
export function mirroredLevel(document: JsonObject): JsonObject {
  const arms = mapObjects(changeArm(document, 'root', flipArm), 'looseArms', flipArm);
  const cards = mapObjects(arms, 'cards', (card) =>
    card.kind === 'side' ? { ...card, side: card.side === 'left' ? 'right' : 'left' } : card,
  );
  return mapSteps(cards, (step) => ({
    ...flipArm(step),
    ...(typeof step.arm === 'string' && {
      arm: step.arm.replace(/\/(-?)/g, (_, minus) => (minus ? '/' : '/-')),
    }),
  }));
}
