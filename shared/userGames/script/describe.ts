import { countBy, maxBy, uniqBy } from 'es-toolkit';
import type { JsonObject } from '../../base/json';
import { capitalise, listWords } from '../../base/text';
import { EMPTY, KEEP, type LegendBrush, type LegendSpec } from '../../core/grid';
import { legendOf } from '../../core/legend';
import { cellsOf } from '../../core/objects';
import {
  inputsOf,
  withFixedDecoration,
  type GameObject,
  type Input,
  type MapEntry,
  type Program,
} from '../../puzzlescript';
import { A_FUNCTION, descriptionSchema, type Description } from '../descriptionSchema';
import { REQUIRED_RULES } from '../ruleNames';
import { gridOf } from '../level';
import type { Pixels, Screen } from '../screen';
import { Lettering } from './lettering';

export const LARGEST_MAP_SIDE = 500;
const MOST_BRUSHES_SHOWN = 18;
const NEW_LEVEL = { x: 0, y: 0, width: 9, height: 7 };
const USUAL_AGAIN_SECONDS = 0.15;
const KEYS: Readonly<Record<string, Input>> = {
  ...{ ArrowLeft: 'left', ArrowUp: 'up', ArrowDown: 'down', ArrowRight: 'right' },
  ...{ x: 'action', Space: 'action', Enter: 'action', a: 'left', w: 'up', s: 'down', d: 'right' },
};

export function keysOf(program: Program): Record<string, Input> {
  const inputs = inputsOf(program);
  return Object.fromEntries(Object.entries(KEYS).filter(([, input]) => inputs.includes(input)));
}

export function mapsOf({ levels }: Program): MapEntry[] {
  return levels.filter((entry) => entry.kind === 'map');
}

/** What a game file would say of this game. `id` gives its title, if it has none. */
export function describeScript(program: Program, id: string): Description {
  const { prelude, objects, glyphs, background } = program;
  const lettering = new Lettering(program);
  // Only rules bring the others about, so no suggestion or generated level has them.
  const drawn = new Set(glyphs.flatMap((glyph) => glyph.objects));
  const layers = lettering.fields.map((field, layer): [string, JsonObject] => {
    const own = [...objects.keys()].filter(
      (one) => objects[one].layer === layer && one !== background.object,
    );
    const names = own.slice(0, 3).map((one) => objects[one].typed);
    const label = layer === background.layer ? 'Background' : names.join(', ') + (own.length > 3 ? '…' : '');
    const pieces = own.map((one) => [
      lettering.letters[one],
      { label: objects[one].typed, paint: drawn.has(one) },
    ]);
    return [field, { label: label || field, palette: Object.fromEntries(pieces) as JsonObject }];
  });
  const described: Description = {
    ...descriptionSchema.parse({
      title: prelude.title?.trim() || capitalise(id.replace(/[-_]/g, ' ')),
      layers: Object.fromEntries(layers),
      background: opaque(prelude.backgroundColour, '#000000'),
      help: helpOf(program),
      chance: withFixedDecoration(program).usesChance,
      undo: !prelude.noUndo,
      keys: keysOf(program),
      symmetry: 'all',
      ...Object.fromEntries([...REQUIRED_RULES, 'heuristic'].map((name) => [name, A_FUNCTION])),
    }),
    size: { min: 1, max: LARGEST_MAP_SIDE },
    legend: legendSpecOf(program, lettering),
    screen: screenOf(program, lettering),
  };
  return { ...described, blank: blankOf(program, lettering, described) };
}

function opaque(colour: string, otherwise: string): string {
  return colour.startsWith('#') ? colour.slice(0, 7) : otherwise;
}

function helpOf({ prelude: { noAction, noUndo, noRestart } }: Program): string {
  const others = [!noAction && 'X acts', !noUndo && 'Z undoes', !noRestart && 'R restarts'];
  const keys = listWords(
    others.filter((words) => words !== false),
    'and',
  );
  return `Move with the arrow keys, or swipe.${keys && ` ${keys}.`}`;
}

function pixelsOf({ colours, sprite }: GameObject): Pixels {
  return {
    colors: colours.map((colour) => (colour === 'transparent' ? null : colour)),
    rows: sprite.map((row) => row.map((index) => (index < 0 ? '.' : index)).join('')),
  };
}

