import type { Move } from '../../core/sim';

/** An index into `COLOR_NAMES` and `TARGET_LETTERS`. */
export type Color = 0 | 1 | 2 | 3 | 4;
export type ToolKind = 'brush' | 'bucket' | 'seal';
export type Obstacle = 'clay' | 'doubleClay' | 'cage' | 'moss';
/** y × width + x, from the top left. A move is the index of the cell that is tapped. */
export type CellIndex = Move;

export type MosaicRules = Readonly<{
  protectPainted: boolean;
  guidance: number;
  tools: boolean;
  /** The smallest groups that make a brush, a bucket and a seal. */
  toolThresholds: readonly [brush: number, bucket: number, seal: number];
  bucketCapacity: number;
  sealRadius: number;
}>;

/** A level with every default filled in. */
export interface MosaicLevel {
  readonly moves: number;
  /** In rising order, whatever their order in the file. */
  readonly spawnColors: readonly Color[];
  readonly rows: readonly string[];
  /** Always there, and the size of `rows`. */
  readonly obstacles: readonly string[];
  readonly rules: MosaicRules;
}

export interface MosaicMetrics {
  readonly width: number;
  readonly height: number;
  readonly moves: number;
  readonly colors: number;
  readonly targets: number;
  readonly targetsByColor: readonly number[];
  readonly blockedTargets: number;
  readonly clay: number;
  readonly doubleClay: number;
  readonly cages: number;
  readonly moss: number;
  readonly sealReach: number;
  readonly symmetric: boolean;
}

/** A tile when `tool` is null. */
export type Piece = Readonly<{ color: Color; tool: ToolKind | null }>;

/** All that is on one cell. */
export interface Square {
  readonly piece: Piece | null;
  readonly obstacle: Obstacle | null;
  readonly target: Color | null;
  readonly painted: boolean;
}

/** One square for each `CellIndex`. */
export type Squares = readonly Square[];
export type Cells = readonly CellIndex[];

/** What a tap would do before anything falls. */
export interface Preview {
  /** The tool that is tapped, or null for a group. */
  readonly tool: ToolKind | null;
  /** The colour of the group or of the tapped tool. */
  readonly color: Color;
  /** The group, caged tiles included, or the tools that are spent: more than one is a combination. */
  readonly cells: Cells;
  /** Targets that are sure to be painted. */
  readonly paints: Cells;
  /** Targets between which chance decides: a bucket's ties, in distance or in colour. */
  readonly mayPaint: Cells;
  /** How many targets are painted, whichever way ties fall. */
  readonly paintCount: number;
  readonly unpaints: Cells;
  /** Obstacles that the group acts on: the cages it breaks, and the clay and moss it hits. */
  readonly hits: Cells;
  /** The tool that the group leaves on the tapped cell. */
  readonly makes: ToolKind | null;
  /** The cells that a tool covers: a brush's lines, a seal's diamond, the targets a bucket may paint. */
  readonly reach: Cells;
}

export interface MosaicView {
  readonly width: number;
  readonly height: number;
  readonly squares: Squares;
  /** One for each cell; null where a tap is not legal, and so everywhere once the game is over. */
  readonly previews: readonly (Preview | null)[];
  readonly moves: number;
  readonly movesLeft: number;
  readonly targets: number;
  readonly painted: number;
}

export type Slide = Readonly<{ from: CellIndex; to: CellIndex }>;
export type Ending = 'painted' | 'outOfMoves' | 'stuck';

/** The steps of a move, in the order in which they come. A step that changes nothing is left out. */
export type MosaicStep =
  /** The group's free tiles vanish. */
  | Readonly<{ type: 'clear'; at: CellIndex; color: Color; cells: Cells }>
  /** These cages break. Their tiles stay. */
  | Readonly<{ type: 'cage'; cells: Cells }>
  /** `was` is the obstacle before the hit: double clay becomes clay, and the others vanish. */
  | Readonly<{ type: 'hit'; hits: readonly Readonly<{ cell: CellIndex; was: Obstacle }>[] }>
  | Readonly<{ type: 'toolMade'; at: CellIndex; tool: ToolKind; color: Color }>
  /**
   * The `spent` tools, `at` among them, vanish, or become tiles if they are brushes. A brush also gives
   * its colour to the tiles in `recolored`. What a bucket or a seal paints follows as `paint`.
   */
  | Readonly<{
      type: 'toolFired';
      at: CellIndex;
      tool: ToolKind;
      color: Color;
      spent: Cells;
      reach: Cells;
      recolored: Cells;
    }>
  | Readonly<{ type: 'paint'; painted: Cells; unpainted: Cells }>
  | Readonly<{ type: 'fall'; slides: readonly Slide[] }>
  /** New tiles come in from above the board. `drop` is how many rows one falls: the new tiles in its column. */
  | Readonly<{ type: 'refill'; tiles: readonly Readonly<{ cell: CellIndex; color: Color; drop: number }>[] }>
  /** Moss replaces the tile on `cell`. `from` is the moss beside it. */
  | Readonly<{ type: 'moss'; cell: CellIndex; from: Cells }>
  /** All of a move's shuffles as one. The tiles that end where they began are left out. */
  | Readonly<{ type: 'shuffle'; slides: readonly Slide[] }>
  | Readonly<{ type: 'end'; won: boolean; reason: Ending; movesLeft: number; unpainted: Cells }>;

/** `after` is the board once the step is over. */
export type MosaicEvent = MosaicStep & { readonly after: Squares };
