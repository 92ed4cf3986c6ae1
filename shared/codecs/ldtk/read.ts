import { isObject, valueAt, type JsonObject } from '../../base/json';
import { mapValues } from '../../base/records';
import { formatCount, plural } from '../../base/text';
import { describeValue } from '../../base/validation';
import { cellsOf } from '../../core/objects';
import { Refusal, type Notes, type Reading, type SourceFile, type SourceLevel, type Tile } from '../codec';
import { MOST_LEVELS } from '../limits';
import { CARRIED, titled } from '../maps/carried';
import { Allowance, Drawing, refuseIfLarge } from '../maps/drawing';
import { facingOf, isWhole, snap } from '../maps/geometry';
import { checked, jsonIn, quoted, within } from '../maps/validate';
import { Definitions } from './definitions';
import { readFields } from './fields';
import { levelSchema, projectSchema, type Layer, type Level } from './model';

/** `x` and `y` count the layer's own cells. */
type Mark = Readonly<{ x: number; y: number; tile: Tile }>;

function valuesOf(layer: Layer, definitions: Definitions): Mark[] {
  const { __cWid: width, __cHei: height, intGridCsv, intGrid } = layer;
  const mark = (at: number, value: number): Mark => ({
    ...{ x: at % width, y: Math.floor(at / width) },
    tile: definitions.value(layer, value),
  });
  if (!intGridCsv) {
    if (!intGrid || width === 0) throw new Refusal('It has no "intGridCsv".');
    // Before LDtk 0.8, only the painted cells are listed, and values count from 0.
    return intGrid.filter(({ v }) => v >= 0).map(({ coordId, v }) => mark(coordId, v + 1));
  }
  if (intGridCsv.length !== width * height)
    throw new Refusal(`It has ${plural(intGridCsv.length, 'value')} for its ${width} by ${height} cells.`);
  const marks: Mark[] = [];
  intGridCsv.forEach((value, at) => {
    if (typeof value !== 'number' || !Number.isInteger(value) || value < 0) {
      const place = `Row ${Math.floor(at / width) + 1}, column ${(at % width) + 1}`;
      throw new Refusal(`${place} is ${describeValue(value)}; it must be a whole number, 0 or more.`);
    }
    if (value > 0) marks.push(mark(at, value));
  });
  return marks;
}

function marksOf(layer: Layer, definitions: Definitions): Mark[] {
  if (layer.__type === 'IntGrid') return valuesOf(layer, definitions);
  return layer.gridTiles.map(({ px, src, f }) => ({
    ...{ x: Math.floor(px[0] / layer.__gridSize), y: Math.floor(px[1] / layer.__gridSize) },
    tile: definitions.tile(layer, src, f),
  }));
}

function titleOf(identifier: string, values: JsonObject): Pick<SourceLevel, 'title' | 'fields'> {
  const { [CARRIED]: carried, ...fields } = values;
  if (!isObject(carried)) return { title: identifier, ...titled(values) };
  // A level that was renamed in LDtk has its new name.
  const isAsWritten = carried.identifier === identifier && typeof carried.name === 'string';
  return {
    title: isAsWritten ? (carried.name as string) : identifier,
    // The level may have a key of the same name as the field that carries this.
    fields: carried.own === undefined ? fields : { ...fields, [CARRIED]: carried.own },
  };
}

class LevelReader {
  private readonly allowance = new Allowance();

  constructor(
    private readonly definitions: Definitions,
    private readonly usualGrid: number,
    private readonly notes: Notes,
  ) {}

  read({ identifier, fieldInstances, layerInstances, pxWid, pxHei, bgRelPath }: Level): SourceLevel {
    if (!layerInstances) throw new Refusal('It has no "layerInstances", and names no file that has them.');
    const { values, links } = readFields(fieldInstances, this.definitions);
    for (const name of Object.keys(links))
      this.notes.warn(`The level field ${quoted(name)} refers to an entity, and was left out.`);
    if (bgRelPath) this.notes.warn('Background pictures were left out.');
    const level = titleOf(identifier, values);
    // This is how a game with no board is written.
    if (layerInstances.length === 0 && values.game !== undefined) return level;

    // The file lists the top layer first.
    const layers = layerInstances.toReversed();
    const marks = new Map(
      layers.map((layer) => [
        layer,
        within(`Layer ${quoted(layer.__identifier)}`, () => marksOf(layer, this.definitions)),
      ]),
    );
    const used = layers.filter((layer) => marks.get(layer)!.length + layer.entityInstances.length > 0);
    const cell = this.cellSize(used) ?? this.cellSize(layers) ?? this.usualGrid;
    const [width, height] = [Math.ceil(pxWid / cell), Math.ceil(pxHei / cell)];
    refuseIfLarge(width, height, 'It is');
    const drawing = new Drawing({ x: 0, y: 0, width, height }, this.allowance, this.notes);
    const iids = new Set(used.flatMap(({ entityInstances }) => entityInstances.map(({ iid }) => iid)));
    for (const layer of layers) {
      if (layer.autoLayerTiles.length > 0)
        this.notes.warn(
          `The tiles that rules draw on ${quoted(layer.__identifier)} are decoration, and were left out.`,
        );
    }
    for (const layer of used) {
      if (!layer.visible) this.say(layer, 'is hidden, and was read like the others');
      if (marks.get(layer)!.length > 0) this.paint(drawing, layer, marks.get(layer)!, cell);
      within(`Layer ${quoted(layer.__identifier)}`, () => this.place(drawing, layer, cell, iids));
    }
    return { ...level, board: drawing.board };
  }

