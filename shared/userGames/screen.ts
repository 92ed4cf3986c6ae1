import type { Cell } from '../core/finding';

/** A game in the manner of a console: small sprites, no sliding, and perhaps a view of part of the map. */
export interface Screen {
  /** By letter. No two layers have the same one. */
  readonly sprites: Readonly<Record<string, Pixels>>;
  /** What an empty place on the ground's layer shows. */
  readonly ground: Pixels;
  /** Of messages. */
  readonly ink: string;
  /** With `flick`, the map is cut into screens of this size. With `zoom`, one follows the player. */
  readonly window?: Readonly<{ kind: 'flick' | 'zoom'; width: number; height: number }>;
  /** How long each step within a move is shown. */
  readonly stepSeconds: number;
  /** In real time, how often the move `TICK` is made. */
  readonly tickSeconds?: number;
  readonly canRestart: boolean;
}

export interface Pixels {
  /** As `#RRGGBB`, perhaps with an opacity. Null is transparent. */
  readonly colors: readonly (string | null)[];
  /** A digit is a place in `colors`, and a dot is transparent. */
  readonly rows: readonly string[];
}

export const TICK = 'tick';
/** A move that no position lists, so that no solver or bot makes it: back to the last checkpoint. */
export const TO_CHECKPOINT = 4096;

/** What happens within one move, in order: a position that is passed through, or a message. */
export type Happening =
  | Readonly<{
      layers: Readonly<Record<string, readonly string[]>>;
      follow: Cell | null;
      message?: undefined;
    }>
  | Readonly<{ message: string }>;

/** The fields of a level that hold what is said before it, and after the whole game. Play cannot feel them. */
export const [MESSAGES, ENDING] = ['messages', 'ending'] as const;
export type Story = Readonly<Record<typeof MESSAGES | typeof ENDING, readonly string[]>>;
