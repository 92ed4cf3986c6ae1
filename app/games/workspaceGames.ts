import type { OwnGames } from '../../shared/api/gameProtocol';
import { isScriptFile, type GameSource } from '../../shared/userGames/gameFile';
import type { Traits } from '../../shared/userGames/puzzler/traits';
import { userGame } from '../../shared/userGames/userGame';
import type { Catalogue } from '../../shared/core/catalogue';
import { BUILT_IN_GAMES } from '../../shared/games/registry';
import { UserError } from '../disk/errors';
import { KeyedQueue } from '../disk/queue';
import { withArt } from './art';
import { ArtWatcher } from './artWatcher';
import { isBuiltIn, readGames } from './gameFiles';
import { keepTraits } from './puzzlerFile';
import { isTrusted, storeTrust } from './trust';
import { withFirstRevision } from './versions';

/** The games of a workspace that is open in the editor. The handler holds their code only to serve it. */
export class WorkspaceGames {
  private readonly queue = new KeyedQueue();
  private readonly artWatcher: ArtWatcher;
  private sources: readonly GameSource[] = [];
  private games: Catalogue = BUILT_IN_GAMES;

  constructor(
    private readonly root: string,
    private readonly home: string,
    onArtChange: (files: string[]) => void,
  ) {
    this.artWatcher = new ArtWatcher(root, onArtChange);
  }

  close(): void {
    this.artWatcher.close();
  }

  /** Looks at the files again. `trust` first stores the user's choice. */
  refresh(trust?: boolean): Promise<OwnGames> {
    return this.queue.run(['games'], async () => {
      if (trust !== undefined) await storeTrust(this.home, this.root, trust);
      const trusted = await isTrusted(this.home, this.root);
      const found = withEarlier(await readGames(this.root, trusted, this.sources), this.sources, trusted);
      const used = found.filter(({ id }) => !isBuiltIn(id));
      this.sources = await Promise.all(
        used.map(async (game) => withArt(this.root, await withFirstRevision(this.home, this.root, game))),
      );
      this.artWatcher.follow(this.sources);
      this.games = [...BUILT_IN_GAMES, ...this.sources.map((source) => userGame(source))];
      return {
        trusted,
        games: this.sources.map(({ code, ...game }) => game),
        unused: found.flatMap(({ id, problem }) => (isBuiltIn(id) ? [problem!] : [])),
      };
    });
  }

  keepPuzzler(id: string, traits: Traits): Promise<string> {
    return this.queue.run(['games'], () => {
      const game = this.sources.find((source) => source.id === id && source.trusted);
      if (!game) throw new UserError(`The game "${id}" is not in this workspace, or is not trusted.`);
      return keepTraits(this.root, game.file, traits);
    });
  }

  /** As at the last `refresh`. */
  get all(): Catalogue {
    return this.games;
  }

  /** A trusted game's JavaScript, if it is still at this version. */
  codeOf(id: string, version: number): string | undefined {
    return this.sources.find((source) => source.id === id && source.version === version)?.code;
  }
}

/** A game that breaks, goes or loses its trust keeps its description, so that its drafts can still be saved. */
function withEarlier(
  now: readonly GameSource[],
  earlier: readonly GameSource[],
  trusted: boolean,
): GameSource[] {
  const gone = earlier
    .filter(({ id, description }) => description && !now.some((game) => game.id === id))
    .map(({ id, file }): GameSource => ({
      id,
      file,
      version: 0,
      trusted: trusted || isScriptFile(file),
      problem: `${file} was moved or deleted.`,
    }));
  return [...now, ...gone].map((game) => {
    const description = game.description ?? earlier.find(({ id }) => id === game.id)?.description;
    if (!description || game.description) return game;
    const distrust = `The rules in ${game.file} are not run, as the workspace is not trusted.`;
    return { ...game, description, problem: game.problem ?? distrust };
  });
}
