import { Pause, Play } from 'lucide-react';
import { useMemo, useRef, type CSSProperties, type PointerEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { clamp } from '../../../../shared/base/numbers';
import { percent } from '../../../../shared/base/text';
import type { ActionView } from '../../../../shared/userGames/action/view';
import type { Gauge } from '../../../../shared/userGames/public';
import type { LiveDriver } from '../../../board/play/liveDriver';
import { useBoxSize } from '../../../board/play/useBoxSize';
import { useKeys } from '../../../board/play/useKeys';
import { isArrow } from '../play/keys';
import { Pad } from './Pad';
import type { Painter } from './painter';
import { Targets, targetsOf } from './Targets';
import { useButtonKeys, type Buttons } from './useButtonKeys';
import { useScreen } from './useScreen';

interface BoardProps {
  readonly driver: LiveDriver;
  /** What is shown until the rules first answer. */
  readonly start: ActionView;
  readonly painter: Painter;
  readonly buttons: Buttons;
  readonly help: string;
  readonly isWatching: boolean;
}

/** A phone with more device pixels than this to a CSS pixel gains little, and may drop frames. */
const SHARPEST = 2;

export function Board({ driver, start, painter, buttons, help, isWatching }: BoardProps): ReactNode {
  const stage = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const box = useBoxSize(stage);
  const ratio = Math.min(SHARPEST, devicePixelRatio);
  const [width, height] = [Math.round(box.width * ratio), Math.round(box.height * ratio)];
  const paused = useStore(driver.live, (state) => state.paused);
  const isOver = useStore(driver.live, ({ after }) => after?.frame.status !== 'playing');
  const isFresh = useStore(driver.live, ({ after }) => after?.ticks === 0);
  // As text, so that the page is drawn again only on a tick that changes one of these.
  const shown = useStore(driver.live, ({ after }) => {
    const view = (after?.frame.view ?? start) as ActionView;
    const hud = view.hud.map(({ bar, ...rest }) => ({
      ...rest,
      bar: bar && Math.round(clamp(bar, 0, 1) * 100) / 100,
    }));
    return JSON.stringify({
      hud,
      banner: view.banner,
      menu: view.menu,
      targets: targetsOf(view, painter, width, height, ratio),
    });
  });
  const { hud, banner, menu, targets } = useMemo(
    () => JSON.parse(shown) as ActionView & { targets: ReturnType<typeof targetsOf> },
    [shown],
  );
  const isPlaying = !isWatching && !isOver;
  const all = Object.values(buttons);

  useScreen(canvas, driver, painter, { width, height }, !paused && !isOver);
  useButtonKeys(driver, buttons, isPlaying);
  const tap = (target: number): void => {
    driver.resume();
    driver.hands.tap(target);
  };
  useKeys(({ key, target }) => {
    const choice = Number(key) - 1;
    const isChoice = menu?.choices[choice] !== undefined;
    const goesOn = paused && [' ', 'Enter'].includes(key) && !(target instanceof HTMLButtonElement);
    if (!isPlaying || !(isChoice || goesOn)) return false;
    if (isChoice) tap(choice);
    else driver.resume();
    return true;
  });
  // In a game of one button, the whole board is that button.
  const holdOnly = ({ pointerId, currentTarget }: PointerEvent): void => {
    if (!isPlaying || all.length !== 1) return;
    currentTarget.setPointerCapture(pointerId);
    driver.hands.hold(pointerId, 1);
  };

  return (
    <div className="action-play">
      <div className="action-hud">
        {hud.map((gauge, i) => (
          <Reading key={i} {...gauge} />
        ))}
        {!isWatching && (
          <button
            type="button"
            className="action-pause"
            aria-label={paused ? 'Go on' : 'Pause'}
            aria-keyshortcuts="P"
            disabled={isOver}
            onMouseDown={(event) => event.preventDefault()}
            onClick={driver.togglePause}
          >
            {paused ? <Play /> : <Pause />}
          </button>
        )}
      </div>
      <div ref={stage} className="action-stage">
        <canvas
          ref={canvas}
          {...{ width, height }}
          role="img"
          aria-label="The game"
          onPointerDown={holdOnly}
          onLostPointerCapture={({ pointerId }) => driver.hands.hold(pointerId, 0)}
        />
        {isPlaying && (
          <Targets targets={targets} hasArrows={!all.some(({ keys }) => keys.some(isArrow))} onTap={tap} />
        )}
        <p className="action-banner" role="status">
          {!(paused && isPlaying) && banner}
        </p>
        {menu && !isOver && (
          <div className="action-card action-menu" role="group" aria-label={menu.title}>
            <h3>{menu.title}</h3>
            {menu.choices.map((choice, i) => (
              <button
                key={i}
                type="button"
                className="phone-button"
                disabled={!isPlaying}
                onClick={() => tap(i)}
              >
                <kbd aria-hidden>{i + 1}</kbd> {choice}
              </button>
            ))}
          </div>
        )}
        {paused && isPlaying && (
          <div className="action-veil" onClick={driver.resume}>
            <div className="action-card">
              <h3>{isFresh ? 'Ready?' : 'Paused'}</h3>
              <p>{help}</p>
              <button type="button" className="phone-button leading">
                <Play /> {isFresh ? 'Start' : 'Resume'}
              </button>
            </div>
          </div>
        )}
      </div>
      <Pad {...{ driver, buttons }} disabled={!isPlaying} />
    </div>
  );
}

function Reading({ label, text, bar, color }: Gauge): ReactNode {
  return (
    <div
      className="action-gauge"
      role="img"
      aria-label={`${label}: ${text || percent(bar ?? 0)}`}
      style={{ '--gauge': color } as CSSProperties}
    >
      <span>{label}</span>
      <b className="figure">{text}</b>
      {bar !== undefined && <i style={{ '--full': bar } as CSSProperties} />}
    </div>
  );
}
