import type { Game } from '../../core/game';
import type { Tile } from '../codec';
import { Matcher } from '../match';

function tile(character: string, label: string, color: string, ...others: string[]): Tile {
  return {
    key: `sokoban ${label}`,
    label: `${label} (${character})`,
    character,
    names: [label, ...others],
    picture: { color },
  };
}

const WALL = tile('#', 'wall', '#66738C');
const BOX = tile('$', 'box', '#D9A05B', 'crate');
const GOAL = tile('.', 'goal', '#4CC38A', 'target');
const PLAYER = tile('@', 'player', '#4C9BF0', 'pusher');
export const FLOOR: Tile = { key: 'sokoban floor', character: ' ', parts: [] };

/** By the character that is written. A game with no `text` legend is matched by the usual names. */
export const TILES: ReadonlyMap<string, Tile> = new Map(
  [
    ...[FLOOR, WALL, BOX, GOAL, PLAYER],
    { key: 'sokoban box on goal', character: '*', parts: [GOAL, BOX] },
    { key: 'sokoban player on goal', character: '+', parts: [GOAL, PLAYER] },
  ].map((one) => [one.character!, one]),
);

/** By cell, its character. Undefined for a game that lacks one of the pieces. */
export function charactersOf(game: Game): Map<string, string> | undefined {
  const matcher = new Matcher(game);
  const cells = [...TILES.values()].map((tile) => {
    const pieces = matcher.match(tile);
    return pieces && matcher.pieces.cellOf(pieces);
  });
  const characters = new Map([...TILES.keys()].map((character, i) => [cells[i]!, character]));
  return game.grid && !cells.includes(undefined) && characters.size === TILES.size ? characters : undefined;
}
