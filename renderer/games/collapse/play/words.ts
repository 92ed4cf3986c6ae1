import type { Frame } from '../../../../shared/core/replay';
import { plural } from '../../../../shared/base/text';
import type { CollapseView, Slot } from '../../../../shared/games/collapse/types';
import type { Ending } from '../../../board/play/playView';
import { COLORS } from '../art';

export function nameButton(slot: Slot | null): string {
  return slot ? `${COLORS[slot.color].name} ${slot.targets.length}` : 'Empty slot';
}

export function blocksLeft({ left }: CollapseView): string {
  return `${plural(left, 'block')} left`;
}

export function ending({ status, view }: Frame<CollapseView>): Ending {
  if (status === 'lost') {
    return { title: view.movesLeft === 0 ? 'Out of moves' : 'No button to press', detail: blocksLeft(view) };
  }
  const cleared = `${plural(view.blocks, 'block')} in ${plural(view.moves - view.movesLeft, 'move')}`;
  return {
    title: 'Cleared!',
    detail: view.movesLeft > 0 ? `${cleared}, ${view.movesLeft} to spare` : cleared,
  };
}
