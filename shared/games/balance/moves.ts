import { isObject } from '../../base/json';
import type { Move } from '../../core/sim';
import { ARM_IDS, HOOKS, MAX_LOOSE_ARMS, MAX_PIECES } from './level';
import type { Command, Spot, Step, Thing } from './types';

// A move is three bit fields: its type, the thing handled, and an address, which is an arm and a hook.
// Every arm that any level can have has its own number, so a move means the same in every level.
const TYPES = ['hang', 'move', 'remove', 'undo', 'clamp', 'scale'] as const;
export const [HANG, MOVE, REMOVE, UNDO, CLAMP, SCALE] = TYPES.keys();
const THING_SHIFT = 9;
const TYPE_SHIFT = 13;
const ADDRESSES = 1 << THING_SHIFT;
/** Things are numbered with the pieces first. */
export const FIRST_LOOSE = MAX_PIECES;
export const THINGS = FIRST_LOOSE + MAX_LOOSE_ARMS;

export function encode(type: number, thing: number, address: number): Move {
  return (type << TYPE_SHIFT) | (thing << THING_SHIFT) | address;
}

export function typeOf(move: Move): number {
  return move >> TYPE_SHIFT;
}

export function thingOf(move: Move): number {
  return (move & ((1 << TYPE_SHIFT) - 1)) >> THING_SHIFT;
}

export function addressOf(move: Move): number {
  return move & (ADDRESSES - 1);
}

export function spotAddress({ arm, hook }: Spot): number {
  return ARM_IDS.indexOf(arm) * HOOKS.length + HOOKS.indexOf(hook);
}

export function thingNumber(thing: Thing): number {
  return 'loose' in thing ? FIRST_LOOSE + thing.loose : thing.piece;
}

export function numberedThing(thing: number): Thing {
  return thing < FIRST_LOOSE ? { piece: thing } : { loose: thing - FIRST_LOOSE };
}

export function pack(command: Command): Move {
  const type = TYPES.indexOf(command.type);
  switch (command.type) {
    case 'undo':
      return encode(type, 0, 0);
    case 'clamp':
      return encode(type, 0, spotAddress({ arm: command.arm, hook: HOOKS[0] }));
    case 'remove':
    case 'scale':
      return encode(type, thingNumber(command), 0);
    default:
      return encode(type, thingNumber(command), spotAddress(command));
  }
}

/** For a move that `pack` or a `Sim` made. */
export function unpack(move: Move): Command {
  const type = TYPES[typeOf(move)];
  const thing = numberedThing(thingOf(move));
  const arm = ARM_IDS[Math.floor(addressOf(move) / HOOKS.length)];
  switch (type) {
    case 'undo':
      return { type };
    case 'clamp':
      return { type, arm };
    case 'scale':
      return { type, piece: thingOf(move) };
    case 'remove':
      return { type, ...thing };
    default:
      return { type, ...thing, arm, hook: HOOKS[addressOf(move) % HOOKS.length] };
  }
}

export function stepToMove(step: Step): Move {
  return pack({ ...step, type: 'hang' });
}

/** Null for anything but a hang, since only hangs are steps. */
export function moveToStep(move: Move): Step | null {
  const command = unpack(move);
  if (command.type !== 'hang') return null;
  return { ...numberedThing(thingOf(move)), arm: command.arm, hook: command.hook };
}

/** A step from a file, or null if it could not be a step in any level. */
export function readStep(json: unknown): Step | null {
  if (!isObject(json)) return null;
  const { piece, loose, arm, hook } = json;
  if (typeof arm !== 'string' || !ARM_IDS.includes(arm)) return null;
  if (typeof hook !== 'number' || !HOOKS.includes(hook)) return null;
  if (loose === undefined && isIndex(piece, MAX_PIECES)) return { piece, arm, hook };
  if (piece === undefined && isIndex(loose, MAX_LOOSE_ARMS)) return { loose, arm, hook };
  return null;
}

function isIndex(value: unknown, below: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < below;
}
