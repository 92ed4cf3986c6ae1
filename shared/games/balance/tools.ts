import type { JsonObject } from '../../base/json';
import { UnknownPiece, type Site } from '../../core/sites';
import { builtArmsOf } from './draft';
import { NEW_ARM, withUse, type Use } from './draftArms';
import type { DrawnArm, DrawnHook } from './drawnMobile';
import { HOOKS, MAX_WEIGHT } from './level';
import type { ArmId, Spot } from './types';
import { spotName } from './wording';

export type Tool = 'hook' | 'lock' | 'fixed' | 'arm' | 'eraser';

export function armIn(document: JsonObject, id: ArmId): DrawnArm | undefined {
  return builtArmsOf(document).find((arm) => arm.id === id);
}

export function hookAt(document: JsonObject, { arm, hook }: Spot): DrawnHook | undefined {
  return armIn(document, arm)?.hooks.find((one) => one.hook === hook);
}

export interface Effect {
  readonly label: string;
  readonly use: Use;
}

const FREE: Effect = { label: 'Free hook', use: { kind: 'open' } };
const REMOVE: Effect = { label: 'Remove hook', use: { kind: 'none' } };

/** What a tool does at a position. Each undoes its own work, and only the eraser takes a sub-arm away. */
export function effectOf(tool: Tool, weight: number, there: DrawnHook | undefined): Effect | undefined {
  const holds = there?.holds;
  if (holds?.kind === 'arm') return tool === 'eraser' ? { ...FREE, label: 'Remove arm' } : undefined;
  switch (tool) {
    case 'hook':
      return holds ? FREE : there ? REMOVE : { label: 'Add hook', use: { kind: 'open' } };
    case 'eraser':
      return holds ? FREE : there && REMOVE;
    case 'lock':
      return holds?.kind === 'locked' ? FREE : { label: 'Lock hook', use: { kind: 'locked' } };
    case 'fixed':
      return holds?.kind === 'fixed' && holds.weight === weight
        ? FREE
        : { label: 'Fix weight', use: { kind: 'fixed', weight } };
    case 'arm':
      return { label: 'Add arm', use: { kind: 'arm', arm: NEW_ARM } };
  }
}

/** Every position of every built arm: `x` is the position, and `y` counts the arms, each before those under it. */
export function toolSites(document: JsonObject, tool: Tool, weight: number): (Site & { place: Spot })[] {
  return builtArmsOf(document).flatMap(({ id: arm }, y) =>
    HOOKS.map((hook) => {
      const place = { arm, hook };
      const effect = effectOf(tool, weight, hookAt(document, place));
      const after = effect && withUse(document, place, effect.use);
      return {
        x: hook,
        y,
        place,
        name: spotName(place),
        after: () => (typeof after === 'object' ? after : document),
      };
    }),
  );
}

const NAMED_TOOLS = new Map<string, Tool>([
  ['hook', 'hook'],
  ['lock', 'lock'],
  ['arm', 'arm'],
  ['.', 'eraser'],
]);

export function sites(document: JsonObject, piece: string): Site[] {
  const tool = NAMED_TOOLS.get(piece.toLowerCase());
  if (tool) return toolSites(document, tool, 0);
  const weight = /^\d+$/.test(piece) ? Number(piece) : 0;
  if (weight >= 1 && weight <= MAX_WEIGHT) return toolSites(document, 'fixed', weight);
  throw new UnknownPiece(
    `A mobile has no piece "${piece}". Give hook, lock, arm, a fixed weight from 1 to ${MAX_WEIGHT}, or . to erase.`,
  );
}
