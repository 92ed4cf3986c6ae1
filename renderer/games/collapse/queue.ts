import { isList, isObject, type Json, type JsonObject } from '../../../shared/base/json';
import type { Button, Color } from '../../../shared/games/collapse/types';
import { COLORS } from './art';

/** A button as the draft has it, which may be half wrong. */
export type DraftButton = Partial<Button>;

export const COLOR_LETTERS = Object.keys(COLORS) as Color[];

function entriesOf({ buttons }: JsonObject): readonly Json[] {
  return isList(buttons) ? buttons : [];
}

export function queueOf(document: JsonObject): DraftButton[] {
  return entriesOf(document).map((entry) => {
    const { color, count } = isObject(entry) ? entry : {};
    return {
      color: COLOR_LETTERS.find((one) => one === color),
      count: typeof count === 'number' ? count : undefined,
    };
  });
}

export function buttonName({ color, count }: DraftButton): string {
  return `${color ? COLORS[color].name : 'No colour'} ${count ?? '?'}`;
}

/** The entry moves whole, so fields that the editor does not know travel with it. */
export function withButtonMoved(document: JsonObject, from: number, to: number): JsonObject {
  const entries = entriesOf(document);
  return { ...document, buttons: entries.toSpliced(from, 1).toSpliced(to, 0, entries[from]) };
}

/** The new button takes the colour after the last one's, since equal neighbours are rarely wanted. */
export function withButtonAdded(document: JsonObject): JsonObject {
  const last = queueOf(document).at(-1)?.color;
  const color = COLOR_LETTERS[last ? (COLOR_LETTERS.indexOf(last) + 1) % COLOR_LETTERS.length : 0];
  return { ...document, buttons: [...entriesOf(document), { color, count: 3 }] };
}
