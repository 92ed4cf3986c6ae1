import { sameJson, type JsonObject } from '../../../shared/base/json';
import { COLORS, GRID, MIN_COLORS, TARGET_LETTERS } from '../../../shared/games/mosaic/level';
import { layerReplaceables, type Replaceables, type Replacement } from '../../board/replacing';
import { poolOf } from './draft';

/** The replaced colour goes on falling if too few would be left without it. */
function replacedInPool(document: JsonObject, keys: Replacement): JsonObject {
  if (![...keys].flat().every((letter) => TARGET_LETTERS.includes(letter))) return document;
  const pool = poolOf(document);
  const letters = pool.map((color) => keys.get(TARGET_LETTERS[color]) ?? TARGET_LETTERS[color]);
  const spawnColors = COLORS.filter((color) => letters.includes(TARGET_LETTERS[color]));
  return spawnColors.length < MIN_COLORS || sameJson(spawnColors, pool)
    ? document
    : { ...document, spawnColors };
}

export const REPLACEABLES: readonly Replaceables[] = [
  { ...layerReplaceables(GRID, 0), elsewhere: { label: 'the colours that fall', replace: replacedInPool } },
  layerReplaceables(GRID, 1),
];
