import type { AddPreview, AskedTile } from '../../shared/api/formatProtocol';
import { Refusal, type TilePicture } from '../../shared/codecs/codec';
import { extensionOf } from '../../shared/codecs/sourceFile';
import type { Catalogue } from '../../shared/core/catalogue';
import type { GameFile, GameSource } from '../../shared/userGames/gameFile';
import { isUserGame } from '../../shared/userGames/userGame';
import { withArt } from '../games/art';
import { STARTERS_FOLDER, listStarters } from '../games/starters';
import type { Addition } from './addLevels';

const LEVELS_SHOWN = 24;
const IMAGE_TYPES: Readonly<Record<string, string>> = {
  ...{ '.png': 'png', '.jpg': 'jpeg', '.jpeg': 'jpeg' },
  ...{ '.gif': 'gif', '.bmp': 'bmp', '.webp': 'webp' },
};

/** Each image is sent once, however many tiles it holds. */
class Album {
  readonly images: string[] = [];
  private readonly places = new Map<string, number>();

  pictureOf(picture: TilePicture | undefined): AskedTile['picture'] {
    if (!picture || 'color' in picture) return picture;
    const { from, image, ...box } = picture;
    const type = IMAGE_TYPES[extensionOf(image)];
    try {
      const { path, bytes } = from.beside(image);
      if (type && !this.places.has(path))
        this.places.set(
          path,
          this.images.push(`data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`) - 1,
        );
      return type ? { ...box, image: this.places.get(path)! } : undefined;
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }
}

async function sourceOf(root: string, { game, install }: Addition): Promise<GameFile | undefined> {
  if (!isUserGame(game)) return undefined;
  const { code, ...source }: GameSource = await withArt(install ? STARTERS_FOLDER : root, game.source);
  return source;
}

export async function previewOf(
  root: string,
  games: Catalogue,
  addition: Addition,
): Promise<Omit<AddPreview, 'trusts'>> {
  const { game, install, sources, chapter, levels, tiles, warnings, problem } = addition;
  const album = new Album();
  const starters = (await listStarters()).filter(({ id }) => !games.some((one) => one.id === id));
  const choices = [
    ...games
      .filter(({ unavailable }) => !unavailable)
      .map(({ id, title }) => ({ id, title, isStarter: false })),
    ...starters.map(({ id, title }) => ({ id, title, isStarter: true })),
  ];
  return {
    ...{ game: game.id, source: await sourceOf(root, addition), bringsGame: install !== undefined },
    ...{ chapter, warnings, problem, images: album.images },
    choices: sources.some((source) => source.game) ? [] : choices,
    count: sources.reduce((sum, source) => sum + source.levels.length, 0),
    levels: levels.slice(0, LEVELS_SHOWN).map(({ document }) => document),
    tiles: tiles
      .filter(({ isMatched, answer }) => !isMatched || answer)
      .map(({ tile: { key, label = key, picture }, count, isMatched, answer }) => ({
        ...{ key, label, count, picture: album.pictureOf(picture) },
        answer: isMatched ? answer : undefined,
      })),
  };
}
