import { CircleX, Lightbulb, Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Hint } from '../../session/workers/service';
import type { AttemptDriver } from '../../board/play/attemptDriver';
import type { PlayView } from '../../board/play/playView';
import { useKeysOf } from '../../session/actions/actionState';
import { isMac } from '../../ui/host';
import { showChord } from '../../ui/keys';
import { useUndo } from '../../board/play/undo';
import { Working } from './Working';

interface PlayControlsProps {
  readonly view: PlayView;
  readonly driver: AttemptDriver;
}

export function PlayControls({ view, driver }: PlayControlsProps): ReactNode {
  const { frames, step, hint, isHinting, error } = useStore(driver.store);
  const frame = frames.at(step);
  const keys = { undo: useKeysOf('undo'), redo: useKeysOf('redo') };
  const { undo, redo } = useUndo(driver, view, true, keys);
  return (
    <div className="playtest-part">
      <div className="row">
        <h3 className="grow playtest-heading">You are playing</h3>
        <span className="keys">
          {view.help.keys.map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}
        </span>
      </div>
      <p className="soft small">{view.help.text}</p>
      <div className="row">
        <button
          type="button"
          className="button"
          aria-label="Undo move"
          title={withKey('Undo the move', keys.undo)}
          disabled={!undo}
          onClick={undo}
        >
          <Undo2 /> Undo
        </button>
        <button
          type="button"
          className="button"
          aria-label="Redo move"
          title={withKey('Make it again', keys.redo)}
          disabled={!redo}
          onClick={redo}
        >
          <Redo2 /> Redo
        </button>
        <button
          type="button"
          className="button grow"
          aria-keyshortcuts="H"
          disabled={frame?.status !== 'playing' || error !== null}
          onClick={() => driver.askHint()}
        >
          <Lightbulb /> Hint <kbd aria-hidden>H</kbd>
        </button>
      </div>
      <div className="playtest-hint" role="status" aria-label="Hint">
        {isHinting && <Working>Looking for a hint…</Working>}
        {hint && frame && (
          <p className="playtest-note" data-tone={hint.move === null ? 'bad' : 'hint'}>
            {hint.move === null ? <CircleX /> : <Lightbulb />}
            {wordHint(hint, view, frame.view, step)}
          </p>
        )}
      </div>
    </div>
  );
}

function withKey(text: string, [chord]: readonly string[]): string {
  return chord ? `${text} (${showChord(chord, isMac)})` : text;
}

function wordHint(
  { from, move, problem }: Hint,
  view: PlayView,
  position: unknown,
  movesMade: number,
): string {
  if (move !== null) {
    const name = view.nameMove(position, move);
    return from === 'solver' ? `${name} leads to a win.` : `The best bot would play ${name}.`;
  }
  if (problem !== undefined) return `There is no hint here. ${problem}`;
  if (from === 'bot') return 'The best bot would give up here.';
  return movesMade === 0 ? 'This level cannot be won.' : 'No win is left from here. Undo, or restart.';
}
