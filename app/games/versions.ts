import { join } from 'node:path';
import type { AnyNode, Program } from 'acorn';
import { z } from 'zod';
import type { GameFile } from '../../shared/userGames/gameFile';
import { USUAL_TRAITS, type Traits } from '../../shared/userGames/puzzler/traits';
import { digest } from '../disk/snapshot';
import { readRecord, writeRecord } from '../disk/userData';
import { actionLooksIn } from './actionLooks';
import { isNode, keyOf, nodesOf } from './syntax';

/** Raised when the generic solver or bots change. It makes bot reports stale, and refuses no replay. */
const ADAPTER_VERSION: number = 1;

type Versions = Pick<GameFile, 'version' | 'revision' | 'rulesVersions' | 'formerVersion'>;

export function numberOf(text: string): number {
  return parseInt(digest(text).slice(0, 12), 16);
}

/** The first release stored this very number as the version of a game. */
export function revisionOf(texts: readonly string[]): number {
  return numberOf(`1\n${texts.join('\0')}`);
}

/** `files` are a game's file and those that it imports. */
export function versionsOf(files: readonly Readonly<{ text: string; tree: Program }>[]): Versions {
  const revision = revisionOf(files.map(({ text }) => text));
  const rules = numberOf(meaningOf(files.map(({ tree }) => tree)));
  return {
    revision,
    rulesVersions: [rules, revision],
    ...(ADAPTER_VERSION === 1
      ? { version: rules, formerVersion: revision }
      : { version: numberOf(`${ADAPTER_VERSION}\n${rules}`) }),
  };
}

/** Raised when the puzzler changes. */
const PUZZLER_VERSION = 1;

/** The reports of a game without chance follow its puzzler too, and people's results do not. */
export function withPuzzlerVersion<Game extends GameFile>(game: Game): Game {
  const { description, puzzler, version, rulesVersions = [] } = game;
  if (!description || description.chance) return game;
  const under = ({ skill, patience }: Traits): number =>
    numberOf(`${version} ${PUZZLER_VERSION} ${skill} ${patience}`);
  return {
    ...game,
    version: under(puzzler?.traits ?? USUAL_TRAITS),
    formerVersion: undefined,
    rulesVersions: [...rulesVersions, ...[USUAL_TRAITS, ...(puzzler?.history ?? [])].map(under)],
  };
}

/** How the code is spelt, and not what it does. */
const SPELLING = new Set(['start', 'end', 'loc', 'raw', 'shorthand']);
const PICTURE = /\.(png|svg)$/i;

/** The syntax trees as text, without spelling or art. Empty values are left out, as a parser may gain such keys. */
function meaningOf(trees: readonly Program[]): string {
  const nodes = trees.flatMap(nodesOf);
  const art = new Set([...artIn(nodes), ...actionLooksIn(trees)]);
  const plain = (value: unknown): unknown => {
    if (Array.isArray(value)) {
      const kept = value.filter((one) => !isNode(one) || (one.type !== 'EmptyStatement' && !art.has(one)));
      return kept.length > 0 ? kept.map(plain) : null;
    }
    if (!isNode(value)) return value;
    if (value.type === 'Literal')
      return typeof value.value === 'string'
        ? [PICTURE.test(value.value) ? '.png' : value.value]
        : String(value.value);
    if (value.type === 'TemplateElement') return value.value.raw;
    const name = value.type === 'Property' ? keyOf(value) : undefined;
    return Object.entries(value)
      .filter(([key]) => !SPELLING.has(key))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, part]) => [key, key === 'key' && name !== undefined ? `${name as string}` : plain(part)])
      .filter(([, part]) => part !== null && part !== undefined && part !== false);
  };
  return JSON.stringify(trees.map(plain));
}

/** The `art` of pieces, objects and stacks, and the game's `floor` and formats. One that the code also reads may be a rule. */
function artIn(nodes: readonly AnyNode[]): AnyNode[] {
  const read = new Set(
    nodes.flatMap((node) =>
      node.type === 'ObjectPattern'
        ? node.properties.map(keyOf)
        : node.type === 'MemberExpression'
          ? [keyOf(node)]
          : [],
    ),
  );
  return nodes.flatMap((node) => {
    if (node.type !== 'ObjectExpression') return [];
    const keys = node.properties.map(keyOf);
    const isArt = (key: unknown): boolean =>
      (key === 'art' && keys.includes('label') && !read.has('art')) ||
      (['floor', 'text', 'codecs'].includes(key as string) &&
        keys.includes('title') &&
        keys.includes('outcome'));
    return node.properties.filter((_, i) => isArt(keys[i]));
  });
}

const firstSeen = z.object({ rules: z.number(), revision: z.number() });

/**
 * Attempts from the first release name their game by its text alone. The text that the editor first meets is
 * remembered, so that they still replay after a change to its comments.
 */
export async function withFirstRevision<Game extends GameFile>(
  home: string,
  root: string,
  game: Game,
): Promise<Game> {
  const { rulesVersions, revision } = game;
  if (!rulesVersions) return game;
  const path = join(home, 'games', `${digest(`${root}\n${game.id}`)}.json`);
  const first = await readRecord(path, firstSeen);
  // A data folder that cannot be written must not stop the game.
  if (!first) await writeRecord(path, { rules: rulesVersions[0], revision }).catch(() => undefined);
  if (first?.rules !== rulesVersions[0]) return game;
  return { ...game, rulesVersions: [...new Set([...rulesVersions, first.revision])] };
}
