import { Waypoints } from 'lucide-react';
import { isUserGame } from '../../../shared/userGames/userGame';
import { hasDraft, type Action } from '../../session/actions/action';
import { showDialog } from '../../session/view';
import type { Feature } from '../feature';
import { GraphDialog } from './GraphDialog';

export { ShapeSection } from './ShapeSection';

declare module '../../session/view' {
  interface DialogProps {
    graph: object;
  }
}

const GRAPH: Action = {
  id: 'graph',
  label: 'Graph of positions',
  detail: 'Draws every position by how far it is from a win. A click plays from there.',
  icon: Waypoints,
  applies: (game) => isUserGame(game) && game.hasSolver,
  enabled: hasDraft,
  run: (session) => showDialog(session, { kind: 'graph' }),
};

export const shape: Feature = { actions: { 'level/play': [GRAPH] }, dialogs: { graph: GraphDialog } };
