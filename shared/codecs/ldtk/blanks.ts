// What LDtk's schema requires, and what only its editor's looks and habits depend on.

export const BACKGROUND = '#283044';

export const PROJECT = {
  jsonVersion: '1.5.3',
  appBuildId: 473702,
  identifierStyle: 'Free',
  ...{ worldLayout: 'LinearHorizontal', worldGridWidth: 256, worldGridHeight: 256 },
  ...{ defaultPivotX: 0, defaultPivotY: 0, bgColor: '#40465B', defaultLevelBgColor: BACKGROUND },
  ...{ minifyJson: false, externalLevels: false, exportTiled: false, simplifiedExport: false },
  ...{ imageExportMode: 'None', exportLevelBg: true, backupOnSave: false, backupLimit: 10 },
  ...{
    levelNamePattern: 'Level_%idx',
    flags: ['UseMultilinesType'],
    customCommands: [],
    toc: [],
    worlds: [],
  },
};

export const LAYER_DEF = {
  ...{ guideGridWid: 0, guideGridHei: 0, displayOpacity: 1, inactiveOpacity: 1 },
  ...{
    hideInList: false,
    hideFieldsWhenInactive: true,
    canSelectWhenInactive: true,
    renderInWorldView: true,
  },
  ...{ pxOffsetX: 0, pxOffsetY: 0, parallaxFactorX: 0, parallaxFactorY: 0, parallaxScaling: true },
  ...{ requiredTags: [], excludedTags: [], uiFilterTags: [], useAsyncRender: false },
  ...{ intGridValues: [], intGridValuesGroups: [], autoRuleGroups: [], tilePivotX: 0, tilePivotY: 0 },
};

export const ENTITY_DEF = {
  ...{ tags: [], exportToToc: false, allowOutOfBounds: false, keepAspectRatio: false },
  ...{ tileOpacity: 1, fillOpacity: 0.08, lineOpacity: 0, hollow: false, showName: true },
  ...{ renderMode: 'Tile', tileRenderMode: 'Stretch', nineSliceBorders: [], pivotX: 0, pivotY: 0 },
  ...{ maxCount: 0, limitScope: 'PerLevel', limitBehavior: 'MoveLastOne' },
};

export const FIELD_DEF = {
  ...{ isArray: false, canBeNull: true, exportToToc: false, searchable: false, useForSmartColor: false },
  ...{
    editorDisplayMode: 'Hidden',
    editorDisplayScale: 1,
    editorDisplayPos: 'Above',
    editorLinkStyle: 'CurvedArrow',
  },
  ...{ editorAlwaysShow: false, editorShowInWorld: true, editorCutLongValues: true, defaultOverride: null },
  ...{
    symmetricalRef: false,
    autoChainRef: false,
    allowOutOfLevelRef: false,
    allowedRefs: 'Any',
    allowedRefTags: [],
  },
};

export const TILESET_DEF = { spacing: 0, padding: 0, tags: [], enumTags: [], savedSelections: [] };

export const LEVEL = {
  ...{ worldX: -1, worldY: -1, worldDepth: 0, useAutoIdentifier: false, __neighbours: [] },
  ...{ __bgColor: BACKGROUND, __smartColor: '#8A8E99', bgPivotX: 0.5, bgPivotY: 0.5 },
  ...{ bgColor: null, bgRelPath: null, bgPos: null, __bgPos: null, externalRelPath: null },
};

export const LAYER = {
  ...{
    __opacity: 1,
    __pxTotalOffsetX: 0,
    __pxTotalOffsetY: 0,
    __tilesetDefUid: null,
    __tilesetRelPath: null,
  },
  ...{ pxOffsetX: 0, pxOffsetY: 0, visible: true, optionalRules: [], seed: 0, overrideTilesetUid: null },
  ...{ intGridCsv: [], autoLayerTiles: [], gridTiles: [], entityInstances: [] },
};
