import { Plus } from 'lucide-react';
import { memo, useRef, useState, type ReactNode } from 'react';
import type { Place } from '../../../shared/core/finding';
import type { Json } from '../../../shared/base/json';
import { clamp } from '../../../shared/base/numbers';
import { MAX_BUTTONS, MAX_COUNT, parseLevel } from '../../../shared/games/collapse/level';
import { targetCells } from '../../../shared/games/collapse/preview';
import { onRowKey, OrderButtons, type ChosenItem } from '../../ui/controls/OrderButtons';
import { Stepper } from '../../ui/controls/Stepper';
import { Tip } from '../../ui/controls/Tip';
import { useReorder } from '../../board/fields/useReorder';
import { edit, editField, finishEditing } from '../../session/documents/editing';
import { highlight, lighting, useView } from '../../session/view';
import { openDraft } from '../../session/documents/workspace';
import type { DraftProps } from '../../board/gameUi';
import { COLORS } from './art';
import { ButtonChip } from './ButtonChip';
import { ColorSymbol } from './play/ColorSymbol';
import {
  buttonName,
  COLOR_LETTERS,
  queueOf,
  withButtonAdded,
  withButtonMoved,
  type DraftButton,
} from './queue';
import { useSession, type Session } from '../../session/session';

const ON_SCREEN = 3;
/** A longer queue has narrower buttons. */
const ROOMY = 10;
const MOVE_LABEL = 'Move button';

function targetsOf(session: Session, index: number): Place | undefined {
  const { level } = parseLevel(openDraft(session)!.draft);
  return level && { cells: targetCells(level, level.buttons[index]) };
}

function setCount(session: Session, index: number, count: number): void {
  editField(session, 'Change button count', ['buttons', index, 'count'], clamp(count, 1, MAX_COUNT));
}

function remove(session: Session, index: number): void {
  editField(session, 'Remove button', ['buttons', index], undefined);
  highlight(session, null);
}

export function QueueStrip({ document }: DraftProps): ReactNode {
  return <Queue buttons={document.buttons} />;
}

const Queue = memo(function Queue({ buttons }: { readonly buttons: Json | undefined }): ReactNode {
  const session = useSession();
  const queue = queueOf({ buttons });
  const [wanted, setWanted] = useState(0);
  const chosen = Math.min(wanted, queue.length - 1);
  const list = useRef<HTMLOListElement>(null);
  const lit = useView((view) => view.highlight?.fields)?.filter(([field]) => field === 'buttons');
  const choose = (index: number): void => {
    finishEditing(session);
    setWanted(index);
  };
  const startDrag = useReorder(list, MOVE_LABEL, withButtonMoved, setWanted);
  const item: ChosenItem = {
    noun: 'button',
    index: chosen,
    count: queue.length,
    moveTo(to) {
      edit(session, MOVE_LABEL, (draft) => withButtonMoved(draft, chosen, to));
      setWanted(to);
    },
    remove: () => remove(session, chosen),
    adjust: (by) => setCount(session, chosen, (queue[chosen].count ?? 0) + by),
  };

  return (
    <section className="strip queue-strip" aria-label="Button queue">
      <header className="row">
        <h2>Button queue</h2>
        <span className="on-screen-key">1–3 on screen</span>
        <span className="grow clip soft small">Drag to reorder</span>
        {chosen >= 0 && <ButtonControls item={item} button={queue[chosen]} />}
      </header>
      <div className="queue-row" data-crowded={queue.length > ROOMY}>
        <ol ref={list} onKeyDown={(event) => onRowKey(event, item)}>
          {queue.map((button, i) => (
            <li key={i} data-on-screen={i < ON_SCREEN}>
              <button
                type="button"
                className={lit?.some((path) => (path[1] ?? i) === i) ? 'lit' : undefined}
                aria-label={`Button ${i + 1}: ${buttonName(button)}${i < ON_SCREEN ? ', on screen' : ''}`}
                aria-current={i === chosen}
                tabIndex={i === chosen ? 0 : -1}
                {...lighting(session, undefined)}
                onPointerEnter={() => highlight(session, targetsOf(session, i))}
                onFocus={() => {
                  choose(i);
                  highlight(session, targetsOf(session, i));
                }}
                onPointerDown={(event) => startDrag(event, i)}
                onClick={(event) => event.stopPropagation()}
              >
                <ButtonChip {...button} />
              </button>
              <span aria-hidden>{i + 1}</span>
            </li>
          ))}
        </ol>
        <Tip label="Add a button" detail={`A queue holds up to ${MAX_BUTTONS}.`} side="top">
          <button
            type="button"
            className="add-button"
            aria-label="Add a button"
            disabled={queue.length >= MAX_BUTTONS}
            onClick={() => {
              edit(session, 'Add button', withButtonAdded);
              setWanted(queue.length);
            }}
          >
            <Plus />
          </button>
        </Tip>
      </div>
    </section>
  );
});

interface ButtonControlsProps {
  readonly item: ChosenItem;
  readonly button: DraftButton;
}

function ButtonControls({ item, button: { color, count } }: ButtonControlsProps): ReactNode {
  const session = useSession();
  const { index } = item;
  return (
    <div className="tool-group button-controls" role="group" aria-label="Chosen button">
      <span className="small soft figure">Button {index + 1}</span>
      {COLOR_LETTERS.map((letter) => (
        <Tip key={letter} label={`Make it ${COLORS[letter].name.toLowerCase()}`} side="top">
          <button
            type="button"
            className="color-choice"
            data-color={letter}
            aria-label={`Make it ${COLORS[letter].name.toLowerCase()}`}
            aria-pressed={letter === color}
            onClick={() => editField(session, 'Change button colour', ['buttons', index, 'color'], letter)}
          >
            <ColorSymbol color={letter} />
          </button>
        </Tip>
      ))}
      <span className="divider" />
      <Stepper
        label="Count"
        min={1}
        max={MAX_COUNT}
        keys={['↓', '↑']}
        value={count}
        onCommit={(value) => setCount(session, index, value)}
      />
      <span className="divider" />
      <OrderButtons item={item} />
    </div>
  );
}
