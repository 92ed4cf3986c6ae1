import type { JsonObject } from '../base/json';
import type { Edit } from '../core/edits';
import type { Cell } from '../core/finding';
import { STACKS, STACK_LIMIT, capacityOf, readStacks, stackName, type StackSpec } from '../core/stacks';

/** An empty stack more or fewer, then moving a top piece, swapping two pieces, and removing or adding one. */
export function* stackEdits(spec: StackSpec, document: JsonObject): Generator<Edit> {
  const stacks = readStacks(document);
  const capacity = capacityOf(spec, document) ?? STACK_LIMIT;
  const labelOf = (letter: string): string =>
    spec.palette.find((entry) => entry.letter === letter)!.label.toLowerCase();
  const letterAt = ([stack, height]: Cell): string => stacks[stack][height];
  const pieceAt = (cell: Cell): string =>
    `${labelOf(letterAt(cell))} (${cell[1] + 1} from the bottom of ${stackName(cell[0])})`;
  /** An empty letter takes the piece out. */
  const edit = (kind: string, description: string, size: number, ...changes: [Cell, string][]): Edit => {
    const changed = [...stacks];
    for (const [[stack, height], letter] of changes)
      changed[stack] = changed[stack].slice(0, height) + letter + changed[stack].slice(height + 1);
    const touches = {
      cells: changes.map(([cell]) => cell),
      fields: changes.map(([[stack]]) => [STACKS, stack]),
    };
    return { description, kind, size, touches, document: { ...document, [STACKS]: changed } };
  };
  const recount = (description: string, changed: string[], index: number): Edit => ({
    ...{ description, kind: 'stack', size: 2, document: { ...document, [STACKS]: changed } },
    touches: { fields: [[STACKS, index]] },
  });

  if (stacks.length < spec.count.max) yield recount('Add an empty stack', [...stacks, ''], stacks.length);
  const empty = stacks.lastIndexOf('');
  if (empty >= 0 && stacks.length > spec.count.min)
    yield recount('Remove an empty stack', stacks.toSpliced(empty, 1), empty);

  const pieces = stacks.flatMap((stack, i) => [...stack].map((_, height): Cell => [i, height]));
  const rooms = stacks.flatMap((stack, i): Cell[] => (stack.length < capacity ? [[i, stack.length]] : []));
  for (const top of pieces.filter(([stack, height]) => height === stacks[stack].length - 1)) {
    for (const room of rooms.filter(([stack]) => stack !== top[0])) {
      const description = `Move the top ${labelOf(letterAt(top))} of ${stackName(top[0])} to ${stackName(room[0])}`;
      yield edit('move', description, 1, [top, ''], [room, letterAt(top)]);
    }
  }
  for (const [i, one] of pieces.entries()) {
    for (const other of pieces.slice(i + 1).filter((cell) => letterAt(cell) !== letterAt(one)))
      yield edit(
        'swap',
        `Swap ${pieceAt(one)} with ${pieceAt(other)}`,
        1.5,
        [one, letterAt(other)],
        [other, letterAt(one)],
      );
  }
  for (const cell of pieces) yield edit('remove', `Remove ${pieceAt(cell)}`, 2, [cell, '']);
  for (const room of rooms) {
    for (const { letter } of spec.palette)
      yield edit('add', `Put ${labelOf(letter)} on ${stackName(room[0])}`, 2, [room, letter]);
  }
}
