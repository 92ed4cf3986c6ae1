import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { CampaignSettings } from '../../shared/api/labProtocol';
import type { Draft } from '../../shared/api/draft';
import type { CampaignFile, LevelFile, Listing, Routes } from '../../shared/api/protocol';
import type { JsonObject } from '../../shared/base/json';
import { WorkspaceGames } from '../games/workspaceGames';
import { arrangeCampaign, type Arrangement } from './arrange';
import { readCampaignFile } from './campaignFile';
import { readCampaignSettings, saveCampaignSettings } from './campaignSettings';
import { Discarded } from './discarded';
import { Documents, FORM_DRAFTS } from './documents';
import { Drafts } from './drafts';
import { explained } from '../disk/errors';
import { HandFormatting } from './formatting';
import { inBatches } from './inBatches';
import { takeLevelFile, writeLevelFile } from './levelFile';
import { Library } from './library';
import { foldPath } from '../disk/naming';
import { assertLevelPath, kindOf, locate, workspaceRoot } from '../disk/paths';
import { keepingLevelsInPlace } from './pinning';
import { KeyedQueue } from '../disk/queue';
import { Renamer } from './renamer';
import { Runs } from './runs';
import { findFiles } from './scan';
import { mergePreferences } from './settings';
import { AnswerStore } from '../disk/answerStore';
import { readSnapshot, type Snapshot } from '../disk/snapshot';
import { followMove } from './moved';
import { Trash } from './trash';
import { watchWorkspace } from './watcher';

interface Subscriber {
  readonly changed: (files: readonly string[]) => void;
  readonly closed: () => void;
}

// Queue keys. A draft has its own, so that it is stored even while its level's save waits on a lock.
const LIBRARY = 'library';
const levelKey = (file: string): string => `level ${foldPath(file)}`;
const draftKey = (file: string): string =>
  kindOf(file) === 'level' ? `draft ${foldPath(file)}` : FORM_DRAFTS;

/** An open folder of levels. It checks the paths it is given, and orders the work on each file. */
export class Workspace {
  readonly answers: AnswerStore;
  readonly documents: Documents;
  readonly runs: Runs;
  readonly discarded: Discarded;
  readonly games: WorkspaceGames;
  private readonly queue = new KeyedQueue();
  private readonly subscribers = new Set<Subscriber>();
  private readonly formatting = new Map<string, HandFormatting>();
  private readonly drafts: Drafts;
  private readonly trash: Trash;
  private readonly library: Library;
  private readonly renamer: Renamer;
  private watching?: Promise<() => Promise<void>>;
  private isClosed = false;

  private constructor(
    readonly root: string,
    readonly home: string,
  ) {
    this.answers = new AnswerStore(home);
    this.drafts = new Drafts(home, root);
    this.games = new WorkspaceGames(root, home, this.report);
    this.trash = new Trash(home, root);
    this.library = new Library(root, this.games, this.drafts, this.trash);
    const { queue, drafts, trash, library } = this;
    this.documents = new Documents(root, { queue, drafts, trash, library });
    this.runs = new Runs(root, queue, trash);
    this.renamer = new Renamer(root, home, {
      games: this.games,
      library,
      drafts,
      trash,
      documents: this.documents,
      runs: this.runs,
    });
    this.discarded = new Discarded(root, this.games, trash, (file) => this.formattingOf(file).lastReadable);
  }

  /** `home` is the user's data folder. Nothing is written into `folder`, except to take back half a rename. */
  static async open(folder: string, home: string): Promise<Workspace> {
    const workspace = new Workspace(await workspaceRoot(folder), home);
    // A data folder that cannot be written must not stop the editor.
    await followMove(home, workspace.root).catch(() => undefined);
    await workspace.trash.prune();
    // The folder opens even so, and the next rename tries again.
    await workspace.renamer.recover().catch(() => undefined);
    await workspace.games.refresh();
    return workspace;
  }

