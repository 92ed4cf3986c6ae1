import { useMemo, type ReactNode } from 'react';
import type { Game } from '../../shared/core/game';
import type { JsonObject } from '../../shared/base/json';
import { Picture } from '../board/canvas/Picture';
import { uiOf } from './registry';

interface ThumbnailProps {
  readonly game: Game;
  readonly document: JsonObject;
  readonly width: number;
  readonly height: number;
  /** Another version of the level; where this one differs from it is outlined. */
  readonly against?: JsonObject | null;
  readonly label?: string;
}

export function Thumbnail({ game, document, against, ...picture }: ThumbnailProps): ReactNode {
  const draw = useMemo(
    () => uiOf(game).surface.picture(document, against ?? document),
    [game, document, against],
  );
  return <Picture draw={draw} {...picture} />;
}
