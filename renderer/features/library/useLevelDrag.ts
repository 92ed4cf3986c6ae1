import { useState, type DragEvent, type HTMLAttributes } from 'react';
import { canMoveTo, moveLevels, type Destination } from './arranging';
import { selectionStore } from '../../session/selection';
import type { Line } from './lines';
import { useSession } from '../../session/session';

type DragProps = HTMLAttributes<HTMLElement> & { readonly 'data-drop'?: string };

/** Drag to reorder. A level that is part of the selection takes the rest along. Returns each line's props. */
export function useLevelDrag(lines: readonly Line[]): (index: number) => DragProps {
  const session = useSession();
  const [dragged, setDragged] = useState<readonly number[]>([]);
  const [over, setOver] = useState<{ index: number; side: 'above' | 'below' }>();

  const aim = (event: DragEvent, index: number): { side: 'above' | 'below'; destination: Destination } => {
    const line = lines[index];
    const { ids } = line.section;
    const { top, height } = event.currentTarget.getBoundingClientRect();
    const side = line.kind === 'level' && event.clientY < top + height / 2 ? 'above' : 'below';
    const before =
      line.kind === 'heading' ? ids[0] : side === 'above' ? line.id : ids[ids.indexOf(line.id) + 1];
    return { side, destination: { ...line.section, before } };
  };
  const finish = (): void => {
    setDragged([]);
    setOver(undefined);
  };

  return (index) => {
    const line = lines[index];
    return {
      draggable: line.kind === 'level',
      'data-drop': over?.index === index ? over.side : undefined,
      onDragStart(event) {
        if (line.kind !== 'level') return;
        const { ids } = selectionStore(session).getState();
        event.dataTransfer.effectAllowed = 'move';
        setDragged(
          ids.has(line.id)
            ? lines.flatMap((one) => (one.kind === 'level' && ids.has(one.id) ? [one.id] : []))
            : [line.id],
        );
      },
      onDragOver(event) {
        if (dragged.length === 0 || line.section.problem || !canMoveTo(session, dragged, line.section))
          return;
        event.preventDefault();
        const { side } = aim(event, index);
        if (over?.index !== index || over.side !== side) setOver({ index, side });
      },
      onDrop(event) {
        event.preventDefault();
        const ontoItself = line.kind === 'level' && dragged.length === 1 && dragged[0] === line.id;
        if (!ontoItself) void moveLevels(session, dragged, aim(event, index).destination);
        finish();
      },
      onDragEnd: finish,
    };
  };
}
