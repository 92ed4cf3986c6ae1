import type { JsonObject } from '../base/json';
import type { Game } from '../core/game';
import { EMPTY } from '../core/grid';
import { spreadLayers } from '../core/legend';
import { readObjects } from '../core/objects';
import { STACKS, capacityOf, readStacks } from '../core/stacks';
import { designOf } from '../level/envelope';
import { boardKeys } from './buildFields';
import type { OutLevel } from './codec';

export type OutBoard = NonNullable<OutLevel['board']>;

function boardOf({ grid, stacks }: Game, document: JsonObject): OutBoard | undefined {
  if (stacks) {
    const all = readStacks(document);
    const height = Math.max(1, capacityOf(stacks, document) ?? 0, ...all.map(({ length }) => length));
    const rows = Array.from({ length: height }, (_, y) =>
      all.map((stack) => stack[height - 1 - y] ?? EMPTY).join(''),
    );
    return { width: all.length, height, layers: [{ field: STACKS, label: stacks.label, rows }], objects: [] };
  }
  if (!grid) return undefined;
  const spread = spreadLayers(grid, document) as Readonly<Record<string, readonly string[] | undefined>>;
  const first = spread[grid.layers[0].field]!;
  const [width, height] = [first[0].length, first.length];
  const layers = grid.layers.map(({ field, label }) => ({
    ...{ field, label },
    rows: spread[field] ?? Array<string>(height).fill(EMPTY.repeat(width)),
  }));
  return { width, height, layers, objects: grid.objects ? readObjects(grid.objects, document) : [] };
}

/** A valid level, as a codec is given it. */
export function outLevel(game: Game, stem: string, title: string, file: JsonObject): OutLevel {
  const document = designOf(file);
  const apart = ['format', 'name', ...boardKeys(game)];
  const fields = Object.fromEntries(Object.entries(document).filter(([key]) => !apart.includes(key)));
  return { stem, title, document, board: boardOf(game, document), fields: { ...fields, game: game.id } };
}

/** Row by row, each cell with a letter for each layer. */
export function cellRows({ layers }: Pick<OutBoard, 'layers'>): string[][] {
  return layers[0].rows.map((row, y) =>
    Array.from(row, (_, x) => layers.map(({ rows }) => rows[y][x]).join('')),
  );
}
