import { FileOutput, FilePlus } from 'lucide-react';
import { OFFERED, ownOffered, type Offered } from '../../../shared/codecs/offered';
import type { Game } from '../../../shared/core/game';
import type { Action } from '../../session/actions/action';
import { gameById } from '../../session/documents/entry';
import { workspaceStore } from '../../session/documents/workspace';
import { shownLevels } from '../../session/navigation';
import type { Session } from '../../session/session';
import { showDialog } from '../../session/view';
import type { Feature } from '../feature';
import { AddLevelsDialog } from './AddLevelsDialog';

/** The menus are the same records for every game, so a game's own formats fill a few fixed places. */
const OWN_PLACES = 4;

function exportAction(id: string, formatOf: (game: Game) => Offered | undefined): Action {
  const shown = (session: Session): Offered | undefined =>
    formatOf(gameById(session, workspaceStore(session).getState().game)!);
  return {
    id: `exportAs-${id}`,
    during: 'always',
    label: (session) => `Export all as ${shown(session)?.label ?? id}`,
    icon: FileOutput,
    applies: (game) => formatOf(game) !== undefined,
    enabled: (session) => shownLevels(session).length > 0,
    run: async (session) => (await import('./exportAs')).exportAs(session, shown(session)!),
  };
}

const EXPORT_AS = [
  ...Array.from({ length: OWN_PLACES }, (_, i) =>
    exportAction(`own${i + 1}`, (game) => ownOffered(game).at(i)),
  ),
  ...OFFERED.map((format) =>
    exportAction(format.id, (game) => (format.suits?.(game) === false ? undefined : format)),
  ),
];

export const EXPORT_AS_IDS = EXPORT_AS.map(({ id }) => id);

/** False if nothing among them holds levels. */
export async function takeDroppedLevels(
  session: Session,
  dropped: readonly (File | FileSystemDirectoryEntry)[],
): Promise<boolean> {
  return (await import('./dropped')).takeDropped(session, dropped);
}

export const formats: Feature = {
  actions: {
    'file/games': [
      {
        id: 'addLevels',
        during: 'always',
        label: 'Add levels…',
        detail: 'From Sokoban packs, Tiled, LDtk, spreadsheets or a PuzzleScript game.',
        icon: FilePlus,
        run: (session) => showDialog(session, { kind: 'addLevels', files: [] }),
      },
    ],
    'file/formats': EXPORT_AS,
  },
  dialogs: { addLevels: AddLevelsDialog },
};
