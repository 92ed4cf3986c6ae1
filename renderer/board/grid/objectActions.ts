import { Cable, RotateCw, Trash2 } from 'lucide-react';
import type { Game } from '../../../shared/core/game';
import type { ObjectSpec } from '../../../shared/core/objects';
import type { Action } from '../../session/actions/action';
import type { Session } from '../../session/session';
import { brushObject, gridStore, openGrid } from './gridState';
import { deleteObject, selectedObject, startWiring, turnObject } from './objectEditing';

const turns = (type?: ObjectSpec): boolean => (type?.directions.length ?? 0) > 1;
const links = (type?: ObjectSpec): boolean => Object.keys(type?.links ?? {}).length > 0;
const typesOf = ({ grid }: Game): ObjectSpec[] => Object.values(grid?.objects ?? {});

function typeOnBrush(session: Session): ObjectSpec | undefined {
  const spec = openGrid(session)?.spec;
  const model = spec && brushObject(spec, gridStore(session).getState());
  return model && spec.objects?.[model.type];
}

export const OBJECT_ACTIONS: readonly Action[] = [
  {
    id: 'turnObject',
    label: 'Turn the object',
    detail: 'Turns the selected object, or else the one on the brush.',
    icon: RotateCw,
    keys: ['T'],
    applies: (game) => typesOf(game).some(turns),
    enabled: (session) => turns(selectedObject(session)?.type ?? typeOnBrush(session)),
    run: turnObject,
  },
  {
    id: 'wireObject',
    label: 'Draw a wire from the object',
    icon: Cable,
    keys: ['W'],
    applies: (game) => typesOf(game).some(links),
    enabled: (session) => links(selectedObject(session)?.type),
    run: startWiring,
  },
  {
    id: 'deleteObject',
    label: 'Delete the object',
    icon: Trash2,
    applies: (game) => typesOf(game).length > 0,
    enabled: (session) => selectedObject(session) !== undefined,
    run: (session) => deleteObject(session),
  },
];
