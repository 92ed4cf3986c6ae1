import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { focusCanvas } from '../ui/focus';
import { cancel } from './grid/keyboardTools';
import { fit, zoomBy } from './canvas/viewport';
import { hasDraft, type PlacedActions, type Menu } from '../session/actions/action';
import {
  BRUSH_ACTIONS,
  CURSOR_GROUPS,
  EDGE_ACTIONS,
  FLIP_ACTIONS,
  GRID_LINES,
  SELECTION_ACTIONS,
  SWATCH_ACTIONS,
  TOOL_ACTIONS,
} from './grid/actions';
import { OBJECT_ACTIONS } from './grid/objectActions';

const ZOOM_STEP = 1.25;

export const BOARD_ACTIONS: PlacedActions = {
  'edit/selection': [
    ...SELECTION_ACTIONS,
    {
      id: 'cancel',
      label: 'Cancel or deselect',
      keys: ['Escape'],
      fixedKeys: true,
      run: (session) => {
        cancel(session);
        focusCanvas();
      },
    },
  ],
  'edit/flip': FLIP_ACTIONS,
  'view/zoom': [
    {
      id: 'zoomIn',
      label: 'Zoom in',
      icon: ZoomIn,
      keys: ['Mod++', 'Mod+='],
      repeats: true,
      enabled: hasDraft,
      run: (session) => zoomBy(session, ZOOM_STEP),
    },
    {
      id: 'zoomOut',
      label: 'Zoom out',
      icon: ZoomOut,
      keys: ['Mod+-'],
      repeats: true,
      enabled: hasDraft,
      run: (session) => zoomBy(session, 1 / ZOOM_STEP),
    },
    { id: 'fit', label: 'Fit to view', icon: Maximize, keys: ['Mod+0'], enabled: hasDraft, run: fit },
  ],
  'view/overlays': [GRID_LINES],
};

export const TOOLS_MENU: Menu = {
  label: 'Tools',
  groups: [TOOL_ACTIONS, BRUSH_ACTIONS, OBJECT_ACTIONS, SWATCH_ACTIONS],
};
export const GRID_MENU: Menu = { label: 'Grid', groups: [EDGE_ACTIONS, ...CURSOR_GROUPS] };
