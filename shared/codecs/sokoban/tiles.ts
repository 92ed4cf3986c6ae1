import type { Tile } from '../codec';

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
