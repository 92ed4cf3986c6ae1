import { ArrowLeft, ArrowRight, Trash2 } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { IconButton } from './IconButton';

/** The chosen item of a row that can be reordered, and what can be done with it. */
export interface ChosenItem {
  readonly noun: string;
  readonly index: number;
  readonly count: number;
  readonly moveTo: (index: number) => void;
  /** Left out when the item must stay. */
  readonly remove?: () => void;
  /** Raises or lowers the item's number. */
  readonly adjust: (by: number) => void;
}

export function OrderButtons({
  item: { noun, index, count, moveTo, remove },
}: {
  readonly item: ChosenItem;
}): ReactNode {
  return (
    <>
      <IconButton
        icon={ArrowLeft}
        label="Move it earlier"
        keys="Shift+←"
        disabled={index === 0}
        onClick={() => moveTo(index - 1)}
      />
      <IconButton
        icon={ArrowRight}
        label="Move it later"
        keys="Shift+→"
        disabled={index === count - 1}
        onClick={() => moveTo(index + 1)}
      />
      <IconButton
        icon={Trash2}
        label={`Remove this ${noun}`}
        keys="Delete"
        disabled={!remove}
        onClick={remove}
      />
    </>
  );
}

/** The keys of such a row, for the list that holds its buttons. */
export function onRowKey(
  event: KeyboardEvent<HTMLElement>,
  { index, count, moveTo, remove, adjust }: ChosenItem,
): void {
  const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const up = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (across) {
    const to = Math.max(0, Math.min(count - 1, index + across));
    if (event.shiftKey) moveTo(to);
    event.currentTarget.querySelectorAll('button')[to].focus();
  } else if (up) adjust(up);
  else if (event.key === 'Delete' || event.key === 'Backspace') remove?.();
  else return;
  event.preventDefault();
}