  /**
   * Resolves once every later change will reach the subscribers. Starting to watch visits each file, so it is
   * not part of opening: the first level is read and shown before anyone asks for this.
   */
  async watch(): Promise<void> {
    if (this.isClosed) return;
    this.watching ??= watchWorkspace(this.root, this.report);
    await this.watching;
  }

  private readonly report = (files: string[]): void => {
    for (const subscriber of this.subscribers) subscriber.changed(files);
  };

  /** Ends the subscriptions and waits for the writes under way. */
  async close(): Promise<void> {
    this.isClosed = true;
    for (const subscriber of this.subscribers) subscriber.closed();
    this.subscribers.clear();
    this.games.close();
    const stopWatching = await this.watching;
    await stopWatching?.();
    await this.queue.drained();
  }

  /** Long work, which `close` asks to stop and then waits for. */
  untilClosed<T>(work: (closed: AbortSignal) => Promise<T>): Promise<T> {
    const life = new AbortController();
    const unsubscribe = this.subscribe({ changed: () => undefined, closed: () => life.abort() });
    if (this.isClosed) life.abort();
    return this.queue.run(['long work'], () => work(life.signal)).finally(unsubscribe);
  }

  subscribe(subscriber: Subscriber): () => void {
    this.subscribers.add(subscriber);
    return () => void this.subscribers.delete(subscriber);
  }

  /** Waits its turn, so that it never shows a level renamed and its campaign not yet. */
  list(): Promise<Listing> {
    return this.queue.run([LIBRARY], async () => {
      const { levels, campaigns, others, skipped } = await findFiles(this.root);
      const read = await Promise.all(
        campaigns.map((path) => readCampaignFile(this.root, path, this.games.all)),
      );
      return {
        name: basename(this.root) || this.root,
        path: this.root,
        files: levels,
        others,
        skipped,
        campaigns: read.map((campaign) => spelledAsOnDisk(campaign, levels)),
      };
    });
  }

  async read(files: readonly string[]): Promise<LevelFile[]> {
    const levels = await inBatches(files, async (file) => {
      const snapshot = await this.snapshotOf(file);
      return snapshot ? [takeLevelFile(this.games.all, file, snapshot, this.formattingOf(file))] : [];
    });
    return levels.flat();
  }

  /** Bytes are compared, never times, which a coarse clock or a copy can leave as they were. */
  async reread(known: Routes['reread']['input']['known']): Promise<Routes['reread']['output']> {
    const found = await inBatches(Object.entries(known), async ([file, revision]) => {
      const snapshot = await this.snapshotOf(file);
      if ((snapshot?.revision ?? null) === revision) return [];
      return [
        { file, level: snapshot && takeLevelFile(this.games.all, file, snapshot, this.formattingOf(file)) },
      ];
    });
    const differing = found.flat();
    // Levels that went with the whole folder were not deleted one by one.
    if (differing.some(({ level }) => !level))
      await explained(`${this.root} cannot be opened`, () => stat(this.root));
    return {
      changed: differing.flatMap(({ level }) => level ?? []),
      gone: differing.filter(({ level }) => !level).map(({ file }) => file),
    };
  }

  async save(file: string, document: JsonObject, base: string | null): Promise<LevelFile> {
    assertLevelPath(file);
    return this.queue.run([levelKey(file)], async () => {
      const path = await explained(`${file} was not saved`, () =>
        base === null ? this.library.makeRoomFor(file) : locate(this.root, file),
      );
      return writeLevelFile(this.games.all, path, file, document, base, this.formattingOf(file));
    });
  }

  async create(document: JsonObject, after?: string, copyOf?: string): Promise<LevelFile> {
    if (after !== undefined) assertLevelPath(after);
    if (copyOf !== undefined) await this.read([copyOf]);
    const formatting = copyOf === undefined ? undefined : this.formattingOf(copyOf).forCopy();
    return this.reordering([], async () =>
      this.library.create(document, after, formatting, await this.renamer.mentioned()),
    );
  }

