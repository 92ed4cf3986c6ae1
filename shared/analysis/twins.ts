import type { Game } from '../core/game';
import type { Job } from '../core/job';
import type { JsonObject } from '../core/json';
import { TWIN_SIMILARITY, type Likeness, type Twins } from '../core/twins';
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

export interface Signed {
  readonly file: string;
  readonly signature: unknown;
}

/** A sum of fractions that is exactly 0.9 on paper can come out a hair under it. */
const ROUNDING = 1e-9;

/**
 * Every pair of twins, game by game. Pairs follow the order of `levels`, and `a` comes before `b` there.
 * Progress counts each level twice: once for its signature and once for its comparisons.
 */
export function* findTwins(levels: readonly TwinCandidate[]): Job<TwinPair[]> {
  const total = 2 * levels.length;
  const byGame = new Map<Twins, Signed[]>();
  let tried = 0;
  for (const { file, game, document } of levels) {
    const signature = signatureOf(game, document);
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

/** Undefined for a level that is exempt: a tutorial, an invalid level, or one whose game has no twins. */
export function signatureOf(game: Game, document: JsonObject): unknown {
  if (!game.twins || planOf(document).role === 'tutorial') return undefined;
  const { level } = game.parse(document);
  return level === undefined ? undefined : game.twins.signature(level);
}

/** Undefined unless the two are twins. */
export function twinLikeness(twins: Twins, a: unknown, b: unknown): Likeness | undefined {
  if (twins.mayBeTwins?.(a, b) === false) return undefined;
  const likeness = twins.compare(a, b);
  return likeness.similarity >= TWIN_SIMILARITY - ROUNDING ? likeness : undefined;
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
