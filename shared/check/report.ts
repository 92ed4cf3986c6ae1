import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { BotResults } from '../core/bots';
import type { Game } from '../core/game';
import { canonicalJson, isObject, valueAt, type JsonObject } from '../base/json';
import { hasForeignReport, reportSchema } from '../level/envelope';
import { readNumber } from '../level/normalise';

export const DEFAULT_RUNS = 1000;
export const DEFAULT_SEED = 1234;

export interface Report extends BotResults {
  readonly fingerprint: string;
  readonly runs: number;
  readonly seed: number;
  /** The version of the game's rules and bots, and the level's rule switches. */
  readonly rules: JsonObject;
  /** Of the measurement. Only a game knows what its results look like, so this is how damage is noticed. */
  readonly checksum: string;
}

export function digest(value: unknown): string {
  return bytesToHex(sha256(canonicalJson(value))).slice(0, 16);
}

/** Reports of version 0.1 have a `date`, which is no part of the measurement. */
function checksumOf({ fingerprint, date, checksum, ...measurement }: JsonObject): string {
  return digest(measurement);
}

/** Changes with anything that can change a bot result, and with nothing else. */
export function fingerprint(game: Game, level: unknown, version = game.version): string {
  return digest([game.id, version, game.playFields(level)]);
}

/** Those that people's results may have for this very level, from before a change that left the rules alone. */
export function formerFingerprints(game: Game, level: unknown): string[] | undefined {
  return game.rulesVersions?.map((version) => fingerprint(game, level, version));
}

/** It holds no time and nothing of the machine, so that equal measurements are equal bytes and merge. */
export function makeReport(
  game: Game,
  level: unknown,
  results: BotResults,
  { runs, seed }: { readonly runs: number; readonly seed: number },
): Report {
  const { rules: switches } = game.playFields(level);
  const rules = { version: game.version, ...(isObject(switches) ? switches : {}) };
  const report = { fingerprint: fingerprint(game, level), runs, seed, rules, ...results };
  return { ...report, checksum: checksumOf(report) };
}

/** The stored report, fresh or stale. One that is damaged, or lacks a profile of the game's, counts as none. */
export function reportOf(game: Game, document: JsonObject): Report | undefined {
  const report = intactReport(game, document);
  const { formerVersion } = game;
  if (!report || formerVersion === undefined || valueAt(report, ['rules', 'version']) !== formerVersion)
    return report;
  const { level } = game.parse(document);
  if (level === undefined || report.fingerprint !== fingerprint(game, level, formerVersion)) return report;
  const renumbered = {
    ...report,
    fingerprint: fingerprint(game, level),
    rules: { ...report.rules, version: game.version },
  };
  return { ...renumbered, checksum: checksumOf(renumbered) };
}

function intactReport(game: Game, { report }: JsonObject): Report | undefined {
  if (!isObject(report)) return undefined;
  if (isIntact(game, report)) return report;
  // A tool may have put the numbers in quotes. The checksum tells whether that is all that happened.
  const { fingerprint, date, checksum } = report;
  const mended = { ...(unquoteNumbers(report) as JsonObject), fingerprint, date, checksum };
  return isIntact(game, mended) ? mended : undefined;
}

function isIntact(game: Game, report: JsonObject): report is Report {
  const hasProfile = game.bots.profiles.map(({ id }) => valueAt(report, ['profiles', id]) !== undefined);
  // Such a report is stale, so its figures are never read, and it may be from before a profile was added.
  const isOfOtherBots = valueAt(report, ['rules', 'version']) !== game.version;
  return (
    reportSchema.safeParse(report).success &&
    (isOfOtherBots ? hasProfile.includes(true) : !hasProfile.includes(false)) &&
    report.checksum === checksumOf(report)
  );
}

function unquoteNumbers(report: JsonObject): unknown {
  return JSON.parse(JSON.stringify(report), (_key, value: unknown) =>
    typeof value === 'string' ? (readNumber(value, false) ?? value) : value,
  );
}

export function sameMeasurement(a: Report, b: Report): boolean {
  return a.fingerprint === b.fingerprint && a.checksum === b.checksum;
}

/** `wanted`, but with the report of `stored` if that is foreign, or already holds the same measurement. */
export function keepingReport(game: Game, stored: JsonObject, wanted: JsonObject): JsonObject {
  if (hasForeignReport(wanted)) return wanted;
  const [before, after] = [intactReport(game, stored), intactReport(game, wanted)];
  const stays = hasForeignReport(stored) || (before && after && sameMeasurement(before, after));
  return stays ? { ...wanted, report: stored.report } : wanted;
}

/** The runs of each bot, unless others are asked for. */
export function usualRunsOf(game: Game | null | undefined): number {
  return game?.bots.usualRuns ?? DEFAULT_RUNS;
}
