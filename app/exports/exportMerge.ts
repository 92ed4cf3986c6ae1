import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { exportedLevels, stemOf, type IndexEntry, type Placing } from '../../shared/library/exportLevels';
import type { LevelRow } from '../../shared/check/table';
import type { CampaignFile } from '../../shared/api/protocol';
import { CAMPAIGN_FILE } from '../../shared/level/campaign';
import { nameOf } from '../../shared/level/envelope';
import { foldPath } from '../disk/naming';
import { isInside } from '../disk/paths';
import type { EarlierExport } from './earlierExport';

/** What a command exports. */
export interface Selection {
  readonly rows: readonly (LevelRow & { readonly path: string })[];
  readonly campaigns: readonly CampaignFile[];
  /** The real paths of the folders that it searched. Only a search can show that a level is gone. */
  readonly folders: readonly string[];
}

/** Decides what becomes of each entry of an earlier export: it is renewed, it stays, or its level is gone. */
export class ExportMerge {
  readonly placing: Placing;
  /** The entries of levels that this export says nothing about. */
  readonly kept: readonly IndexEntry[];
  readonly gone: readonly IndexEntry[];

  constructor(
    private readonly earlier: EarlierExport,
    private readonly selection: Selection,
  ) {
    const { rows, campaigns } = selection;
    const placed = exportedLevels(rows, campaigns);
    const pathOf = new Map(rows.map(({ file, path }) => [file, path]));
    const free = new Set(earlier.entries);
    const fixed = new Map<string, string>();
    const byStem = new Map<string, IndexEntry[]>();
    for (const entry of earlier.entries) {
      const stem = foldPath(entry.file).replace(/\.json$/, '');
      for (const key of new Set([stem, stem.replace(/-\d+$/, '')]))
        byStem.set(key, [...(byStem.get(key) ?? []), entry]);
    }
    type Level = (typeof placed)[number];
    const pair = (fits: (entry: IndexEntry, level: Level, alike: readonly IndexEntry[]) => boolean): void => {
      for (const level of placed.filter(({ row }) => !fixed.has(row.file))) {
        const alike = byStem.get(foldPath(stemOf(level.row))) ?? [];
        const entry = alike.find((one) => free.has(one) && fits(one, level, alike));
        if (!entry) continue;
        free.delete(entry);
        fixed.set(level.row.file, entry.file);
      }
    };
    const hasOwnName = ({ file }: IndexEntry, { row }: Level): boolean =>
      foldPath(file) === foldPath(`${stemOf(row)}.json`);
    pair(({ file }, { row }) => earlier.origins.get(file) === pathOf.get(row.file));
    pair(
      (entry, { row }) =>
        entry.name === nameOf(row.document, row.file) && !this.isSearched(this.originOf(entry)),
    );
    pair((entry, level) => this.originOf(entry) === undefined && hasOwnName(entry, level));

    // With no origin to go by, a searched campaign, or a search of unsorted levels, stands for all of its entries.
    const searched = placed.filter(({ row }) => this.isSearched(pathOf.get(row.file)));
    const byFile = new Map(earlier.entries.map((entry) => [entry.file, entry]));
    const groups = new Set(
      searched.flatMap(({ row, campaign }) => {
        const old = byFile.get(fixed.get(row.file) ?? '');
        const own = groupOf({ game: row.game.id, campaign });
        if (campaign === null) return old?.campaign === null ? [own] : [];
        return [own, groupOf({ game: row.game.id, campaign: null }), ...(old ? [groupOf(old)] : [])];
      }),
    );
    const renewed = new Set(earlier.entries.filter((entry) => !free.has(entry)).map(groupOf));
    // A folder above campaigns stands for their whole game, and one above several games for everything.
    const workspaces = selection.folders.filter((folder) => !existsSync(join(folder, CAMPAIGN_FILE)));
    const wholeGames = new Set(
      placed
        .filter(
          ({ row, campaign }) =>
            campaign !== null && workspaces.some((one) => isInside(one, pathOf.get(row.file)!)),
        )
        .map(({ row }) => row.game.id),
    );
    const isGone = (entry: IndexEntry): boolean => {
      if (this.isSearched(earlier.origins.get(entry.file))) return true;
      if (this.originOf(entry) === undefined && (wholeGames.size > 1 || wholeGames.has(entry.game)))
        return true;
      if (!groups.has(groupOf(entry))) return false;
      // Its campaign may come from another copy of the workspace this time.
      return this.originOf(entry) === undefined || (entry.campaign !== null && renewed.has(groupOf(entry)));
    };
    this.gone = [...free].filter(isGone);
    this.kept = [...free].filter((entry) => !isGone(entry));
    this.placing = { fixed, taken: this.kept.map(({ file }) => file) };
  }

  /** The whole index, given the entries of this export's levels. */
  entriesWith(fresh: readonly IndexEntry[]): IndexEntry[] {
    if (this.kept.length === 0 && this.selection.folders.length > 0) return [...fresh];
    const read = new Set(this.selection.campaigns.map(({ name }) => name));
    const unplaced = new Map(fresh.map((entry) => [entry.file, entry]));
    const kept = new Set(this.kept);
    // A level that was exported without its campaign keeps its place in that campaign.
    const places = this.earlier.entries.map((old) => {
      const entry = unplaced.get(old.file);
      if (kept.has(old)) return old;
      if (entry?.campaign !== null || (old.campaign !== null && read.has(old.campaign))) return null;
      unplaced.delete(old.file);
      return { ...entry, campaign: old.campaign, chapter: old.chapter };
    });
    const first = places.includes(null) ? places.indexOf(null) : places.length;
    const all = [...places.slice(0, first), ...unplaced.values(), ...places.slice(first)].filter(
      (entry) => entry !== null,
    );
    return [
      ...all.filter(({ campaign }) => campaign !== null),
      ...all.filter(({ campaign }) => campaign === null),
    ];
  }

  /** The level that an entry was made from, if that is known and still there. */
  private originOf({ file }: IndexEntry): string | undefined {
    const origin = this.earlier.origins.get(file);
    return origin !== undefined && existsSync(origin) ? origin : undefined;
  }

  private isSearched(path: string | undefined): boolean {
    return path !== undefined && this.selection.folders.some((folder) => isInside(folder, path));
  }
}

function groupOf({ game, campaign }: Pick<IndexEntry, 'game' | 'campaign'>): string {
  return JSON.stringify([game, campaign]);
}
