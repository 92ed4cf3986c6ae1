import type { Game } from '../core/game';
import { isUserGame } from '../userGames/userGame';
import { charactersOf } from './sokoban/tiles';

/** What a menu shows of a codec. It is apart from the list of codecs, so that the window opens without them. */
export interface Offered {
  readonly id: string;
  readonly label: string;
  readonly suits?: (game: Game) => boolean;
}

export const OFFERED: readonly Offered[] = [
  {
    id: 'puzzlescript',
    label: 'a PuzzleScript game',
    suits: (game) => isUserGame(game) && game.source.script !== undefined,
  },
  { id: 'sokoban', label: 'a Sokoban pack', suits: (game) => charactersOf(game) !== undefined },
  { id: 'tiled', label: 'Tiled maps' },
  { id: 'ldtk', label: 'an LDtk project' },
  { id: 'csv', label: 'spreadsheets' },
];

/** The formats that a game's own file can write. */
export function ownOffered(game: Game): Offered[] {
  const codecs = isUserGame(game) ? (game.description.codecs ?? {}) : {};
  return Object.entries(codecs).flatMap(([id, { label, write }]) => (write ? { id, label } : []));
}
