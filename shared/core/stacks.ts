import { isList, type JsonObject } from '../base/json';
import { EMPTY, type PaletteEntry } from './grid';

/** The key of a level's file that lists its stacks, each as text with the bottom piece first. */
export const STACKS = 'stacks';
/** The most stacks on a board, and the most pieces in one. */
export const STACK_LIMIT = 128;

/** All that generic tools need to know about a board of stacks. Its cells are `[stack, place from the bottom]`. */
export interface StackSpec {
  readonly label: string;
  readonly palette: readonly PaletteEntry[];
  /** The most pieces in a stack, and the field in which a level may say otherwise. */
  readonly capacity?: Readonly<{ usual: number; field?: string }>;
  readonly count: Readonly<{ min: number; max: number }>;
}

/** It reads drafts that are not valid too. Dots at the top of a stack are empty places. */
export function readStacks(document: JsonObject): string[] {
  const stacks = document[STACKS];
  return (isList(stacks) ? stacks : []).map((stack) => {
    const letters = typeof stack === 'string' ? [...stack] : [];
    return letters.slice(0, letters.findLastIndex((letter) => letter !== EMPTY) + 1).join('');
  });
}

/** Undefined where the game sets no limit. */
export function capacityOf({ capacity }: StackSpec, document: JsonObject): number | undefined {
  const own = capacity?.field === undefined ? undefined : document[capacity.field];
  return typeof own === 'number' && Number.isInteger(own) && own > 0
    ? Math.min(own, STACK_LIMIT)
    : capacity?.usual;
}

export function stackName(index: number): string {
  return `stack ${index + 1}`;
}
