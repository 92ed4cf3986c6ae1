import { FileQuestionMark, FileX, GitCompareArrows, Shapes } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { ActionButton } from '../../session/actions/ActionButton';
import { uiOf } from '../../games/registry';
import {
  gameById,
  inConflict,
  isEditable,
  type EditableEntry,
  type Entry,
} from '../../session/documents/entry';
import { showDialog, useView } from '../../session/view';
import { selectOpen, useWorkspace } from '../../session/documents/workspace';
import { useGameFiles } from '../../session/workers/workerGames';
import { GameBanner, UnreadGame } from '../../board/GameNotice';
import { HeatLegend } from '../../features/check';
import { WhatIfLegend } from '../../features/whatIf';
import { useSession } from '../../session/session';

export function LevelStage(): ReactNode {
  const entry = useWorkspace(selectOpen);
  const shown = useWorkspace((state) => state.game);
  const unread = useGameFiles(({ files }) =>
    files.find(({ id, description }) => id === shown && !description),
  );
  return (
    <div className="stage">
      {isEditable(entry) ? (
        <Editing
          game={entry.game}
          draft={entry.draft}
          conflict={inConflict(entry) && (entry.disk ? 'changed' : 'deleted')}
        />
      ) : unread ? (
        <UnreadGame game={unread} />
      ) : (
        <NothingToEdit entry={entry} />
      )}
    </div>
  );
}

interface EditingProps extends Pick<EditableEntry, 'game' | 'draft'> {
  readonly conflict: 'changed' | 'deleted' | false;
}

/** It is not given the entry, which also changes with each answer and each step of history. */
const Editing = memo(function Editing({ game, draft: edited, conflict }: EditingProps): ReactNode {
  const session = useSession();
  const ui = uiOf(game);
  const draft = useView((view) => view.preview) ?? edited;
  const caption = useView((view) => (view.preview ? 'Preview of the suggestion' : view.peek?.caption));
  return (
    <>
      <div className="toolbar">
        <ui.surface.Toolbar document={draft} />
      </div>
      <GameBanner id={game.id} />
      {conflict && (
        <div className="banner row">
          <GitCompareArrows />
          <span className="grow">Another program {conflict} this level while you were editing it.</span>
          <button type="button" className="button" onClick={() => showDialog(session, { kind: 'conflict' })}>
            Choose what to keep
          </button>
        </div>
      )}
      <div className="canvas-area">
        <ui.surface.Canvas document={draft} />
        {caption && <p className="canvas-caption">{caption}</p>}
      </div>
      <HeatLegend ui={ui} />
      <WhatIfLegend game={game} />
      <ui.Strip document={draft} />
    </>
  );
});

function NothingToEdit({ entry }: { readonly entry: Entry | undefined }): ReactNode {
  const session = useSession();
  const game = useWorkspace((state) => gameById(session, state.game)!);
  if (!entry) {
    const { premise } = uiOf(game);
    return (
      <div className="empty">
        <Shapes />
        <h2>No level is open</h2>
        {premise && <p>{premise}</p>}
        <p>Start a new one, and the live check will answer as you draw.</p>
        <ActionButton id="new" look="primary" text="New level" />
        <p>Or make a game of your own from a starter, or bring the game and levels that you have.</p>
        <div className="row">
          <ActionButton id="newGame" text="New game" />
          <ActionButton id="addLevels" />
        </div>
      </div>
    );
  }
  if (entry.disk === undefined) return null;
  return entry.disk ? (
    <div className="empty" role="alert">
      <FileX />
      <h2>{entry.file} cannot be read</h2>
      <p>{entry.disk.findings[0]?.message}</p>
      <p>The file is left as it is. Mend it in a text editor, and it will reload here.</p>
    </div>
  ) : (
    <div className="empty">
      <FileQuestionMark />
      <h2>{entry.file} is missing</h2>
      <p>The campaign lists this level, but its file is gone. Put the file back, or take it off the list.</p>
      <ActionButton id="delete" text="Remove from the campaign" />
    </div>
  );
}
