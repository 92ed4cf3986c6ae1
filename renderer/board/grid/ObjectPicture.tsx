import { useCallback, type ReactNode } from 'react';
import type { PlacedObject } from '../../../shared/core/objects';
import { Picture, type Drawing } from '../canvas/Picture';
import type { GridArt } from './art';

interface ObjectPictureProps {
  readonly art: GridArt;
  readonly object: PlacedObject;
  readonly size: number;
}

/** One object, fitted into a square of its game's colour. */
export function ObjectPicture({ art, object, size }: ObjectPictureProps): ReactNode {
  const draw = useCallback<Drawing>(
    (context, side) => {
      const cell = Math.ceil(side / Math.max(object.width, object.height));
      context.fillStyle = art.ground;
      context.roundRect(0, 0, side, side, side / 5);
      context.fill();
      context.translate((side - object.width * cell) >> 1, (side - object.height * cell) >> 1);
      art.object?.(context, { ...object, x: 0, y: 0 }, cell);
    },
    [art, object],
  );
  return <Picture width={size} height={size} draw={draw} />;
}
