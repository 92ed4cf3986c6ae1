import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { canonicalJson, type JsonObject } from '../base/json';
import type { Game } from '../core/game';
import type { Depth } from '../core/playable';
import { designOf } from '../level/envelope';
import type { GameSource } from '../userGames/gameFile';
import type { Inspection } from './inspect';

/** Which of the solver's answers may be kept from one run to the next, and under what name. */

/**
 * A hash of all that an answer follows from. `build` stands for the product's own code. It takes the whole design,
 * since findings also read fields that a fingerprint leaves out. Undefined for a design that JSON cannot spell.
 */
export function answerKey(build: string, game: Game, document: JsonObject, depth: Depth): string | undefined {
  const design = designOf(document);
  if (!survivesJson(design)) return undefined;
  return bytesToHex(sha256(JSON.stringify([build, game.id, sourceText(game), depth, design])));
}

const sourceTexts = new WeakMap<Game, string>();

/** All that is known of a game's file, but for what is named here, so a new setting is in the key by itself. */
function sourceText(game: Game & { readonly source?: GameSource }): string {
  if (!game.source) return '';
  if (!sourceTexts.has(game)) {
    // The page has no `code`, for which `revision` stands. The other two bear on no answer.
    const { code, art, rulesVersions, ...bearing } = game.source;
    sourceTexts.set(game, bytesToHex(sha256(canonicalJson(bearing))));
  }
  return sourceTexts.get(game)!;
}

/** A fault in a game's code may be a time limit, which a less busy computer would not meet. */
export function isWorthKeeping(inspection: Inspection): boolean {
  return !inspection.findings.some(({ code }) => code === 'game-error') && survivesJson(inspection);
}

/** Whether it would come back from JSON as it is, but for its fields that are undefined. */
function survivesJson(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0);
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true;
  if (typeof value !== 'object') return false;
  if (Array.isArray(value)) return [...(value as unknown[])].every(survivesJson);
  const kind: unknown = Object.getPrototypeOf(value);
  return (
    (kind === Object.prototype || kind === null) &&
    Object.values(value).every((field) => field === undefined || survivesJson(field))
  );
}
