import {
  isList,
  isObject,
  sameJson,
  valueAt,
  withValue,
  type Json,
  type JsonObject,
} from '../../../shared/base/json';
import { percent } from '../../../shared/base/text';
import { COLORS, DEFAULT_RULES, GRID } from '../../../shared/games/mosaic/level';
import type { Color, MosaicRules } from '../../../shared/games/mosaic/types';
import { readGrid } from '../../board/grid/model';

/** Readings of a draft that may be half wrong, so that its controls can still mend it. */

export function poolOf({ spawnColors }: JsonObject): Color[] {
  return COLORS.filter((color) => isList(spawnColors) && spawnColors.includes(color));
}

/** For each layer, how many cells hold each entry of its palette. */
export function layerCounts(document: JsonObject): number[][] {
  const cells = readGrid(GRID, document)?.cells ?? [];
  return GRID.layers.map(({ palette }, i) =>
    palette.map(({ letter }) => cells.filter((cell) => cell[i] === letter).length),
  );
}

export function ruleOf<Key extends keyof MosaicRules>(document: JsonObject, key: Key): MosaicRules[Key] {
  const [given, usual] = [valueAt(document, ['rules', key]), DEFAULT_RULES[key]];
  const alike = isList(usual)
    ? isList(given) && given.length === usual.length
    : typeof given === typeof usual;
  return (alike ? given : usual) as MosaicRules[Key];
}

/** A rule at its default is left out of the file, and so is an empty `rules`. */
export function withRule(document: JsonObject, key: keyof MosaicRules, value: Json): JsonObject {
  const next = withValue(document, ['rules', key], sameJson(value, DEFAULT_RULES[key]) ? undefined : value);
  return isObject(next.rules) && Object.keys(next.rules).length === 0
    ? withValue(next, ['rules'], undefined)
    : next;
}

/** Sets one tool's group size, and pushes the others along so that the three keep rising. */
export function withThreshold(sizes: readonly number[], index: number, size: number): number[] {
  return sizes.map((other, i) =>
    i === index
      ? size
      : i < index
        ? Math.min(other, size - (index - i))
        : Math.max(other, size + (i - index)),
  );
}

/** The rules that differ from the usual ones, each in a few words. */
export function describeRules(document: JsonObject): string[] {
  const words: { [Key in keyof MosaicRules]: string } = {
    tools: 'no tools',
    protectPainted: 'paint can be spoiled',
    guidance: `guidance ${percent(ruleOf(document, 'guidance'))}`,
    toolThresholds: `tools at ${ruleOf(document, 'toolThresholds').join(', ')}`,
    bucketCapacity: `bucket paints ${ruleOf(document, 'bucketCapacity')}`,
    sealRadius: `seal reaches ${ruleOf(document, 'sealRadius')}`,
  };
  return (Object.keys(words) as (keyof MosaicRules)[])
    .filter((key) => !sameJson(ruleOf(document, key), DEFAULT_RULES[key]))
    .map((key) => words[key]);
}