function screenOf({ prelude, objects, background }: Program, { letters }: Lettering): Screen {
  const { flickScreen, zoomScreen } = prelude;
  return {
    sprites: Object.fromEntries(objects.map((object, i) => [letters[i], pixelsOf(object)])),
    ground: pixelsOf(objects[background.object]),
    ink: opaque(prelude.textColour, '#FFFFFF'),
    window: flickScreen ? { kind: 'flick', ...flickScreen } : zoomScreen && { kind: 'zoom', ...zoomScreen },
    stepSeconds: prelude.againInterval ?? USUAL_AGAIN_SECONDS,
    tickSeconds: prelude.realtimeInterval,
    canRestart: !prelude.noRestart,
  };
}

function legendSpecOf(program: Program, lettering: Lettering): LegendSpec {
  const { objects, glyphs, synonyms, background } = program;
  const ground = objects[background.object];
  const brushOf = (held: readonly number[], glyph?: string): LegendBrush => {
    const things = held.length > 1 ? held.filter((object) => object !== background.object) : held;
    const stamp = Array<string>(lettering.fields.length).fill(KEEP);
    for (const object of things) stamp[objects[object].layer] = lettering.letters[object];
    return {
      label: things.map((object) => objects[object].typed).join(' and '),
      glyph,
      stamp: stamp.join(''),
    };
  };
  // With one background, its brush would do nothing.
  const hasGrounds = objects.some((object) => object.layer === background.layer && object !== ground);
  const brushes = uniqBy(
    [...glyphs.map((glyph) => brushOf(glyph.objects, glyph.typed)), ...objects.map((_, i) => brushOf([i]))],
    ({ stamp }) => stamp,
  ).filter(({ stamp }) => hasGrounds || stamp[background.layer] !== EMPTY || objects.length === 1);

  const uses = countBy(
    mapsOf(program).flatMap(({ rows }) => [...new Set(rows.flatMap(({ text }) => [...text.toLowerCase()]))]),
    (glyph) => glyph,
  );
  const lettered = brushes.filter(({ glyph }) => glyph !== undefined);
  const usesOf = ({ glyph }: LegendBrush): number => uses[glyph!.toLowerCase()] ?? 0;
  const shown = new Set(lettered.toSorted((a, b) => usesOf(b) - usesOf(a)).slice(0, MOST_BRUSHES_SHOWN));
  // The first is the brush that a level opens with.
  const rank = (brush: LegendBrush): number =>
    shown.has(brush) ? (brush.stamp.trim() === EMPTY ? 1 : 0) : 2;
  return {
    names: synonyms.map(({ name, objects: held }) => [name, lettering.cellOf(held)]),
    glyphs: glyphs.flatMap(({ typed, objects: held }) =>
      typed.length === 1 ? [[typed, lettering.cellOf(held)] as const] : [],
    ),
    ground: { layer: background.layer, label: ground.typed, goesUnsaid: ground.name === 'background' },
    brushes: brushes.toSorted((a, b) => rank(a) - rank(b)),
    shown: shown.size,
  };
}

/** A room of whatever the game's first map has most of, along its edge and within it. */
function blankOf(program: Program, lettering: Lettering, described: Description): Description['blank'] {
  const first = mapsOf(program).at(0);
  if (!first) return undefined;
  const isEdge = (i: number, { width, height }: Pick<MapEntry, 'width' | 'height'>): boolean =>
    [0, width - 1].includes(i % width) || [0, height - 1].includes(Math.floor(i / width));
  const commonest = (cells: readonly (readonly number[])[]): string | undefined =>
    maxBy(
      Object.entries(countBy(cells, (cell) => `=${lettering.cellOf(cell)}`)),
      ([, count]) => count,
    )?.[0].slice(1);
  const floor = commonest(first.cells.filter((cell) => cell.length === 1)) ?? lettering.cellOf([]);
  const wall = commonest(first.cells.filter((cell, i) => cell.length > 1 && isEdge(i, first))) ?? floor;
  const cells = cellsOf(NEW_LEVEL).map((_, i) => (isEdge(i, NEW_LEVEL) ? wall : floor));
  return legendOf(gridOf(described))!.write({}, { ...NEW_LEVEL, cells }) as Description['blank'];
}
