import { isList, isObject, valueAt, type Json, type JsonObject, type JsonPath } from '../../base/json';
import { ROOT } from './arms';
import { DEFAULT_COLOR, HOOKS, MAX_ARMS, PIECE_COLORS } from './level';
import type { ArmId, PieceColor } from './types';
import { everyArm, type DrawnArm, type Hanging } from './drawnMobile';

/** Readings of a draft that may be half wrong, so that its controls can still mend it. */

export function listAt(root: unknown, ...path: JsonPath): readonly Json[] {
  const value = valueAt(root, path);
  return isList(value) ? value : [];
}

export function numberAt(root: unknown, ...path: JsonPath): number {
  const value = valueAt(root, path);
  return typeof value === 'number' ? value : 0;
}

export function hooksOf(arm: unknown): number[] {
  return HOOKS.filter((hook) => listAt(arm, 'hooks').includes(hook));
}

/** The index of the entry of an arm's `fixed` or `arms` that is on this hook, or −1. */
export function entryOn(arm: unknown, list: 'fixed' | 'arms', hook: number): number {
  return listAt(arm, list).findIndex((entry) => isObject(entry) && entry.hook === hook);
}

/** Where the built arm with this id is in the document. */
export function armPath(document: JsonObject, id: ArmId): JsonPath | undefined {
  let path: JsonPath = ['arm'];
  const [root, ...hooks] = id.split('/');
  for (const hook of hooks) {
    const index = entryOn(valueAt(document, path), 'arms', Number(hook));
    if (index < 0) return undefined;
    path = [...path, 'arms', index];
  }
  return root === ROOT ? path : undefined;
}

function readArm(arm: Json | undefined, id: ArmId): DrawnArm {
  const holding = (hook: number): Hanging | null => {
    const [sub, fixed] = [entryOn(arm, 'arms', hook), entryOn(arm, 'fixed', hook)];
    if (sub >= 0) return { kind: 'arm', arm: readArm(valueAt(arm, ['arms', sub]), `${id}/${hook}`) };
    if (fixed >= 0) return { kind: 'fixed', weight: numberAt(arm, 'fixed', fixed, 'weight') };
    return listAt(arm, 'locked').includes(hook) ? { kind: 'locked' } : null;
  };
  const hooks = HOOKS.map((hook) => ({ hook, holds: holding(hook) }));
  return {
    id,
    wind: numberAt(arm, 'wind'),
    hooks: hooks.filter(({ hook, holds }) => holds ?? hooksOf(arm).includes(hook)),
  };
}

/** The built arms, or null when there are too many to lay out. One too many is drawn, to be removed. */
export function draftMobile({ arm }: JsonObject): DrawnArm | null {
  const mobile = readArm(arm, ROOT);
  return everyArm(mobile).length > MAX_ARMS + 1 ? null : mobile;
}

export function builtArmsOf({ arm }: JsonObject): DrawnArm[] {
  return everyArm(readArm(arm, ROOT));
}

export function armCount(document: JsonObject): number {
  return builtArmsOf(document).length + listAt(document, 'looseArms').length;
}

export function colorOf(entry: unknown): PieceColor {
  return PIECE_COLORS.find((color) => color === valueAt(entry, ['color'])) ?? DEFAULT_COLOR;
}

export interface DraftPiece {
  readonly color: PieceColor;
  readonly weight: number;
  readonly hidden: boolean;
}

export function piecesOf(document: JsonObject): DraftPiece[] {
  return listAt(document, 'tray').map((piece) => ({
    color: colorOf(piece),
    weight: numberAt(piece, 'weight'),
    hidden: valueAt(piece, ['hidden']) === true,
  }));
}

export function describePiece({ color, weight, hidden }: DraftPiece): string {
  return `${hidden ? 'hidden ' : ''}${color} ${weight}`;
}
