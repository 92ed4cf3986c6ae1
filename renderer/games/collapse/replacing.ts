import { COLORS, GRID } from '../../../shared/games/collapse/level';
import {
  layerReplaceables,
  replacedInList,
  type Replaceables,
  type Replacement,
} from '../../board/replacing';

const COLORS_IN: Readonly<Record<string, string>> = { R: 'R', B: 'B', Y: 'Y', P: 'BR', O: 'RY', G: 'BY' };

const isColor = (letter: string): boolean => COLORS.some((color) => color === letter);
const isOfColors = (keys: Replacement): boolean => [...keys].flat().every(isColor);

/** A two-tone follows each of its colours, and is plain if they become one. */
function withTwoTones(keys: Replacement): Replacement {
  const blockOf = (colors: string): string => {
    const now = [...new Set([...colors].map((color) => keys.get(color) ?? color))].sort().join('');
    return Object.keys(COLORS_IN).find((letter) => COLORS_IN[letter] === now)!;
  };
  return new Map(Object.entries(COLORS_IN).map(([letter, colors]) => [letter, blockOf(colors)]));
}

const blocks = layerReplaceables(GRID, 0);

export const REPLACEABLES: readonly Replaceables[] = [
  {
    ...blocks,
    replace: (document, keys, within) =>
      blocks.replace(document, isOfColors(keys) ? withTwoTones(keys) : keys, within),
    elsewhere: {
      label: 'the buttons',
      replace: (document, keys) =>
        isOfColors(keys) ? replacedInList(document, 'buttons', 'color', keys) : document,
    },
  },
  layerReplaceables(GRID, 1),
];
