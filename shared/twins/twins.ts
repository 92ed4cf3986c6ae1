import type { Game } from '../core/game';
import type { Job } from '../base/job';
import type { JsonObject } from '../base/json';
import { isTwin, type Likeness, type Twins } from '../core/twins';
import { planOf } from '../level/envelope';

export interface TwinPair extends Likeness {
  /** File paths. */
  readonly a: string;
  readonly b: string;
}

export interface TwinCandidate {
  readonly file: string;
  readonly game: Game;
  readonly document: JsonObject;
}

interface Signed {
  readonly file: string;
  readonly signature: unknown;
}

/**
 * Every pair of twins, game by game. Pairs follow the order of `levels`, and `a` comes before `b` there.
 * Progress counts each level twice: once for its signature and once for its comparisons.
 */
export function* findTwins(
  levels: readonly TwinCandidate[],
  sign: (game: Game, document: JsonObject) => unknown = signatureOf,
): Job<TwinPair[]> {
  const total = 2 * levels.length;
  const byGame = new Map<Twins, Signed[]>();
  let tried = 0;
  for (const { file, game, document } of levels) {
    const signature = sign(game, document);
    if (game.twins && signature !== undefined) {
      if (!byGame.has(game.twins)) byGame.set(game.twins, []);
      byGame.get(game.twins)?.push({ file, signature });
    }
    yield { tried: ++tried, total };
  }
  const pairs: TwinPair[] = [];
  for (const [twins, signed] of byGame) {
    for (let first = 0; first < signed.length; first++) {
      for (const pair of laterTwins(twins, signed, first)) pairs.push(pair);
      yield { tried: ++tried, total };
    }
  }
  return pairs;
}

/** The twins of one level among `others`, the most alike first. Its own file is `a`. */
export function* twinsOf(
  { file, game, document }: TwinCandidate,
  others: readonly TwinCandidate[],
  sign: (game: Game, document: JsonObject) => unknown = signatureOf,
): Job<TwinPair[]> {
  const mine = sign(game, document);
  if (!game.twins || mine === undefined) return [];
  const pairs: TwinPair[] = [];
  for (const [tried, other] of others.entries()) {
    if (other.game !== game || other.file === file) continue;
    const theirs = sign(game, other.document);
    const likeness = theirs === undefined ? undefined : twinLikeness(game.twins, mine, theirs);
    if (likeness) pairs.push({ a: file, b: other.file, ...likeness });
    yield { tried, total: others.length };
  }
  return pairs.sort((one, other) => other.similarity - one.similarity);
}

/** Undefined for a level that is exempt: a tutorial, an invalid level, or one whose game has no twins. */
export function signatureOf(game: Game, document: JsonObject): unknown {
  if (!game.twins || planOf(document).role === 'tutorial') return undefined;
  const { level } = game.parse(document);
  return level === undefined ? undefined : game.twins.signature(level);
}

/** Undefined unless the two are twins. */
function twinLikeness(twins: Twins, a: unknown, b: unknown): Likeness | undefined {
  if (twins.mayBeTwins?.(a, b) === false) return undefined;
  const likeness = twins.compare(a, b);
  return isTwin(likeness.similarity) ? likeness : undefined;
}

function laterTwins(twins: Twins, signed: readonly Signed[], first: number): TwinPair[] {
  const { file, signature } = signed[first];
  const pairs: TwinPair[] = [];
  for (let second = first + 1; second < signed.length; second++) {
    const likeness = twinLikeness(twins, signature, signed[second].signature);
    if (likeness) pairs.push({ a: file, b: signed[second].file, ...likeness });
  }
  return pairs;
}
