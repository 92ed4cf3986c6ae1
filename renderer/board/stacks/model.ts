import { isList, sameJson, type JsonObject } from '../../../shared/base/json';
import type { Cell } from '../../../shared/core/finding';
import { STACKS, STACK_LIMIT, capacityOf, readStacks, type StackSpec } from '../../../shared/core/stacks';

/** The letters of each stack, bottom first. A slot is the cell `[stack, place from the bottom]`. */
export type Stacks = readonly string[];

export interface Board {
  readonly spec: StackSpec;
  readonly document: JsonObject;
  readonly stacks: Stacks;
  /** The most pieces that a stack may be given. */
  readonly capacity: number;
}

/** Undefined where editing would lose something that the file says. */
export function readBoard(spec: StackSpec, document: JsonObject): Board | undefined {
  const written = document[STACKS] ?? [];
  if (!isList(written) || !written.every((stack) => typeof stack === 'string')) return undefined;
  const stacks = readStacks(document);
  if (Math.max(stacks.length, ...stacks.map((stack) => stack.length)) > 2 * STACK_LIMIT) return undefined;
  return { spec, document, stacks, capacity: capacityOf(spec, document) ?? STACK_LIMIT };
}

/** A stack that has not changed keeps its spelling. */
export function writeStacks({ document, stacks: before }: Board, stacks: Stacks): JsonObject {
  if (sameJson(stacks, before)) return document;
  const written = document[STACKS] as Stacks;
  return { ...document, [STACKS]: stacks.map((stack, i) => (stack === before[i] ? written[i] : stack)) };
}

export function letterAt(stacks: Stacks, [stack, place]: Cell): string | undefined {
  return stacks[stack]?.[place];
}

export function pieceName({ palette }: StackSpec, letter: string): string {
  return palette.find((entry) => entry.letter === letter)?.label ?? `Unknown letter ${letter}`;
}

/** Nothing floats, so painting an empty slot fills those under it too. */
export function painted(stacks: Stacks, capacity: number, [stack, place]: Cell, letter: string): Stacks {
  const old = stacks[stack];
  if (place >= Math.max(capacity, old.length)) return stacks;
  return stacks.with(stack, old.slice(0, place).padEnd(place + 1, letter) + old.slice(place + 1));
}

/** What lay above them sinks. */
export function erased(stacks: Stacks, slots: readonly Cell[]): Stacks {
  const gone = new Set(slots.map(String));
  return stacks.map((stack, i) => [...stack].filter((_, place) => !gone.has(`${i},${place}`)).join(''));
}

/** The piece goes in at the slot, or on top if that is lower. In a full stack it swaps with the piece there. */
export function carried(
  stacks: Stacks,
  capacity: number,
  from: Cell,
  to: Cell,
): { stacks: Stacks; slot: Cell } {
  const letter = letterAt(stacks, from)!;
  const lifted = erased(stacks, [from]);
  const target = lifted[to[0]];
  if (to[0] === from[0] || target.length < capacity) {
    const place = Math.min(to[1], target.length);
    return {
      stacks: lifted.with(to[0], target.slice(0, place) + letter + target.slice(place)),
      slot: [to[0], place],
    };
  }
  const slot: Cell = [to[0], Math.min(to[1], target.length - 1)];
  return { stacks: painted(painted(stacks, capacity, from, target[slot[1]]), capacity, slot, letter), slot };
}

export function reordered(stacks: Stacks, from: number, to: number): Stacks {
  return stacks.toSpliced(from, 1).toSpliced(to, 0, stacks[from]);
}
