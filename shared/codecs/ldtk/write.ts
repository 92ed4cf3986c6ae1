import { valueAt, type Json, type JsonObject } from '../../base/json';
import { ROLES } from '../../core/game';
import type { ValueSpec } from '../../core/objects';
import { isUserGame } from '../../userGames/userGame';
import type { Notes, OutFile, OutLevel, Pack } from '../codec';
import { CARRIED, ownSpellings, warnOfBoards } from '../maps/carried';
import { CELL, COLUMNS, drawSheet, type Sheet } from '../maps/sheet';
import { byLetter, swatchesOf, type Swatch } from '../maps/swatches';
import { LAYER, LAYER_DEF, LEVEL, PROJECT, TILESET_DEF } from './blanks';
import { Identifiers, iidOf } from './names';
import { entityWriter, rectOf, settingOf, type EntityWriter } from './writeEntities';
import { FieldSet, Registry, type FieldWriter, type Reference, type Setting } from './writeFields';

/** Of a level with no board, and of a new one. */
const USUAL_SIDE = 8;

type Board = NonNullable<OutLevel['board']>;
type Place = Omit<Reference, 'entityIid'>;

interface LayerWriter {
  readonly def: JsonObject;
  content(board: Board, level: OutLevel, place: Place): JsonObject;
}

/** Every key that a level has, and every setting of the game. */
function levelSettings({ game, levels }: Pack): Setting[] {
  const specs = new Map<string, ValueSpec>(Object.entries(isUserGame(game) ? game.description.fields : {}));
  const values = new Map<string, Json[]>(
    ['game', 'lesson', 'note', 'role', ...specs.keys()].map((key) => [key, []]),
  );
  for (const [key, value] of levels.flatMap(({ fields }) => Object.entries(fields))) {
    if (value !== undefined && key !== CARRIED)
      (values.get(key) ?? values.set(key, []).get(key)!).push(value);
  }
  return [...values].map(([key, some]) => {
    const spec = specs.get(key);
    if (spec)
      return {
        ...settingOf(key, spec, some),
        usual: typeof spec.default === 'boolean' ? spec.default : undefined,
      };
    return {
      ...{ key, values: key === 'target' ? [0.5, ...some] : some },
      ...(key === 'role' && { options: ROLES }),
      ...(key === 'game' && { usual: game.id }),
    };
  });
}

class ProjectWriter {
  private readonly registry = new Registry();
  private readonly tilesetUid = this.registry.uid();
  private readonly levelFields = new FieldSet(this.registry, 'Level');
  private readonly levelNames = new Identifiers();
  private readonly layerNames = new Identifiers();
  private readonly worldIid: string;
  private readonly settings: ReadonlyMap<string, FieldWriter>;
  private readonly carrier: FieldWriter;
  private readonly entities: ReadonlyMap<string, EntityWriter>;
  /** The top one first. */
  private readonly layers: readonly LayerWriter[];

  constructor(
    private readonly pack: Pack,
    private readonly swatches: readonly Swatch[],
  ) {
    this.worldIid = iidOf('world', pack.game.id, pack.stem);
    this.settings = new Map(levelSettings(pack).map((one) => [one.key, this.levelFields.value(one)]));
    this.carrier = this.levelFields.carried();
    this.entities = this.entityWriters();
    const grids = (pack.levels[0]?.board?.layers ?? []).flatMap(
      ({ label }, i) => this.intGrid(label, i) ?? [],
    );
    this.layers = [...grids, ...(this.entities.size > 0 ? [this.entityLayer()] : [])].reverse();
  }

  project(sheet: Sheet | undefined): JsonObject {
    const levels = this.pack.levels.map((level) => this.level(level));
    return {
      __header__: { fileType: 'LDtk Project JSON', app: 'LDtk', appVersion: PROJECT.jsonVersion },
      ...{
        iid: iidOf('project', this.worldIid),
        dummyWorldIid: this.worldIid,
        nextUid: this.registry.uid(),
        ...PROJECT,
      },
      ...{ defaultGridSize: CELL, defaultEntityWidth: CELL, defaultEntityHeight: CELL },
      ...{ defaultLevelWidth: USUAL_SIDE * CELL, defaultLevelHeight: USUAL_SIDE * CELL },
      defs: {
        layers: this.layers.map(({ def }) => def),
        entities: [...this.entities.values()].map(({ def }) => def),
        tilesets: sheet ? [this.tileset(sheet)] : [],
        ...{ enums: this.registry.enums, externalEnums: [], levelFields: this.levelFields.defs },
      },
      levels,
    };
  }

