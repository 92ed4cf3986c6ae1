import { readFile, stat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { decodeText } from '../../shared/base/decode';
import { messageOf } from '../../shared/base/text';
import {
  LARGEST_PICTURE,
  LONGEST_PICTURE_SIDE,
  MOST_ART,
  artOf,
  artProblem,
  pathOf,
  type ArtFile,
} from '../../shared/userGames/art';
import type { GameFile } from '../../shared/userGames/gameFile';
import { UserError, describeFsError, isMissing } from '../disk/errors';
import { isInside, realLocation } from '../disk/paths';

const MEGABYTE = 1024 * 1024;
/** The signature, and the start of the header that every PNG has first. */
const PNG_START = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

/** The game, with the pictures that it names. One that cannot be had never stops it. `root` must be a real path. */
export async function withArt<Game extends GameFile>(root: string, game: Game): Promise<Game> {
  const paths = new Set(game.trusted && game.description ? artOf(game.description).map(pathOf) : []);
  const art = new Map<string, ArtFile>();
  let room = MOST_ART;
  for (const path of paths) {
    const file = posix.join(posix.dirname(game.file), path.replaceAll('\\', '/'));
    try {
      const bytes = await readPicture(root, file, room);
      art.set(path, { file, ...(/\.svg$/i.test(file) ? asSvg(bytes) : asPng(bytes)) });
      room -= bytes.length;
    } catch (error) {
      art.set(path, { file, problem: artProblem(file, causeOf(error)) });
    }
  }
  return { ...game, art: art.size > 0 ? Object.fromEntries(art) : undefined };
}

function causeOf(error: unknown): string {
  if (error instanceof UserError) return messageOf(error);
  return isMissing(error)
    ? 'there is no such file. Its path counts from the game file’s folder.'
    : `it cannot be read: ${describeFsError(error)}.`;
}

async function readPicture(root: string, file: string, room: number): Promise<Buffer> {
  if (!isInside(root, join(root, file))) throw new UserError('it is outside the workspace. Copy it in.');
  const path = await realLocation(join(root, file));
  if (!isInside(root, path)) throw new UserError('it is a link that leads out of the workspace. Copy it in.');
  const stats = await stat(path);
  if (!stats.isFile()) throw new UserError('it is not an ordinary file.');
  if (stats.size > LARGEST_PICTURE) {
    const megabytes = (Math.ceil((stats.size / MEGABYTE) * 10) / 10).toFixed(1);
    throw new UserError(`it is ${megabytes} MB; at most ${LARGEST_PICTURE / MEGABYTE} MB is allowed.`);
  }
  if (stats.size > room)
    throw new UserError(`with it, the game’s pictures come to more than ${MOST_ART / MEGABYTE} MB.`);
  return readFile(path);
}

function asPng(bytes: Buffer): Omit<ArtFile, 'file'> {
  if (bytes.length < PNG_START.length + 8 || !PNG_START.equals(bytes.subarray(0, PNG_START.length)))
    throw new UserError('it is not a PNG, whatever its name says. Export it as one.');
  const size = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)] as const;
  if (Math.max(...size) > LONGEST_PICTURE_SIDE)
    throw new UserError(
      `it is ${size.join(' by ')} pixels; at most ${LONGEST_PICTURE_SIDE} a side is allowed.`,
    );
  return { url: `data:image/png;base64,${bytes.toString('base64')}`, size };
}

function asSvg(bytes: Buffer): Omit<ArtFile, 'file'> {
  const decoded = decodeText(bytes);
  if ('text' in decoded && !/<(\w+:)?svg[\s>]/.test(decoded.text))
    throw new UserError('it is not an SVG, whatever its name says. Export it as one.');
  return { url: `data:image/svg+xml;base64,${bytes.toString('base64')}` };
}
