import { isObject, valueAt, withValue, type JsonObject } from '../../base/json';
import { describeIssues } from '../../base/validation';
import { ROOT } from './arms';
import { armPath, builtArmsOf, listAt } from './draft';
import { sizeFault, spotOf, withUse, type Outcome, type Use } from './draftArms';
import { levelSchema, MAX_PIECES, MAX_WEIGHT } from './level';
import { hookAt } from './tools';
import type { ArmId, Spot } from './types';

/**
 * What hangs at a position, as text: an arm as the file spells it, or a fixed weight, "locked" or "open".
 * Hook 0 is an arm's pivot, and stands for that arm.
 */

/** Far more than the largest mobile takes. */
const LONGEST_TEXT = 10_000;
const NOT_OURS = `The clipboard holds no arm, hook, piece or weight from 1 to ${MAX_WEIGHT}.`;

function armText(document: JsonObject, id: ArmId): string | undefined {
  const arm = valueAt(document, armPath(document, id) ?? ['arm']);
  return isObject(arm) ? JSON.stringify(withValue(arm, ['hook'], undefined)) : undefined;
}

export function textAt(document: JsonObject, spot: Spot): string | undefined {
  if (spot.hook === 0) return armText(document, spot.arm);
  const holds = hookAt(document, spot)?.holds;
  if (holds === undefined) return undefined;
  if (holds?.kind === 'arm') return armText(document, holds.arm.id);
  return holds?.kind === 'fixed' ? String(holds.weight) : (holds?.kind ?? 'open');
}

function jsonIn(text: string): unknown {
  try {
    return text.length > LONGEST_TEXT ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A piece goes to the end of the tray, so that lessons keep their pieces. Undefined if the text is no piece. */
export function withPastedPiece(document: JsonObject, text: string): Outcome | undefined {
  const piece = jsonIn(text);
  if (!isObject(piece) || !('weight' in piece)) return undefined;
  const tray = listAt(document, 'tray');
  if (tray.length >= MAX_PIECES) return `The tray holds at most ${MAX_PIECES} pieces.`;
  const { error } = levelSchema.pick({ tray: true }).safeParse({ tray: [piece] });
  return error
    ? describeIssues({ tray: [piece] }, error.issues)[0].message
    : { ...document, tray: [...tray, piece] };
}

function readUse(text: string): Use | string {
  if (text === 'open' || text === 'locked') return { kind: text };
  const value = jsonIn(text);
  if (typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= MAX_WEIGHT)
    return { kind: 'fixed', weight: value };
  if (!isObject(value) || !('hooks' in value)) return NOT_OURS;
  const arm = withValue(value, ['hook'], undefined);
  const { error } = levelSchema.pick({ arm: true }).safeParse({ arm });
  return error ? describeIssues({ arm }, error.issues)[0].message : { kind: 'arm', arm };
}

/** It takes the place of what is there. */
export function withTextAt(document: JsonObject, spot: Spot | undefined, text: string): Outcome {
  const use = readUse(text.trim());
  if (typeof use === 'string') return use;
  if (!spot) return 'Point at a position on an arm first.';
  if (spot.hook !== 0) return withUse(document, spot, use);
  if (use.kind !== 'arm') return 'Only an arm can take the place of an arm. Point at a position on it.';
  if (spot.arm !== ROOT) return withUse(document, spotOf(spot.arm)!, use);
  const next = { ...document, arm: use.arm };
  return sizeFault(next) ?? next;
}

export function firstOpenHook(document: JsonObject, id: ArmId): Spot | undefined {
  const open = builtArmsOf(document)
    .find((arm) => arm.id === id)
    ?.hooks.find(({ holds }) => !holds);
  return open && { arm: id, hook: open.hook };
}
