import { isList, type JsonObject } from '../base/json';
import { capitalise } from '../base/text';
import { STACKS, readStacks, stackName, type StackSpec } from '../core/stacks';
import { diffLists } from './diffFields';

/** `before` is absent for an added stack, and `after` for a removed one. */
export interface StackChange {
  /** From 0, in the second level; for a removed stack, in the first. */
  readonly stack: number;
  readonly before?: string;
  readonly after?: string;
  readonly description: string;
}

/** Undefined if either level's stacks are not a list of text. */
export function diffStacks(
  { palette }: StackSpec,
  first: JsonObject,
  second: JsonObject,
): StackChange[] | undefined {
  const isReadable = ({ [STACKS]: stacks }: JsonObject): boolean =>
    isList(stacks) && stacks.every((stack) => typeof stack === 'string');
  if (!isReadable(first) || !isReadable(second)) return undefined;
  const labelOf = (letter: string): string =>
    palette.find((entry) => entry.letter === letter)?.label ?? `"${letter}"`;
  const words = (stack: string): string => [...stack].map(labelOf).join(', ') || 'empty';
  return diffLists(readStacks(first), readStacks(second), []).map(({ path, ...sides }) => {
    const stack = path[0] as number;
    const { before, after } = sides as Pick<StackChange, 'before' | 'after'>;
    const change =
      before === undefined
        ? `added (${words(after!)})`
        : after === undefined
          ? `removed (${words(before)})`
          : `${words(before)} → ${words(after)}`;
    return { stack, before, after, description: `${capitalise(stackName(stack))}: ${change}` };
  });
}
