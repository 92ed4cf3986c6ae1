import type { JsonObject } from '../../base/json';
import type { Move } from '../../core/sim';

export type PieceColor = 'red' | 'cobalt' | 'yellow' | 'black' | 'white';
/** `root`, `root/-2`, `root/-2/1`, `loose0` or `loose1`. */
export type ArmId = string;

type FixedWeight = Readonly<{ hook: number; weight: number }>;
export type Arm = Readonly<{
  hooks: readonly number[];
  wind: number;
  locked: readonly number[];
  fixed: readonly FixedWeight[];
  arms: readonly SubArm[];
}>;
type SubArm = Arm & Readonly<{ hook: number }>;
export type LooseArm = Readonly<{ hooks: readonly number[] }>;
export type Piece = Readonly<{ weight: number; color: PieceColor; hidden: boolean }>;

export type Card =
  | Readonly<{ kind: 'side'; color: PieceColor; side: 'left' | 'right' }>
  | Readonly<{ kind: 'distance'; color: PieceColor; distance: number }>
  | Readonly<{ kind: 'together' | 'apart'; color: PieceColor }>;

/** `steps` are as the file has them: a malformed one fails its check, not the level. See `readStep`. */
export type Check =
  | Readonly<{ kind: 'slip' | 'order'; steps: readonly JsonObject[] }>
  | Readonly<{ kind: 'loose-arm' | 'cards' | 'weigh' }>;

/** The file's fields with their defaults filled in. Every list keeps the file's order. */
export interface BalanceLevel {
  readonly slipThreshold: number;
  readonly arm: Arm;
  readonly tray: readonly Piece[];
  readonly decoys: number;
  readonly looseArms: readonly LooseArm[];
  readonly cards: readonly Card[];
  readonly checks: readonly Check[];
  /** The two switches. Only `applyKnobs` sets them, and they never reach metrics or findings. */
  readonly preview: boolean;
  readonly slipBonus: number;
}

/** One hook of one arm. */
export type Spot = Readonly<{ arm: ArmId; hook: number }>;
/** What the player handles: an index into `tray` or into `looseArms`. */
export type Thing = Readonly<{ piece: number }> | Readonly<{ loose: number }>;
export type Step = Thing & Spot;

export type Action = (Readonly<{ type: 'hang' | 'move' }> & Step) | (Readonly<{ type: 'remove' }> & Thing);
export type Booster =
  | Readonly<{ type: 'undo' }>
  | Readonly<{ type: 'clamp'; arm: ArmId }>
  | Readonly<{ type: 'scale'; piece: number }>;
/** A move, unpacked. */
export type Command = Action | Booster;

export type Band = 'tutorial' | 'easy' | 'medium' | 'wall';

/** When `truncated`, every key that can be null is. */
export interface BalanceMetrics {
  readonly placements: number;
  readonly solutions: number | null;
  readonly arrangements: number | null;
  readonly safeOrderRatio: number | null;
  readonly difficulty: number | null;
  readonly band: Band | null;
  readonly publishable: boolean;
  readonly truncated: boolean;
  readonly hint: Step | null;
}

export type HookView = Readonly<{ hook: number }> &
  (
    | Readonly<{ holds: 'nothing' | 'lock' }>
    | Readonly<{ holds: 'fixed'; weight: number }>
    | Readonly<{ holds: 'piece'; piece: number }>
    | Readonly<{ holds: 'arm'; arm: ArmId }>
  );

export interface ArmView {
  readonly id: ArmId;
  /** Its index in `looseArms`, or null for a built arm. */
  readonly loose: number | null;
  /** Null for a loose arm in the tray. */
  readonly place: Spot | 'ceiling' | null;
  /** From left to right. */
  readonly hooks: readonly HookView[];
  readonly wind: number;
  /** Positive when the right side is down. */
  readonly torque: number;
  readonly load: number;
  /** Hangs and moves for which it still cannot slip; 0 with no clamp. */
  readonly clamp: number;
}

interface PieceView {
  readonly color: PieceColor;
  /** Null until a hidden weight is revealed. */
  readonly weight: number | null;
  /** Null in the tray. */
  readonly place: Spot | null;
}

type CardView = Card & Readonly<{ holds: boolean }>;

/** All that is on screen at one moment. */
export interface BalancePosition {
  /** Built arms first, each before the arms under it and from left to right; then the loose arms. */
  readonly arms: readonly ArmView[];
  /** In the order of `tray`. */
  readonly pieces: readonly PieceView[];
  readonly decoys: number;
  readonly cards: readonly CardView[];
  /** With the slip bonus. At 0 nothing slips. */
  readonly threshold: number;
  readonly slips: number;
  /** How many of each are left. */
  readonly boosters: Readonly<Record<Booster['type'], number>>;
  readonly canUndo: boolean;
  /** Everything that has to hang does, yet an arm tilts or a card does not hold. */
  readonly hungButNotWon: boolean;
  readonly won: boolean;
}

export interface Preview {
  /** Before anything falls, in the order of `arms`. */
  readonly torques: readonly number[];
  readonly slipping: readonly ArmId[];
}

export interface ActionView {
  readonly move: Move;
  readonly action: Action;
  /** Null when the piece's weight is unknown, or the preview is off. */
  readonly preview: Preview | null;
}

export interface BalanceView extends BalancePosition {
  /** Every legal hang, move and remove. Legal boosters are among the frame's `legal` moves. */
  readonly actions: readonly ActionView[];
}

type Fall = Readonly<{ piece: number; from: Spot }>;

/** An action gives `act`, then any of `reveal`, `slip` and `win`. The scale gives `booster`, then `reveal`. */
export type BalanceEvent = Readonly<{ after: BalancePosition }> &
  (
    | Readonly<{ type: 'act'; action: Action; from: Spot | null }>
    | Readonly<{ type: 'reveal'; piece: number; weight: number }>
    | Readonly<{ type: 'slip'; arms: readonly ArmId[]; returned: readonly Fall[] }>
    | Readonly<{ type: 'booster'; booster: Booster }>
    | Readonly<{ type: 'win'; slipFree: boolean }>
  );

/** The answer of the `arrangement` query. */
export interface ArrangementView {
  /** How many arrangements the level has. */
  readonly count: number;
  /** The loose arms, then the pieces: in a safe order if `safe`. */
  readonly steps: readonly Step[];
  readonly safe: boolean;
  /** Of the `orders` in which one of its solutions can be hung. */
  readonly safeOrders: number;
  readonly orders: number;
  /** The solutions that look like this one. */
  readonly solutions: number;
  /** Before the first step and after each, with every weight shown, and as if nothing slipped. */
  readonly positions: readonly BalanceView[];
}
