import type { Codec, SourceLevel } from '../../../shared/codecs/codec';
import { openFile, shelfOf } from '../../../shared/codecs/sourceFile';

export type Files = Record<string, string | Uint8Array | object>;

/** Opens the first of them. */
export function fileOf(files: Files) {
  const bytes = Object.entries(files).map(
    ([path, content]) =>
      [
        path,
        content instanceof Uint8Array
          ? content
          : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)),
      ] as const,
  );
  return openFile(shelfOf(new Map(bytes)), bytes[0][0]);
}

export function readWith(codec: Codec, files: Files) {
  const warnings = new Set<string>();
  const { levels } = codec.read!(fileOf(files), { warn: (message) => warnings.add(message) });
  return { levels, level: levels[0], warnings: [...warnings] };
}

/** Each layer's rows, with the first letter of each tile's key. */
export function drawn({ board }: SourceLevel) {
  const { width, height, layers } = board!;
  return layers.map(({ cells }) =>
    Array.from({ length: height }, (_, y) =>
      cells
        .slice(y * width, (y + 1) * width)
        .map((tile) => tile?.key[0] ?? '.')
        .join(''),
    ),
  );
}

export function placed({ board }: SourceLevel) {
  return board!.objects!.map(({ tile, ...object }) => ({ kind: tile.key, ...object }));
}

export const TILES = `<image source="art/dungeon.png" width="64" height="32"/>
  <tile id="0" type="Wall"/><tile id="1" class="Goal"/><tile id="2" type="Crate"/><tile id="3" type="Player"/>`;
export const TILESET = 'name="dungeon" tilewidth="16" tileheight="16" columns="4"';

export function tmx(body: string, attributes = 'width="3" height="2"') {
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" ${attributes} tilewidth="16" tileheight="16">
 <tileset firstgid="1" ${TILESET}>${TILES}</tileset>
 ${body}
</map>
`;
}

export const csvLayer = (cells: string, attributes = 'name="Floor"') =>
  `<layer ${attributes}><data encoding="csv">\n${cells}\n</data></layer>`;

export const tmj = (...layers: object[]) => ({
  ...{ type: 'map', orientation: 'orthogonal', width: 3, height: 2, tilewidth: 16, tileheight: 16 },
  tilesets: [
    {
      ...{ firstgid: 1, name: 'dungeon', tilewidth: 16, tileheight: 16 },
      tiles: ['Wall', 'Goal', 'Crate', 'Player'].map((type, id) => ({ id, type })),
    },
  ],
  layers,
});

export const field = (__identifier: string, __type: string, __value: unknown) => ({
  __identifier,
  __type,
  __value,
});

const layer = (__identifier: string, __type: string, layerDefUid: number, more: object) => ({
  ...{ __identifier, __type, layerDefUid, __cWid: 3, __cHei: 2, __gridSize: 16 },
  ...more,
});
export const intGrid = (intGridCsv: unknown[], more = {}) =>
  layer('Floor', 'IntGrid', 1, { intGridCsv, ...more });
export const entities = (...entityInstances: object[]) => layer('Things', 'Entities', 2, { entityInstances });
export const tileLayer = (...gridTiles: object[]) =>
  layer('Art', 'Tiles', 3, { __tilesetDefUid: 9, gridTiles });

export const ldtkLevel = (identifier: string, layerInstances: object[] | null, more = {}) => ({
  ...{ identifier, pxWid: 48, pxHei: 32, layerInstances },
  ...more,
});

export const project = (...levels: object[]) => ({
  jsonVersion: '1.5.3',
  defs: {
    layers: [
      {
        uid: 1,
        intGridValues: [
          { value: 1, identifier: 'Wall', color: '#333333' },
          { value: 5, identifier: 'Goal', color: '#FFCC00' },
          { value: 2, identifier: null, color: '#00FF00' },
        ],
      },
    ],
    tilesets: [
      {
        ...{ uid: 9, identifier: 'Sheet', relPath: 'sheet.png', pxWid: 64, tileGridSize: 16 },
        enumTags: [{ enumValueId: 'Crate', tileIds: [5] }],
      },
    ],
  },
  levels,
});