  /** Layers may have different grids. The finest IntGrid gives the cells, or else tiles do, or else entities. */
  private cellSize(layers: readonly Layer[]): number | undefined {
    return ['IntGrid', 'Tiles', 'Entities']
      .map((type) =>
        layers.reduce(
          (least, one) => (one.__type === type ? Math.min(least, one.__gridSize) : least),
          Infinity,
        ),
      )
      .find(Number.isFinite);
  }

  private say({ __identifier }: Layer, what: string): void {
    this.notes.warn(`The layer ${quoted(__identifier)} ${what}.`);
  }

  private paint(drawing: Drawing, layer: Layer, marks: readonly Mark[], cell: number): void {
    const scale = layer.__gridSize / cell;
    const grids = `has a grid of ${layer.__gridSize} pixels and the level one of ${cell}`;
    if (!Number.isInteger(scale)) {
      if (layer.__type === 'Tiles') return this.say(layer, `${grids}, so its tiles were left out`);
      throw new Refusal(`The layer ${quoted(layer.__identifier)} ${grids}, so their cells do not line up.`);
    }
    if (scale > 1) this.say(layer, `${grids}, so each of its cells fills ${scale} by ${scale}`);
    const shift = [layer.__pxTotalOffsetX / cell, layer.__pxTotalOffsetY / cell];
    if (!shift.every(isWhole))
      this.say(layer, 'is offset by part of a cell, and was put in the nearest cells');
    const [right, down] = shift.map(Math.round);
    const put = drawing.layer(layer.__identifier);
    this.allowance.spend(marks.length * scale ** 2);
    const block = cellsOf({ x: right, y: down, width: scale, height: scale });
    for (const { x, y, tile } of marks)
      for (const [across, below] of block) put(x * scale + across, y * scale + below, tile);
  }

  private place(drawing: Drawing, layer: Layer, cell: number, iids: ReadonlySet<string | undefined>): void {
    for (const entity of layer.entityInstances) {
      const def = this.definitions.entities.get(entity.defUid);
      const { px, width = def?.width ?? cell, height = def?.height ?? cell } = entity;
      const pivot = entity.__pivot ?? [def?.pivotX ?? 0, def?.pivotY ?? 0];
      const { isAstray, ...box } = snap(
        {
          x: (px[0] + layer.__pxTotalOffsetX - pivot[0] * width) / cell,
          y: (px[1] + layer.__pxTotalOffsetY - pivot[1] * height) / cell,
          ...{ width: width / cell, height: height / cell },
        },
        pivot,
      );
      const { values, links } = readFields(entity.fieldInstances, this.definitions);
      const { [CARRIED]: carried, ...properties } = values;
      const [id, written] = [valueAt(carried, ['id']), valueAt(carried, ['entry'])];
      const inLevel = mapValues(links, (ends, name) => {
        const here = ends.filter((iid) => iids.has(iid));
        if (here.length < ends.length)
          this.notes.warn(
            `${quoted(name)} of ${quoted(entity.__identifier)} leads out of its level, and was left out.`,
          );
        return here;
      });
      drawing.object(
        {
          ...{ tile: this.definitions.entity(entity), ...box, ...facingOf(properties, {}) },
          ...{ ref: entity.iid ?? '', links: inLevel },
          ...(typeof id === 'string' && { id }),
          ...(isObject(written) && { written }),
        },
        isAstray,
      );
    }
  }
}

export function readLdtk(file: SourceFile, notes: Notes): Reading {
  const fields = jsonIn(file);
  if (fields.defs === undefined) throw new Refusal('It is not an LDtk project: it has no "defs".');
  const { defs, defaultGridSize, levels, worlds } = checked(projectSchema, fields);
  const reader = new LevelReader(new Definitions(defs, file), defaultGridSize, notes);
  const all = [{ identifier: '', levels }, ...worlds].flatMap((world) => world.levels);
  if (all.length === 0) throw new Refusal('The project has no levels.');
  if (all.length > MOST_LEVELS)
    throw new Refusal(
      `The project has ${formatCount(all.length)} levels; at most ${formatCount(MOST_LEVELS)} are added at once.`,
    );
  if (worlds.length > 1) notes.warn(`Its ${worlds.length} worlds became one chapter.`);
  const whole = (level: Level): Level => {
    if (level.layerInstances || !level.externalRelPath) return level;
    const own = file.beside(level.externalRelPath);
    return within(own.name, () => checked(levelSchema, jsonIn(own)));
  };
  return {
    levels: all.map((level) => within(`Level ${quoted(level.identifier)}`, () => reader.read(whole(level)))),
  };
}
