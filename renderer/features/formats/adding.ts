import { toBase64 } from '@exodus/bytes/base64.js';
import type { AddInput, AddPreview, SentFile } from '../../../shared/api/formatProtocol';
import { plural } from '../../../shared/base/text';
import { MOST_BYTES } from '../../../shared/codecs/limits';
import type { Game } from '../../../shared/core/game';
import { naturalCompare } from '../../../shared/level/order';
import { userGame } from '../../../shared/userGames/userGame';
import { gameById } from '../../session/documents/entry';
import { refresh } from '../../session/documents/sync';
import { editFile, showGame } from '../../session/navigation';
import { notify } from '../../session/notices';
import { followGameFiles } from '../../session/ownGames';
import type { Session } from '../../session/session';
import { showDialog, viewStore } from '../../session/view';

declare module '../../session/view' {
  interface DialogProps {
    addLevels: { readonly files: readonly SentFile[] };
  }
}

export interface Picked {
  readonly file: File;
  /** From the folder that was dropped. */
  readonly path: string;
  readonly isBeside?: boolean;
}

/** While the dialog is open, files join those that it has, so a missing tileset can follow its map. */
export async function offerFiles(session: Session, picked: readonly Picked[]): Promise<void> {
  if (picked.reduce((sum, { file }) => sum + file.size, 0) > 2 * MOST_BYTES)
    throw new Error(`Nothing was added. At most ${(2 * MOST_BYTES) / 2 ** 20} MB can be added at once.`);
  const sent = await Promise.all(
    picked
      .toSorted((a, b) => naturalCompare(a.path, b.path))
      .map(async ({ file, ...rest }) => ({
        ...rest,
        bytes: toBase64(new Uint8Array(await file.arrayBuffer())),
      })),
  );
  const { dialog } = viewStore(session).getState();
  const all = [...(dialog?.kind === 'addLevels' ? dialog.files : []), ...sent];
  showDialog(session, { kind: 'addLevels', files: [...new Map(all.map((one) => [one.path, one])).values()] });
}

export type Preview = AddPreview & Readonly<{ drawnAs: Game }>;

export async function preview(session: Session, input: AddInput): Promise<Preview> {
  const shown = await session.api.call('previewAdd', input);
  if (shown.source) await session.decodeArt?.(shown.source);
  return { ...shown, drawnAs: shown.source ? userGame(shown.source) : gameById(session, shown.game)! };
}

export async function addLevels(
  session: Session,
  input: AddInput,
  { game: shown, choices, trusts }: AddPreview,
): Promise<void> {
  // It is the game that was shown, even if another has come to fit since.
  const settled = choices.length > 0 ? shown : undefined;
  const { game, files } = await session.api.call('addLevels', { ...input, game: settled, trust: trusts });
  await followGameFiles(session);
  await refresh(session, []);
  if (gameById(session, game)) showGame(session, game);
  if (files.length > 0) editFile(session, files[0]);
  notify(session, `Added ${plural(files.length, 'level')} to ${gameById(session, game)?.title ?? game}.`);
}