  async moveTarget(file: string, name: string): Promise<string> {
    assertLevelPath(file);
    return this.queue.run([LIBRARY], () => this.renamer.target(file, name));
  }

  async move(file: string, name: string): Promise<string> {
    assertLevelPath(file);
    return this.queue.run([LIBRARY, levelKey(file), draftKey(file)], async () => {
      const moved = await this.renamer.move(file, name);
      const formatting = this.formattingOf(file);
      this.formatting.delete(file);
      this.formatting.set(moved, formatting);
      return moved;
    });
  }

  async remove(file: string, base: string | null): Promise<string> {
    assertLevelPath(file);
    return this.reordering([levelKey(file), draftKey(file)], () => this.library.remove(file, base));
  }

  restore(ticket: string): Promise<string> {
    return this.reordering([], async () => {
      const file = await this.library.restore(ticket);
      await this.renamer.catchUpFile(ticket, file);
      return file;
    });
  }

  restoreRun(ticket: string): Promise<string> {
    return this.queue.run([LIBRARY], async () => {
      const run = await this.runs.restore(ticket);
      await this.renamer.catchUpRun(ticket, run);
      return run;
    });
  }

  arrange(arrangement: Arrangement): Promise<CampaignFile> {
    return this.reordering([], async () => {
      const campaign = await arrangeCampaign(this.root, arrangement, this.games.all);
      return spelledAsOnDisk(
        campaign,
        arrangement.chapters.flatMap(({ files }) => files),
      );
    });
  }

  campaignSettings(folder: string): Promise<CampaignSettings> {
    return this.queue.run([LIBRARY], () => readCampaignSettings(this.root, this.drafts, folder));
  }

  saveCampaignSettings(input: Routes['saveCampaignSettings']['input']): Promise<CampaignSettings> {
    return this.queue.run([LIBRARY], () => saveCampaignSettings(this.root, this.drafts, input));
  }

  listDrafts(): Promise<Draft[]> {
    return this.drafts.all();
  }

  async keepDraft(draft: Draft, replaces?: readonly string[]): Promise<void> {
    // Only a level's draft names a game.
    if (draft.game !== '' || kindOf(draft.file) === null) assertLevelPath(draft.file);
    return this.queue.run([draftKey(draft.file)], () => this.drafts.keep(draft, replaces));
  }

  async dropDraft(file: string, replaces?: readonly string[]): Promise<void> {
    if (kindOf(file) === null) assertLevelPath(file);
    return this.queue.run([draftKey(file)], () => this.drafts.drop(file, replaces));
  }

  preferences(set?: JsonObject): Promise<JsonObject> {
    return this.queue.run(['preferences'], () => mergePreferences(this.home, set));
  }

  /** Work that may give levels other numbers in their campaign. */
  reordering<T>(keys: readonly string[], work: () => Promise<T>): Promise<T> {
    return this.queue.run([LIBRARY, ...keys], () =>
      keepingLevelsInPlace(this.root, this.games.all, this.documents, work),
    );
  }

  /** A campaign may list anything, so a path that is no level of this workspace counts as missing. */
  private async snapshotOf(file: string): Promise<Snapshot | null> {
    const path = kindOf(file) === 'level' ? await locate(this.root, file).catch(() => null) : null;
    return path === null ? null : readSnapshot(path);
  }

  private formattingOf(file: string): HandFormatting {
    const formatting = this.formatting.get(file) ?? new HandFormatting();
    this.formatting.set(file, formatting);
    return formatting;
  }
}

/** macOS may spell an accented name in another Unicode form than the campaign does. */
function spelledAsOnDisk(campaign: CampaignFile, levels: readonly string[]): CampaignFile {
  const onDisk = new Map(levels.map((file) => [file.normalize(), file]));
  const chapters = campaign.chapters.map(({ name, files }) => ({
    name,
    files: files.map((file) => onDisk.get(file.normalize()) ?? file),
  }));
  return { ...campaign, chapters };
}
