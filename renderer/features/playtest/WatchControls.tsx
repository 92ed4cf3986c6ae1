import { CircleCheck, CircleX, Hand, Pause, Play, Shuffle, StepBack, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { RecordedAttempt } from '../../../shared/check/botRunner';
import type { Profile } from '../../../shared/core/bots';
import { plural } from '../../../shared/base/text';
import { IconButton } from '../../ui/controls/IconButton';
import { LiveDriver } from '../../board/play/liveDriver';
import type { Recording, Watcher } from '../../board/play/watcher';
import { LiveTransport } from './LiveControls';

interface WatchControlsProps {
  readonly profiles: readonly Profile[];
  readonly watcher: Watcher;
  readonly recording: Recording;
}

export function WatchControls({ profiles, watcher, recording }: WatchControlsProps): ReactNode {
  const { running, attempt } = useStore(watcher.store);
  const { step, moves, frames } = useStore(watcher.driver.store);
  const open = frames.at(step)?.status === 'playing';
  const live = watcher.driver instanceof LiveDriver ? (watcher.driver as LiveDriver) : undefined;

  return (
    <div className="playtest-part">
      <h3 className="playtest-heading">
        {recording.kind === 'line' ? recording.title : `Bot: ${profiles[recording.profile].label}`}
      </h3>
      {recording.kind === 'bot' && (
        <>
          <div className="row">
            <p className="grow soft small">
              Run {recording.run + 1}: {wordRun(recording.attempts)}
            </p>
            <button
              type="button"
              className="link"
              onClick={() => watcher.watchBot(recording.profile, recording.run + 1)}
            >
              <Shuffle /> Another run
            </button>
          </div>
          {recording.attempts.length > 1 && (
            <div className="playtest-attempts" role="group" aria-label="Attempts">
              {recording.attempts.map(({ won }, i) => (
                <button
                  key={i}
                  type="button"
                  className="button"
                  aria-label={`Attempt ${i + 1}, ${won ? 'won' : 'lost'}`}
                  aria-pressed={i === attempt}
                  onClick={() => watcher.showAttempt(i)}
                >
                  {won ? <CircleCheck className="good" /> : <CircleX className="bad" />}
                  {i + 1}
                </button>
              ))}
            </div>
          )}
        </>
      )}
      {live ? (
        <LiveTransport driver={live} />
      ) : (
        <div className="playtest-transport">
          <IconButton
            icon={StepBack}
            label="Step back"
            keys="←"
            aria-disabled={step === 0}
            onClick={() => watcher.stepBy(-1)}
          />
          <IconButton
            icon={running ? Pause : Play}
            label={running ? 'Pause' : 'Play the moves'}
            keys="Space"
            data-leading
            onClick={watcher.toggleRunning}
          />
          <IconButton
            icon={StepForward}
            label="Step forward"
            keys="→"
            aria-disabled={step === moves.length}
            onClick={() => watcher.stepBy(1)}
          />
          <span className="grow soft small figure">
            {step} of {plural(moves.length, 'move')}
          </span>
        </div>
      )}
      {!live && recording.kind === 'bot' && open && step === moves.length && (
        <p className="soft small">The bot gave up here.</p>
      )}
      <button type="button" className="button" disabled={!open} onClick={watcher.takeOver}>
        <Hand /> Take over from here
      </button>
    </div>
  );
}

function wordRun(attempts: readonly RecordedAttempt[]): string {
  if (attempts.at(-1)?.won)
    return attempts.length === 1 ? 'won first time' : `won on attempt ${attempts.length}`;
  return attempts.length === 1 ? 'lost' : `lost ${attempts.length} times`;
}
