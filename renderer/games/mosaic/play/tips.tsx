import type { Obstacle, Squares, ToolKind } from '../../../../shared/games/mosaic/types';
import type { PlayTip } from '../../../board/play/hud/Tips';
import { obstaclePicture, PiecePicture } from './pictures';

const WORDS: Readonly<Record<ToolKind | Obstacle, Pick<PlayTip, 'title' | 'text'>>> = {
  brush: {
    title: 'Brush.',
    text: 'Tap it to give its colour to its row. Two side by side do the column too.',
  },
  bucket: { title: 'Bucket.', text: 'Tap it to paint the nearest open targets of its colour.' },
  seal: { title: 'Seal.', text: 'Tap it to paint every open target around it, whatever the colour.' },
  clay: { title: 'Clay.', text: 'Nothing falls past it. Clear a group beside it to break it.' },
  doubleClay: { title: 'Double clay.', text: 'It takes two groups cleared beside it to break.' },
  cage: { title: 'Cage.', text: 'It holds its tile still. Tap a group that the tile is part of to free it.' },
  moss: { title: 'Moss.', text: 'Clear a group beside it, or it spreads after your move.' },
};

/** A tip for each kind of tool and obstacle on the board. */
export function tipsFor(squares: Squares): PlayTip[] {
  const tips = new Map<string, PlayTip>();
  const add = (kind: ToolKind | Obstacle, picture: PlayTip['picture']): void =>
    void tips.set(kind, { id: `mosaic.${kind}`, ...WORDS[kind], picture });
  for (const { piece, obstacle } of squares) {
    if (piece?.tool) add(piece.tool, <PiecePicture {...piece} />);
    if (obstacle) add(obstacle, obstaclePicture(obstacle));
  }
  return [...tips.values()];
}
