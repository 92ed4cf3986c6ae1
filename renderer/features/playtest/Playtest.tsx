import { useEffect, useRef, useState, type ComponentType, type MouseEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Game } from '../../../shared/core/game';
import type { RulesPort } from '../../session/workers/rulesPort';
import { driverFor } from '../../board/play/liveDriver';
import { DesignerColumn } from './DesignerColumn';
import type { PlayToolsProps, PlayView } from '../../board/play/playView';
import { Phone } from '../../board/play/Phone';
import type { PlayRequest } from '../../session/playRequest';
import { useAutoplay } from './useAutoplay';
import { useKeys } from '../../board/play/useKeys';
import { Watcher } from '../../board/play/watcher';
import './playtest.css';

/** `port`, `botSeed` and `request` are read once: give the playtest a new key to change them. */
interface PlaytestProps {
  readonly game: Game;
  readonly view: PlayView;
  readonly Tools?: ComponentType<PlayToolsProps>;
  /** More controls for the designer's column. */
  readonly children?: ReactNode;
  readonly port: RulesPort;
  readonly name: string;
  readonly lesson?: string;
  readonly botSeed: number;
  readonly request: PlayRequest;
  /** Each change starts a new attempt. */
  readonly restarts: number;
  readonly onClose: () => void;
  readonly onNext?: () => void;
}

export function Playtest(props: PlaytestProps): ReactNode {
  const { game, view, name, lesson, restarts, onClose, onNext } = props;
  const [opened] = useState(props);
  const [watcher] = useState(() => new Watcher(driverFor(opened.game, opened.port), opened.botSeed));
  const watching = useStore(watcher.store, (state) => state.recording !== null);
  const region = useRef<HTMLElement>(null);

  useEffect(() => {
    if (restarts === opened.restarts) watcher.begin(opened.request);
    else watcher.restart();
  }, [watcher, opened, restarts]);

  // Each of these removes controls, and one of them may have had the focus.
  useEffect(() => region.current?.focus(), [watching, restarts]);

  useAutoplay(watcher);
  useKeys((event) => {
    const action = watching ? watchAction(watcher, event) : playAction(watcher, event);
    action?.();
    return action !== null;
  });

  // A button that kept the focus after a click would take Space for itself.
  const reclaimFocus = (event: MouseEvent): void => {
    if (event.detail > 0) region.current?.focus();
  };

  return (
    <section ref={region} className="playtest" aria-label="Playtest" tabIndex={-1} onClick={reclaimFocus}>
      <div className="playtest-desk">
        <div className="playtest-device">
          <Phone
            view={view}
            driver={watcher.driver}
            name={name}
            lesson={lesson}
            watching={watching}
            onPlayAgain={() => {
              watcher.restart();
              region.current?.focus();
            }}
            onNext={onNext}
          />
        </div>
      </div>
      <DesignerColumn game={game} view={view} watcher={watcher} onClose={onClose} Tools={props.Tools}>
        {props.children}
      </DesignerColumn>
    </section>
  );
}

function playAction(watcher: Watcher, { key, code }: KeyboardEvent): (() => void) | null {
  // The letter on the key decides, or its place when the layout has no Latin letters.
  const isH = /^[a-z]$/i.test(key) ? key.toLowerCase() === 'h' : code === 'KeyH';
  return isH ? () => watcher.driver.askHint() : null;
}

function watchAction(watcher: Watcher, { code, target }: KeyboardEvent): (() => void) | null {
  if (code === 'ArrowLeft' || code === 'ArrowUp') return () => watcher.stepBy(-1);
  if (code === 'ArrowRight' || code === 'ArrowDown') return () => watcher.stepBy(1);
  if (code === 'Space' && !(target instanceof HTMLButtonElement)) return watcher.toggleRunning;
  return null;
}
