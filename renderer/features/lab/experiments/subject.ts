import type { Game } from '../../../../shared/core/game';
import { isList, isObject, type Json, type JsonObject } from '../../../../shared/base/json';
import { campaignsOf, libraryOrder } from '../../../session/documents/libraryOrder';
import type { Entry } from '../../../session/documents/entry';
import type { WorkspaceState } from '../../../session/documents/workspace';
import { gamesOf } from '../../../session/games';
import type { Session } from '../../../session/session';

type Shelves = Pick<WorkspaceState, 'entries' | 'campaigns'>;

/** What an experiment is run on, as far as the workspace has it. */
export interface Subject {
  readonly game: Game;
  /** The campaign's folder; null for one level. */
  readonly campaign: string | null;
  /** The levels that are played, in order. */
  readonly played: readonly Entry[];
  /** All of the game's levels. */
  readonly library: readonly Entry[];
}

/** A form shows whatever it can of a malformed file, so it reads fields through these. */
export function objectsIn(value: Json | undefined): JsonObject[] {
  return isList(value) ? value.map((item) => (isObject(item) ? item : {})) : [];
}

export function textIn(value: Json | undefined): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

export function tidyPath(typed: Json | undefined): string {
  return textIn(typed)
    .trim()
    .replaceAll('\\', '/')
    .replace(/^(\.(\/|$))+|\/?campaign\.json$|\/$/gi, '');
}

export function subjectOf(
  session: Session,
  shelves: Shelves,
  { campaign, level }: JsonObject,
): Subject | undefined {
  const byFile = new Map([...shelves.entries.values()].map((entry) => [entry.file, entry]));
  const library = (game: Game): Entry[] =>
    libraryOrder(session, shelves, game.id).filter(({ draft }) => draft);
  if (campaign === undefined) {
    const entry = byFile.get(tidyPath(level));
    if (!entry?.game) return undefined;
    return { game: entry.game, campaign: null, played: [entry], library: library(entry.game) };
  }
  for (const game of gamesOf(session)) {
    const found = campaignsOf(shelves, game.id).find(({ folder }) => folder === tidyPath(campaign));
    if (!found) continue;
    const played = found.chapters.flatMap(({ files }) => files.flatMap((file) => byFile.get(file) ?? []));
    return { game, campaign: found.folder, played, library: library(game) };
  }
  return undefined;
}

export function playFieldsOf(entry: Entry | undefined): JsonObject {
  const level = entry?.draft ? entry.game?.parse(entry.draft).level : undefined;
  return level === undefined ? {} : entry!.game!.playFields(level);
}
