import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { CanvasLayer } from '../board/canvas/layers';
import type { GridOverlay } from '../board/grid/overlays';
import type { PlacedActions } from '../session/actions/action';
import type { Session } from '../session/session';
import type { DialogProps } from '../session/view';

export type DialogViews = { readonly [Kind in keyof DialogProps]: ComponentType<DialogProps[Kind]> };

export interface LabSection {
  readonly id: string;
  readonly name: string;
  /** For the tab's tooltip: what a designer comes here to learn. */
  readonly purpose: string;
  readonly icon: LucideIcon;
  /** Fills the page under the tabs. It is unmounted when another shows, so lasting state belongs in a store. */
  readonly View: ComponentType;
}

/** What a feature hands to the editor's page. Its panels are exported beside this, for the page to lay out. */
export interface Feature {
  readonly actions?: PlacedActions;
  /** A feature adds each of its kinds to `DialogProps`. */
  readonly dialogs?: Partial<DialogViews>;
  readonly gridOverlay?: GridOverlay;
  readonly canvasLayer?: CanvasLayer;
  /** Called when the lab is first shown, so that its code loads no sooner. */
  readonly labSection?: () => Promise<LabSection>;
  /** Called once, to listen to the window. */
  readonly listen?: (session: Session) => void;
}
