import './generate.css';
import { useEffect, useState, type ReactNode } from 'react';
import { LONGEST_WIN, MOST_LEVELS, type Aim } from '../../../shared/generate/request';
import { planOf } from '../../../shared/level/envelope';
import { Thumbnail } from '../../games/Thumbnail';
import { isEditable, titleOf, type EditableEntry } from '../../session/documents/entry';
import { selectOpen, useWorkspace } from '../../session/documents/workspace';
import { useSession, type Session } from '../../session/session';
import { viewStore } from '../../session/view';
import { Choice } from '../../ui/controls/Choice';
import { Field } from '../../ui/controls/Field';
import { NumberInput } from '../../ui/controls/NumberInput';
import { Modal } from '../../ui/Modal';
import { Freezer } from '../suggest';
import { Gallery } from './Gallery';
import { startGenerating, stopGenerating, useGallery } from './generating';

const THUMBNAIL = 88;
const USUAL = { count: 10, moves: 8, target: 0.6 };

/** Closing stops the search. The gallery is still there when the dialog is next opened on this level. */
function leave(session: Session): void {
  if (viewStore(session).getState().dialog?.kind !== 'generate') stopGenerating(session);
}

export function GenerateDialog(): ReactNode {
  const session = useSession();
  const entry = useWorkspace(selectOpen);
  useEffect(() => () => leave(session), [session]);
  if (!isEditable(entry)) return null;
  return (
    <Modal title={`Generate levels from “${titleOf(entry)}”`} look="wide">
      <Setup entry={entry} />
      <Gallery entry={entry} />
    </Modal>
  );
}

/** From the level's own shortest win to a little longer. */
function usualRange({ game, checked }: EditableEntry): readonly [number, number] {
  const moves = (checked && game.solverFigures.shortest?.(checked.inspection.metrics)) || USUAL.moves;
  return [moves, Math.round(moves * 1.3)];
}

function Setup({ entry }: { readonly entry: EditableEntry }): ReactNode {
  const session = useSession();
  const { game, draft } = entry;
  const asked = useGallery((gallery) => gallery.asked);
  const isSearching = useGallery(({ phase }) => phase === 'searching');
  const hasLength = 'shortest' in game.solverFigures;
  const [goal, setGoal] = useState(hasLength && asked?.aim.target === undefined ? 'shortest' : 'target');
  const [typedRange, setRange] = useState(asked?.aim.shortest);
  const [target, setTarget] = useState(asked?.aim.target ?? planOf(draft).target ?? USUAL.target);
  const [count, setCount] = useState(asked?.count ?? USUAL.count);
  const [least, most] = typedRange ?? usualRange(entry);
  // Neither field corrects the other, which may be the next to be typed in.
  const aim: Aim =
    goal === 'shortest' ? { shortest: [Math.min(least, most), Math.max(least, most)] } : { target };
  const goals = [
    ...(hasLength ? [{ value: 'shortest', label: 'Length of the shortest win' }] : []),
    { value: 'target', label: 'Bot result' },
  ];
  return (
    <div className="generate-setup">
      <Thumbnail
        game={game}
        document={draft}
        width={THUMBNAIL}
        height={THUMBNAIL}
        label="The starting level"
      />
      <fieldset className="grow" disabled={isSearching}>
        <div className="generate-fields">
          <Field label="Goal">
            <Choice label="Goal" value={goal} options={goals} onChange={setGoal} />
          </Field>
          {goal === 'shortest' ? (
            <>
              <Field label="Least moves">
                <NumberInput
                  min={1}
                  max={LONGEST_WIN}
                  value={least}
                  onCommit={(to) => setRange([to, most])}
                />
              </Field>
              <Field label="Most moves">
                <NumberInput
                  min={1}
                  max={LONGEST_WIN}
                  value={most}
                  onCommit={(to) => setRange([least, to])}
                />
              </Field>
            </>
          ) : (
            <Field label="Bot target">
              <NumberInput percent min={0} max={1} step={0.01} value={target} onCommit={setTarget} />
            </Field>
          )}
          <Field label="How many">
            <NumberInput min={1} max={MOST_LEVELS} value={count} onCommit={setCount} />
          </Field>
          <button
            type="button"
            className="button primary"
            onClick={() => void startGenerating(session, aim, count)}
          >
            {asked ? 'Generate others' : 'Generate'}
          </button>
        </div>
        <Freezer game={game} document={draft} />
      </fieldset>
    </div>
  );
}
