import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp } from 'lucide-react';
import type { PointerEvent, ReactNode } from 'react';
import type { LiveDriver } from '../../../board/play/liveDriver';
import type { Buttons } from './useButtonKeys';

const ARROWS = { left: ChevronLeft, right: ChevronRight, up: ChevronUp, down: ChevronDown };
type Arrow = keyof typeof ARROWS;
/** The cross, row by row. Its corners hold two arrows. */
const CROSS = (['up', null, 'down'] as const).flatMap((row) =>
  (['left', null, 'right'] as const).map((column) => [row, column].filter((one) => one !== null)),
);

interface PadProps {
  readonly driver: LiveDriver;
  readonly buttons: Buttons;
  readonly disabled: boolean;
}

/** The touch controls. A finger may slide from one button to another, and several may be down at once. */
export function Pad({ driver, buttons, disabled }: PadProps): ReactNode {
  const names = Object.keys(buttons);
  const bitsOf = (held: readonly string[]): number =>
    names.reduce((bits, name, i) => bits | (+held.includes(name) << i), 0);
  const hasCross = Object.keys(ARROWS).every((name) => names.includes(name));

  const follow = ({ pointerId, clientX, clientY, currentTarget }: PointerEvent): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const under = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-holds]');
    // A thumb that drifts off the edge keeps what it held.
    if (under) driver.hands.hold(pointerId, Number(under.dataset.holds));
  };
  const press = (event: PointerEvent): void => {
    if (disabled) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    driver.resume();
    follow(event);
  };
  const button = (name: string): ReactNode => {
    const Icon = Object.hasOwn(ARROWS, name) ? ARROWS[name as Arrow] : undefined;
    const { label } = buttons[name];
    return (
      <button
        key={name}
        type="button"
        tabIndex={-1}
        aria-label={label}
        data-holds={bitsOf([name])}
        {...{ disabled }}
      >
        {Icon ? <Icon /> : label}
      </button>
    );
  };

  return (
    <div
      className="action-pad"
      role="group"
      aria-label="Controls"
      onPointerDown={press}
      onPointerMove={follow}
      onLostPointerCapture={({ pointerId }) => driver.hands.hold(pointerId, 0)}
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {hasCross && (
        <div className="action-cross">
          {CROSS.map((held, i) =>
            held.length === 1 ? button(held[0]) : <span key={i} data-holds={bitsOf(held)} />,
          )}
        </div>
      )}
      {names.filter((name) => !hasCross || !Object.hasOwn(ARROWS, name)).map(button)}
    </div>
  );
}