  private tileset({ path, width, height }: Sheet): JsonObject {
    return {
      ...{ identifier: 'Pieces', uid: this.tilesetUid, relPath: path, pxWid: width, pxHei: height },
      ...{ __cWid: COLUMNS, __cHei: height / CELL, tileGridSize: CELL, ...TILESET_DEF },
      customData: this.swatches.map(({ id, name }) => ({ tileId: id, data: name })),
    };
  }

  private entityWriters(): Map<string, EntityWriter> {
    const names = new Identifiers();
    const objects = this.pack.levels.flatMap(({ board }) => board?.objects ?? []);
    const types = new Set(this.swatches.filter(({ spec }) => spec).map(({ key }) => key));
    return new Map(
      [...types].map((type) => {
        const own = this.swatches.filter(({ spec, key }) => spec && key === type);
        const placed = objects.filter((object) => object.type === type);
        return [type, entityWriter(names.piece(own[0].name), own, placed, this.registry, this.tilesetUid)];
      }),
    );
  }

  private layerDef(name: string, type: string): JsonObject {
    const identifier = this.layerNames.near(name, 'Layer');
    return { __type: type, identifier, type, uid: this.registry.uid(), gridSize: CELL, ...LAYER_DEF };
  }

  private intGrid(label: string, layer: number): LayerWriter | undefined {
    const pieces = [...byLetter(this.swatches, layer).values()];
    if (pieces.length === 0) return undefined;
    const names = new Identifiers();
    const values = new Map(pieces.map(({ key }, i) => [key, i + 1]));
    const intGridValues = pieces.map((piece, i) => ({
      ...{ value: i + 1, identifier: names.piece(piece.name), color: piece.color },
      ...{ tile: rectOf(piece, this.tilesetUid), groupUid: 0 },
    }));
    return {
      // LDtk fills a value's whole cell, which would hide the layers below.
      def: { ...this.layerDef(label, 'IntGrid'), intGridValues, displayOpacity: layer > 0 ? 0.7 : 1 },
      content: ({ layers }) => ({
        intGridCsv: [...layers[layer].rows.join('')].map((letter) => values.get(letter) ?? 0),
      }),
    };
  }

  private entityLayer(): LayerWriter {
    return {
      def: this.layerDef('Objects', 'Entities'),
      content: ({ objects }, { document }, place) => {
        const spellings = ownSpellings(this.pack.game.grid!.objects!, document, objects);
        const refer = (id: string): Reference => ({ entityIid: iidOf(place.layerIid, id), ...place });
        return {
          entityInstances: objects.map((object, i) =>
            this.entities.get(object.type)!.instance(object, { id: object.id, entry: spellings[i] }, refer),
          ),
        };
      },
    };
  }

  private level(level: OutLevel): JsonObject {
    const { title, stem, fields, board } = level;
    const { width = USUAL_SIDE, height = USUAL_SIDE } = board ?? {};
    const identifier = this.levelNames.near(title, 'Level');
    const [uid, levelIid] = [this.registry.uid(), iidOf(this.worldIid, stem)];
    return {
      ...{ identifier, iid: levelIid, uid, pxWid: width * CELL, pxHei: height * CELL, ...LEVEL },
      fieldInstances: [
        ...[...this.settings].map(([key, field]) => field.instance(valueAt(fields, [key]))),
        this.carrier.instance({ identifier, name: title, own: fields[CARRIED] }),
      ],
      layerInstances: this.layers.map((layer) => {
        const { identifier: name, type, uid: layerDefUid, displayOpacity } = layer.def;
        const layerIid = iidOf(levelIid, name as string);
        return {
          ...{ __identifier: name, __type: type, __cWid: width, __cHei: height, __gridSize: CELL },
          ...{ iid: layerIid, levelId: uid, layerDefUid, ...LAYER, __opacity: displayOpacity },
          ...layer.content(board!, level, { layerIid, levelIid, worldIid: this.worldIid }),
        };
      }),
    };
  }
}

export function writeLdtk(pack: Pack, notes: Notes): OutFile[] {
  warnOfBoards(pack, 'LDtk', notes);
  const swatches = swatchesOf(pack.game);
  const sheet = swatches.length > 0 ? drawSheet(pack.game, swatches) : undefined;
  const project = new ProjectWriter(pack, swatches).project(sheet);
  // A line for each cell would make the file ten times as large.
  const text = JSON.stringify(project, null, '\t').replace(/\[\n[\d\s,]+\]/g, (numbers) =>
    numbers.replace(/\s/g, ''),
  );
  return [
    { path: `${pack.stem}.ldtk`, content: `${text}\n` },
    ...(sheet ? [{ path: sheet.path, content: sheet.content }] : []),
  ];
}
