import { posix } from 'node:path';
import type { CampaignFile } from '../../shared/api/protocol';
import type { JsonObject } from '../../shared/base/json';
import { insertLevel, placeOf, removeLevel, renameLevel } from '../../shared/level/campaign';
import { commentsAt, withCommentsAt } from '../../shared/level/entryComments';
import { chaptersIn, entryFor, loadCampaign, patchCampaignFile, readCampaignFile } from './campaignFile';
import { folderOf } from '../disk/paths';
import { neighboursOf, spotFor, withAbsent, type Absent, type Place } from './places';
import { findFiles } from './scan';

/** A workspace's campaigns as found at one moment. Each edit patches the file as it is at the time. */
export class Campaigns {
  private constructor(
    private readonly root: string,
    private readonly byPath: ReadonlyMap<string, CampaignFile>,
  ) {}

  static async find(root: string): Promise<Campaigns> {
    const byPath = new Map<string, CampaignFile>();
    for (const path of (await findFiles(root)).campaigns)
      byPath.set(path, await readCampaignFile(root, path));
    return new Campaigns(root, byPath);
  }

  unreadable(): { file: string; problem: string }[] {
    return [...this.byPath].flatMap(([file, { problem }]) =>
      problem === undefined ? [] : { file, problem },
    );
  }

  listedFiles(): string[] {
    return [...this.byPath.values()].flatMap(({ chapters }) => chapters.flatMap(({ files }) => files));
  }

  /** The folder named after the game, unless the game's campaign lives elsewhere. */
  folderFor(game: string): string {
    const folders = [...this.byPath.values()].filter((one) => one.game === game).map((one) => one.folder);
    return folders.includes(game) ? game : (folders.at(0) ?? game);
  }

  placesOf(file: string): Place[] {
    return [...this.byPath].flatMap(([campaign, { chapters }]) => {
      const isFile = (listed: string): boolean => listed.normalize() === file.normalize();
      const chapter = chapters.findIndex(({ files }) => files.some(isFile));
      return chapter < 0 ? [] : [{ campaign, chapter, index: chapters[chapter].files.findIndex(isFile) }];
    });
  }

  /** Adds to each place the level's neighbours there, the `absent` ones included. */
  withNeighbours({ file, places }: Absent, absent: readonly Absent[]): Place[] {
    return places.map((place) => {
      const chapters = withAbsent(place.campaign, this.byPath.get(place.campaign)?.chapters ?? [], absent);
      return { ...place, among: place.among ?? neighboursOf(chapters, file) };
    });
  }

  withComments(places: readonly Place[]): Promise<Place[]> {
    return Promise.all(
      places.map(async (place) => {
        const { snapshot } = await loadCampaign(this.root, place.campaign);
        return snapshot && 'text' in snapshot
          ? { ...place, comments: commentsAt(snapshot.text, place) }
          : place;
      }),
    );
  }

  /** Does nothing where `after` is unsorted: beside it, the new level is unsorted too. */
  addAfter(file: string, after: string): Promise<void> {
    return this.patchWhereListed(after, (document, entry, campaign) => {
      const place = placeOf(document, entry);
      if (!place) return document;
      return insertLevel(document, entryFor(campaign, file), { ...place, index: place.index + 1 });
    });
  }

  /** At the end of the campaign in the level's own folder, if there is one. */
  async addLast(file: string): Promise<void> {
    const campaign = [...this.byPath.keys()].find((path) => folderOf(path) === folderOf(file));
    if (campaign) await this.addAt(file, [{ campaign, chapter: Infinity, index: Infinity }]);
  }

  async addAt(file: string, places: readonly Place[]): Promise<void> {
    for (const place of places) {
      const { campaign, comments } = place;
      const entry = entryFor(campaign, file);
      await patchCampaignFile(
        this.root,
        campaign,
        (document, read) =>
          insertLevel(document, entry, spotFor(chaptersIn(folderOf(campaign), read), place)),
        comments && ((text, patched) => withCommentsAt(text, placeOf(patched, entry)!, comments)),
      );
    }
  }

  rename(from: string, to: string): Promise<void> {
    return this.patchWhereListed(from, (document, entry, campaign) =>
      renameLevel(document, entry, entryFor(campaign, to)),
    );
  }

  drop(file: string): Promise<void> {
    return this.patchWhereListed(file, removeLevel);
  }

  /** `entry` is the level's path as that campaign spells it. */
  private async patchWhereListed(
    file: string,
    patch: (document: JsonObject, entry: string, campaign: string) => JsonObject,
  ): Promise<void> {
    for (const { campaign } of this.placesOf(file)) {
      await patchCampaignFile(this.root, campaign, (document, { chapters }) => {
        const entry = chapters
          .flatMap(({ levels }) => levels)
          .find((level) => posix.join(folderOf(campaign), level).normalize() === file.normalize());
        return entry === undefined ? document : patch(document, entry, campaign);
      });
    }
  }
}
