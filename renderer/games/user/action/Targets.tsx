import { minBy } from 'es-toolkit';
import { useRef, type ReactNode } from 'react';
import type { ActionView } from '../../../../shared/userGames/action/view';
import { useKeys } from '../../../board/play/useKeys';
import { windowOf, type Painter } from './painter';

/** Something to tap, in CSS pixels. */
export interface Target {
  readonly tap: number;
  readonly label: string;
  readonly box: Readonly<{ left: number; top: number; width: number; height: number }>;
}

const STEPS: Readonly<Record<string, readonly [number, number] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** `width` and `height` are the canvas's, in device pixels. */
export function targetsOf(
  { camera, sprites }: ActionView,
  painter: Painter,
  width: number,
  height: number,
  ratio: number,
): Target[] {
  const { left, top, cell } = windowOf(camera, width, height);
  return sprites.flatMap((sprite) => {
    const { tap, label = sprite.text ?? sprite.art ?? 'Target' } = sprite;
    if (tap === undefined) return [];
    const [across, down] = painter.sizeOf(sprite);
    const box = {
      left: (left + (sprite.x - across / 2 - camera.x + camera.width / 2) * cell) / ratio,
      top: (top + (sprite.y - down / 2 - camera.y + camera.height / 2) * cell) / ratio,
      width: (across * cell) / ratio,
      height: (down * cell) / ratio,
    };
    return { tap, label, box };
  });
}

interface TargetsProps {
  readonly targets: readonly Target[];
  /** The game has no use of its own for the arrow keys, so they move the focus. */
  readonly hasArrows: boolean;
  readonly onTap: (tap: number) => void;
}

/** A button over each sprite that can be tapped. */
export function Targets({ targets, hasArrows, onTap }: TargetsProps): ReactNode {
  const group = useRef<HTMLDivElement>(null);
  useKeys(({ key }) => {
    const step = STEPS[key];
    if (!hasArrows || !step || targets.length === 0) return false;
    const all = [...group.current!.children] as HTMLElement[];
    const from = targets[all.indexOf(document.activeElement as HTMLElement)] as Target | undefined;
    const next = from ? nearest(from, step, targets) : targets[0];
    if (next) all[targets.indexOf(next)].focus({ preventScroll: true });
    return true;
  });
  return (
    <div ref={group} className="action-targets">
      {targets.map(({ tap, label, box }, i) => (
        <button
          key={targets.findIndex((one) => one.tap === tap) === i ? tap : `copy ${i}`}
          type="button"
          aria-label={label}
          style={box}
          onPointerDown={() => onTap(tap)}
          onClick={({ detail }) => detail === 0 && onTap(tap)}
        />
      ))}
    </div>
  );
}

function nearest(
  from: Target,
  [right, down]: readonly [number, number],
  targets: readonly Target[],
): Target | undefined {
  const offset = ({ box }: Target): [ahead: number, aside: number] => {
    const x = box.left + box.width / 2 - from.box.left - from.box.width / 2;
    const y = box.top + box.height / 2 - from.box.top - from.box.height / 2;
    return [x * right + y * down, Math.abs(x * down + y * right)];
  };
  return minBy(
    targets.filter((one) => offset(one)[0] > 1),
    (one) => offset(one)[0] + 3 * offset(one)[1],
  );
}
