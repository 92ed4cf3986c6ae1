import type { ComponentType } from 'react';
import type { BotResults } from '../../shared/core/bots';
import type { Game } from '../../shared/core/game';
import type { Sim } from '../../shared/core/sim';
import type { JsonObject, JsonPath } from '../../shared/base/json';
import type { Action } from '../session/actions/action';
import type { Session } from '../session/session';
import type { Brush } from './brush';
import type { Replaceables } from './replacing';
import type { Drawing } from './canvas/Picture';
import type { OfGame, Panel, PlayToolsProps, PlayView } from './play/playView';

export interface DraftProps {
  readonly document: JsonObject;
}

export interface FiguresProps<Metrics = object> extends DraftProps {
  /** The solver's figures for `document`, which may be a moment behind the brush. */
  readonly metrics: Metrics;
}

/** What Cut, Copy and Paste do on a surface. The clipboard holds text. */
export interface LevelClipboard {
  readonly canCopy: (session: Session) => boolean;
  readonly text: (session: Session) => string | undefined;
  /** Takes away what `text` has just given. */
  readonly cut: (session: Session) => void;
  readonly paste: (session: Session, text: string) => void;
}

/** Where a level is drawn and edited. A grid game gets one from `gridSurface`. */
export interface Surface {
  readonly Toolbar: ComponentType<DraftProps>;
  readonly Canvas: ComponentType<DraftProps>;
  /** A still picture of the level, with what differs in `against` marked. */
  readonly picture: (document: JsonObject, against: JsonObject) => Drawing;
  /** Undefined while the chosen tool puts nothing down and takes nothing away. */
  readonly brush: (session: Session) => Brush | undefined;
  readonly clipboard: LevelClipboard;
}

/** What a game adds to the editor. The window, the tools and the panels around it are shared. */
export interface GameUi<
  Metrics extends object = object,
  View = unknown,
  Event = unknown,
  Results extends BotResults = BotResults,
> {
  readonly game: Game;
  /** What the player does, for a designer who has no level of it yet. */
  readonly premise?: string;
  /** What to know about the difficulty score on the campaign's curve. */
  readonly scoreNote?: string;
  readonly surface: Surface;
  /** The strip under the canvas. */
  readonly Strip: ComponentType<DraftProps>;
  /** The game's own fields in the level's form. */
  readonly Fields: ComponentType<DraftProps>;
  /** The few figures under the live panel's headline. */
  readonly Summary: Panel<FiguresProps<Metrics>>;
  /** The game's own sections of the live panel. */
  readonly Figures: Panel<FiguresProps<Metrics>>;
  /** What a designer can freeze against suggestions, besides cells. */
  parts(document: JsonObject): readonly { readonly label: string; readonly path: JsonPath }[];
  /** What Replace offers. Each group has at least two entries. */
  readonly replaceables: readonly Replaceables[];
  /** A few counts for the status bar. */
  describeContents(document: JsonObject): string;
  /** A field's value in words, for those that are more than a number or a text. */
  describeField(field: string, document: JsonObject): string | undefined;
  /** What the heatmap's percentages are shares of. */
  describeHeatmap(results: Results): string;
  readonly play: PlayView<View, Event>;
  /** A position in play as fields that the canvas can draw, so that it can show where some moves lead. */
  readonly viewAsLevel?: OfGame<[view: View], JsonObject>;
  /** The game's own commands. They get a menu named after it, in these groups. */
  readonly actions?: readonly (readonly Action[])[];
  /** The designer's tools beside the playtest. */
  readonly PlayTools?: ComponentType<PlayToolsProps>;
}

/** Ties the panels to the game: they must take its metrics, its view of a position and its bots' results. */
export function defineGameUi<Level, Metrics extends object, View, Event, Results extends BotResults>(
  game: Game<Level, Sim<View, Event>, Metrics, Results>,
  parts: NoInfer<Omit<GameUi<Metrics, View, Event, Results>, 'game'>>,
): GameUi {
  return { game, ...parts };
}
