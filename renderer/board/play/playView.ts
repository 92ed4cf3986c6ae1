import type { ComponentType, ReactNode } from 'react';
import type { Frame } from '../../../shared/core/replay';
import type { Move } from '../../../shared/core/sim';
import type { RulesPort } from '../../session/workers/rulesPort';
import type { LiveDriver } from './liveDriver';

/**
 * A function of one game's own data. It is typed as a method, so that it fits where any game's may stand: the shared
 * parts hand it only what the same game's worker made.
 */
export type OfGame<Args extends unknown[], Result> = { use(...args: Args): Result }['use'];
export type Panel<Props> = OfGame<[props: Props], ReactNode>;

/** A board is mounted afresh for each attempt, so it never has to reset its own state. */
export interface BoardProps<View = unknown, Event = unknown> {
  /** The attempt's first position. */
  readonly start: Frame<View, Event>;
  readonly frame: Frame<View, Event>;
  /** While set, the board animates `frame.events` from this position and then calls `onSettled`. */
  readonly from: Frame<View, Event> | null;
  readonly onSettled: () => void;
  /** Another move is waiting for the animation to end. */
  readonly hurried: boolean;
  readonly reducedMotion: boolean;
  /** Null while watching. Call it at any time: moves wait their turn, and an illegal one is dropped. */
  readonly onMove: ((move: Move) => void) | null;
  readonly onRestart: () => void;
  /** The move to point at, after a hint was asked for. */
  readonly hint: Move | null;
  /** A hint has been asked for, and has not come yet. */
  readonly isHinting?: boolean;
  /** While watching, the move that comes next. */
  readonly upcoming: Move | null;
  readonly query: RulesPort['query'];
  /** For a game in real time, whose board follows this from tick to tick. */
  readonly live?: LiveDriver;
}

/** The attempt up to the position on screen. */
export interface PlayToolsProps {
  readonly moves: readonly Move[];
  readonly frames: readonly Frame[];
}

export interface Ending {
  readonly title: string;
  readonly detail: string;
}

/** What a game supplies to be played. The phone, the end screens, hints and watching are shared. */
export interface PlayView<View = unknown, Event = unknown> {
  /**
   * Fills the phone below the level's name. Sizes in `em` scale with the phone. The loss card covers the
   * bottom `--dock` of it, so that is the place for controls.
   */
  readonly Board: Panel<BoardProps<View, Event>>;
  /** Drawn behind the whole screen. */
  readonly Backdrop: ComponentType;
  /** The colour of text on the backdrop. */
  readonly ink: string;
  /** The won board is worth a look, so the win card keeps to the dock as the loss card does. */
  readonly showsOffWin?: boolean;
  /** How to play, in a sentence, and the keys that the board listens to. */
  readonly help: Readonly<{ text: string; keys: readonly string[] }>;
  /** The goal and the rules, for a tester who has never seen the game. Left out, they get `help`. */
  readonly briefing?: readonly string[];
  /** A small picture of a move, for the list of moves. */
  readonly MoveIcon?: Panel<{ readonly before: View; readonly move: Move }>;
  readonly nameMove: OfGame<[before: View, move: Move], string>;
  /** A plain key that takes a move back, as Ctrl+Z does. */
  readonly undoKey?: string;
  /** Undo and redo do not stop at such a move. */
  readonly isPassedOver?: OfGame<[before: View, move: Move, after: View], boolean>;
  /** A position in a few words, such as "12 blocks left". */
  readonly describe: OfGame<[view: View], string>;
  readonly ending: OfGame<[frame: Frame<View, Event>], Ending>;
}
