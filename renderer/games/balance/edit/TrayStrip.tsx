import { EyeOff, Plus } from 'lucide-react';
import { memo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Json } from '../../../../shared/base/json';
import { MAX_DECOYS, MAX_PIECES, MAX_WEIGHT } from '../../../../shared/games/balance/level';
import { chordsOf } from '../../../ui/keys';
import { isMac } from '../../../ui/host';
import { IconButton } from '../../../ui/controls/IconButton';
import { onRowKey, OrderButtons, type ChosenItem } from '../../../ui/controls/OrderButtons';
import { Stepper } from '../../../ui/controls/Stepper';
import { Explained } from '../../../ui/controls/Tip';
import { withinRules } from '../../../ui/controls/typedNumber';
import { useReorder } from '../../../board/fields/useReorder';
import { edit, editField, finishEditing } from '../../../session/documents/editing';
import { useLit } from '../../../session/view';
import type { DraftProps } from '../../../board/gameUi';
import { describePiece, numberAt, piecesOf, type DraftPiece } from '../../../../shared/games/balance/draft';
import { LooseArms } from './LooseArms';
import { ColorChoice, PieceIcon } from './PieceIcon';
import { withOptional } from '../../../../shared/games/balance/draftSteps';
import { withoutPiece, withPieceAdded, withPieceMoved } from './trayEdits';
import { toolsStore } from './tools';
import { useSession, type Session } from '../../../session/session';

const MOVE_LABEL = 'Move piece';
const WEIGHTS = { min: 1, max: MAX_WEIGHT };

function setWeight(session: Session, index: number, weight: number): void {
  editField(session, 'Change weight', ['tray', index, 'weight'], withinRules(weight, WEIGHTS));
}

export function TrayStrip({ document }: DraftProps): ReactNode {
  return <Tray tray={document.tray} decoys={numberAt(document, 'decoys')} loose={document.looseArms} />;
}

interface TrayProps {
  readonly tray: Json | undefined;
  readonly decoys: number;
  readonly loose: Json | undefined;
}

/** It takes only its own fields, so an edit of the mobile does not draw it again. */
const Tray = memo(function Tray({ tray, decoys, loose }: TrayProps): ReactNode {
  const session = useSession();
  const pieces = piecesOf({ tray });
  const [wanted, setWanted] = useState(0);
  const index = Math.min(wanted, pieces.length - 1);
  const list = useRef<HTMLOListElement>(null);
  const startDrag = useReorder(list, MOVE_LABEL, withPieceMoved, setWanted);
  const item: ChosenItem = {
    noun: 'piece',
    index,
    count: pieces.length,
    moveTo(to) {
      edit(session, MOVE_LABEL, (draft) => withPieceMoved(draft, index, to));
      setWanted(to);
    },
    remove:
      pieces.length > 1
        ? () => edit(session, 'Remove piece', (draft) => withoutPiece(draft, index))
        : undefined,
    adjust: (by) => setWeight(session, index, pieces[index].weight + by),
  };
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const digit = chordsOf(event.nativeEvent, isMac).find((chord) => /^[1-9]$/.test(chord));
    if (!digit) return onRowKey(event, item);
    event.preventDefault();
    setWeight(session, index, Number(digit));
  };
  return (
    <section className="strip tray-strip" aria-label="Tray">
      <header className="row">
        <h2>Tray</h2>
        <span className="small soft">
          <Explained
            name="Decoys"
            meaning="How many pieces stay in the tray. Which ones is for the player to find."
          />
        </span>
        <Stepper
          label="Decoys"
          min={0}
          max={Math.max(0, Math.min(MAX_DECOYS, pieces.length - 1))}
          value={decoys}
          onCommit={(count) =>
            edit(session, 'Change decoys', (draft) => withOptional(draft, ['decoys'], count))
          }
        />
        <span className="grow" />
        {index >= 0 && <PieceControls item={item} piece={pieces[index]} />}
      </header>
      <div className="tray-row">
        <ol ref={list} onKeyDown={onKeyDown}>
          {pieces.map((piece, i) => (
            <TrayItem key={i} index={i}>
              <button
                type="button"
                aria-label={`Piece ${i + 1}: ${describePiece(piece)}`}
                aria-current={i === index}
                tabIndex={i === index ? 0 : -1}
                onFocus={() => {
                  finishEditing(session);
                  setWanted(i);
                  toolsStore(session).setState({ piece: i });
                }}
                onBlur={() => toolsStore(session).setState({ piece: null })}
                onPointerDown={(event) => startDrag(event, i)}
                onClick={(event) => event.stopPropagation()}
              >
                <PieceIcon {...piece} />
              </button>
            </TrayItem>
          ))}
        </ol>
        <IconButton
          icon={Plus}
          label="Add a piece"
          className="icon-button dashed"
          disabled={pieces.length >= MAX_PIECES}
          onClick={() => {
            edit(session, 'Add piece', withPieceAdded);
            setWanted(pieces.length);
          }}
        />
        <span className="grow" />
        <LooseArms document={{ looseArms: loose }} />
      </div>
    </section>
  );
});

function TrayItem({ index, children }: { readonly index: number; readonly children: ReactNode }): ReactNode {
  return <li className={useLit(['tray', index]) ? 'lit' : undefined}>{children}</li>;
}

function PieceControls({
  item,
  piece: { color, weight, hidden },
}: {
  readonly item: ChosenItem;
  readonly piece: DraftPiece;
}): ReactNode {
  const session = useSession();
  const { index } = item;
  return (
    <div className="tool-group" role="group" aria-label="Chosen piece">
      <ColorChoice
        color={color}
        onChoose={(one) => editField(session, 'Change colour', ['tray', index, 'color'], one)}
      />
      <span className="divider" />
      <Stepper
        label="Weight"
        {...WEIGHTS}
        keys={['↓', '↑']}
        value={weight}
        onCommit={(value) => setWeight(session, index, value)}
      />
      <IconButton
        icon={EyeOff}
        label="Hidden weight"
        detail="The piece shows a question mark until it is first hung."
        aria-pressed={hidden}
        onClick={() =>
          editField(
            session,
            hidden ? 'Show weight' : 'Hide weight',
            ['tray', index, 'hidden'],
            hidden ? undefined : true,
          )
        }
      />
      <span className="divider" />
      <OrderButtons item={item} />
    </div>
  );
}
