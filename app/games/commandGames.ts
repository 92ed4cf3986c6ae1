import { realpath } from 'node:fs/promises';
import type { Command } from 'commander';
import type { GameSource } from '../../shared/userGames/gameFile';
import { UserError } from '../disk/errors';
import { isBuiltIn, readGames, workspaceAbove } from './gameFiles';
import { loadGames } from './threadGames';
import { announceGames, trustedRun } from './trustedRun';

/** They read no levels, or in the case of `open`, leave games to the editor. */
const WITHOUT_GAMES = ['open', 'init', 'new-game', 'compare'];

const sources: GameSource[] = [];
/** By game id, the workspace that it came from. */
const homes = new Map<string, string>();
const visited = new Set<string>();
let trusted = false;

/** Call it once all commands are added. Each gets `--trust`, and the games of its arguments' workspaces. */
export function offerTrust(program: Command): void {
  const leaves = (command: Command): Command[] =>
    command.commands.length > 0 ? command.commands.flatMap(leaves) : [command];
  for (const command of leaves(program).filter((one) => !WITHOUT_GAMES.includes(one.name()))) {
    command.option('--trust', "run the code in the workspace's games folder").hook('preAction', async () => {
      const { trust, campaign, level } = command.opts<{ trust?: true; campaign?: string; level?: string }>();
      trusted = trust === true && trustedRun !== undefined;
      await loadGamesAbove([...command.args, ...[campaign, level].flatMap((path) => path ?? [])]);
    });
  }
}

export function needsWatching(args: readonly string[]): boolean {
  return trustedRun === undefined && args.includes('--trust') && !WITHOUT_GAMES.includes(args[0]);
}

/** Adds the games of each path's workspace to the registry. Anything that is not a path is passed over. */
export async function loadGamesAbove(paths: Iterable<string>): Promise<void> {
  for (const path of new Set(paths)) {
    const root = await realpath(path).then(workspaceAbove, () => null);
    if (root === null || visited.has(root)) continue;
    visited.add(root);
    for (const source of await readGames(root, trusted)) if (!isBuiltIn(source.id)) add(source, root);
    if (trustedRun) announceGames(sources);
    await loadGames({ sources, marks: trustedRun?.marks });
  }
}

function add(source: GameSource, root: string): void {
  const { id } = source;
  const same = sources.find((one) => one.id === id);
  if (same && same.version !== source.version) {
    throw new UserError(
      `${homes.get(id)} and ${root} have different games called "${id}". Give one workspace at a time.`,
    );
  }
  if (same) return;
  homes.set(id, root);
  sources.push({
    ...source,
    problem: source.problem ?? trustedRun?.halted.find((one) => one.id === id)?.problem,
  });
}
