import type { Frame } from '../../../../shared/core/replay';
import { plural } from '../../../../shared/base/text';
import type {
  CellIndex,
  Color,
  MosaicEvent,
  MosaicView,
  Obstacle,
  Preview,
} from '../../../../shared/games/mosaic/types';
import type { Ending } from '../../../board/play/playView';
import { COLORS } from '../art';
import { placeOf } from './layout';

const OBSTACLE_NAMES: Readonly<Record<Obstacle, string>> = {
  clay: 'clay',
  doubleClay: 'double clay',
  cage: 'caged',
  moss: 'moss',
};

const colorName = (color: Color): string => COLORS[color].name.toLowerCase();

function nameTap({ tool, color, cells }: Preview): string {
  if (!tool) return `${cells.length} ${colorName(color)} tiles`;
  return cells.length > 1 ? `Combined ${tool}` : `${COLORS[color].name} ${tool}`;
}

export function nameMove({ previews, width }: MosaicView, cell: CellIndex): string {
  const preview = previews[cell];
  return preview ? nameTap(preview) : nameSpot(cell, width);
}

function nameSpot(cell: CellIndex, columns: number): string {
  const [x, y] = placeOf(cell, columns);
  return `Column ${x + 1}, row ${y + 1}`;
}

/** Such as "7 coral tiles: paints 3, makes a brush". */
export function describeTap(preview: Preview): string {
  const { tool, cells, paintCount, unpaints, hits, makes } = preview;
  const effects = [
    tool === 'brush' && `colours its ${cells.length > 1 ? 'row and column' : 'row'}`,
    paintCount > 0 && `paints ${paintCount}`,
    unpaints.length > 0 && `unpaints ${unpaints.length}`,
    hits.length > 0 && `hits ${plural(hits.length, 'obstacle')}`,
    makes && `makes a ${makes}`,
  ].filter(Boolean);
  return `${nameTap(preview)}: ${effects.join(', ') || 'paints nothing'}`;
}

/** All that a sighted designer learns from looking at a cell and hovering over it. */
export function nameCell({ squares, previews, width }: MosaicView, cell: CellIndex): string {
  const { piece, obstacle, target, painted } = squares[cell];
  const contents = [
    obstacle && OBSTACLE_NAMES[obstacle],
    piece && `${colorName(piece.color)} ${piece.tool ?? 'tile'}`,
  ].filter(Boolean);
  const under =
    target === null ? '' : ` on ${painted ? 'a painted' : 'an unpainted'} ${colorName(target)} target`;
  const preview = previews[cell];
  return `${nameSpot(cell, width)}: ${contents.join(' ') || 'empty'}${under}.${preview ? ` ${describeTap(preview)}.` : ''}`;
}

export function paintedSoFar({ painted, targets }: Pick<MosaicView, 'painted' | 'targets'>): string {
  return `${painted} of ${targets} painted`;
}

export function ending({ status, view }: Frame<MosaicView, MosaicEvent>): Ending {
  const { targets, painted, moves, movesLeft } = view;
  if (status === 'lost') {
    return {
      title: movesLeft === 0 ? 'Out of moves' : 'Nothing left to tap',
      detail: `${plural(targets - painted, 'target')} left unpainted`,
    };
  }
  const finished = `${plural(targets, 'target')} in ${plural(moves - movesLeft, 'move')}`;
  return {
    title: 'Mosaic complete!',
    detail: movesLeft > 0 ? `${finished}, ${movesLeft} to spare` : finished,
  };
}
