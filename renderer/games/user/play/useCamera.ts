import { useState } from 'react';
import type { Cell } from '../../../../shared/core/finding';
import type { GridView } from '../../../../shared/userGames/view';
import type { Point } from './gestures';
import { following, gridLayout, type GridLayout } from './layout';

interface Camera {
  readonly layout: GridLayout;
  readonly lookAt: (centre: Point) => void;
  readonly bringIntoView: (cell: Cell) => void;
}

/** Each new position, and each hint, draws the camera to `follow`. Between them, the player may look around. */
export function useCamera(view: GridView, follow: Cell | null, width: number, height: number): Camera {
  const [first] = useState<Point>(
    follow ? [follow[0] + 0.5, follow[1] + 0.5] : [view.width / 2, view.height / 2],
  );
  const [camera, setCamera] = useState({ view, follow, centre: first });
  const layout = gridLayout(view, width, height, camera.centre);
  if (camera.view !== view || camera.follow !== follow)
    setCamera({ view, follow, centre: follow && layout.scrolls ? following(layout, follow) : camera.centre });
  const lookAt = (centre: Point): void => setCamera({ view, follow, centre });
  return { layout, lookAt, bringIntoView: (cell) => lookAt(following(layout, cell)) };
}
