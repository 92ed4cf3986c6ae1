import { realpath } from 'node:fs/promises';
import type { Command } from 'commander';
import type { GameSource } from '../../shared/userGames/gameFile';
import type { LoadedCatalogue } from '../../shared/core/catalogue';
import { PLAYABLE_GAMES } from '../../shared/games/playable';
import { UserError } from '../disk/errors';
import { withArt } from './art';
import { isBuiltIn, readGames, workspaceAbove } from './gameFiles';
import { loadGames, type Inheritance } from './threadGames';
import { WITHOUT_GAMES, announceGames, trustedRun } from './trustedRun';

/** Among the options of every command that has `--trust`. */
export interface GameOptions {
  readonly games: CommandGames;
}

/** Call it once all commands are added. Each gets `--trust`, and the games of its arguments' workspaces. */
export function offerTrust(program: Command): void {
  const leaves = (command: Command): Command[] =>
    command.commands.length > 0 ? command.commands.flatMap(leaves) : [command];
  for (const command of leaves(program).filter((one) => !WITHOUT_GAMES.includes(one.name()))) {
    command.option('--trust', "run the code in the workspace's games folder").hook('preAction', async () => {
      const { trust, campaign, level } = command.opts<{ trust?: true; campaign?: string; level?: string }>();
      const games = new CommandGames(trust);
      await games.loadAbove([...command.args, ...[campaign, level].flatMap((path) => path ?? [])]);
      command.setOptionValue('games', games);
    });
  }
}

/** The games of one run of a command. It learns of workspaces as it meets their paths. */
export class CommandGames {
  private sources: readonly GameSource[] = [];
  private games: LoadedCatalogue = PLAYABLE_GAMES;
  /** By game id, the workspace that it came from. */
  private readonly homes = new Map<string, string>();
  private readonly visited = new Set<string>();

  constructor(private readonly trust = false) {}

  get all(): LoadedCatalogue {
    return this.games;
  }

  /** The workspace that an own game came from. */
  homeOf(id: string): string {
    return this.homes.get(id)!;
  }

  /** From which a thread loads the same games. */
  get inheritance(): Inheritance {
    return { sources: this.sources, marks: trustedRun?.marks };
  }

  /** Adds the games of each path's workspace. Anything that is not a path is passed over. */
  async loadAbove(paths: Iterable<string>): Promise<void> {
    for (const path of new Set(paths)) {
      const root = await realpath(path).then(workspaceAbove, () => null);
      if (root === null || this.visited.has(root)) continue;
      this.visited.add(root);
      for (const source of await readGames(root, this.trust && trustedRun !== undefined))
        if (!isBuiltIn(source.id)) this.add(source, root);
      if (trustedRun) announceGames(this.sources);
      this.games = await loadGames(this.inheritance, this.games);
    }
  }

  /** A workspace's own game with its pictures, which only a command that shows or checks them reads. */
  async withArt(id: string): Promise<GameSource | undefined> {
    const source = this.sources.find((one) => one.id === id);
    return source && withArt(this.homes.get(id)!, source);
  }

  private add(source: GameSource, root: string): void {
    const { id } = source;
    const same = this.sources.find((one) => one.id === id);
    if (same && same.version !== source.version) {
      throw new UserError(
        `${this.homes.get(id)} and ${root} have different games called "${id}". Give one workspace at a time.`,
      );
    }
    if (same) return;
    this.homes.set(id, root);
    const problem = source.problem ?? trustedRun?.halted.find((one) => one.id === id)?.problem;
    this.sources = [...this.sources, { ...source, problem }];
  }
}
