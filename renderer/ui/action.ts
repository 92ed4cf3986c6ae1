import type { LucideIcon } from 'lucide-react';
import type { Game } from '../../shared/core/game';

/** One command. Menus, buttons, shortcuts, the command palette and the help all read this record. */
export interface ActionIn<Context> {
  readonly id: string;
  readonly label: string | ((context: Context) => string);
  /** For the list of shortcuts, when the label changes with the situation. */
  readonly name?: string;
  readonly detail?: string;
  /** For an overlay: shown under the canvas while it is on. */
  readonly legend?: string;
  /** It has a control of its own in place of a menu item. */
  readonly unlisted?: boolean;
  readonly icon?: LucideIcon;
  /** Chords such as `Mod+Shift+Z`, where `Mod` is Ctrl, or Cmd on macOS. The first is the one shown. `keysOf` has a designer's own. */
  readonly keys?: readonly string[];
  /** The system has these keys too, or they get out of things, so a designer cannot change them. */
  readonly fixedKeys?: boolean;
  /** The games for which it exists. Unless given, all. */
  readonly applies?: (game: Game) => boolean;
  /** While false it is not listed at all, as the workspace has no use for it. */
  readonly offered?: (context: Context) => boolean;
  /** The views in which it exists. `library`: wherever the library shows. Unless given, only while editing. */
  readonly during?: 'play' | 'library' | 'always';
  /**
   * Where its keys work. `canvas`: only when no other control wants them. `typing`: in text fields too.
   * `browser`: the browser turns them into a clipboard event, which runs the action.
   */
  readonly reach?: 'canvas' | 'typing' | 'browser';
  /** It goes on firing while its key is held. */
  readonly repeats?: boolean;
  readonly enabled?: (context: Context) => boolean;
  readonly checked?: (context: Context) => boolean;
  readonly run: (context: Context) => unknown;
}
