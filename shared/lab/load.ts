import { fingerprint } from '../check/report';
import type { Game } from '../core/game';
import type { JsonObject } from '../base/json';
import { messageOf } from '../base/text';
import { CAMPAIGN_FILE, readCampaign } from '../level/campaign';
import { withDistinctNames } from '../level/chapterNames';
import { baseName } from '../level/fileName';
import { readLevel, type ReadLevel } from '../level/read';
import type { PlayedFile, RunNote } from './run';
import { LabRefused } from './limits';
import { readSettings, type LabSettings } from './settings';

export interface LabFiles {
  /** The text of a file, by its path from the workspace. It rejects with a message that says why there is none. */
  readonly read: (path: string) => Promise<string>;
  readonly games: readonly Game[];
}

export interface Playable {
  readonly game: Game;
  readonly document: JsonObject;
  readonly level: unknown;
}

export interface LoadedLevel extends Playable, PlayedFile {
  /** As the campaign lists it. */
  readonly listed: string;
  /** No other chapter of the campaign has this name. */
  readonly chapter: string | null;
}

export interface Loaded {
  readonly game: Game;
  readonly name: string;
  readonly campaign: string | null;
  readonly settings: LabSettings;
  readonly levels: readonly LoadedLevel[];
  readonly notes: readonly RunNote[];
}

/** Paths as people type them, joined with `/` and without `.` or a `..` that can be resolved. */
export function joinPath(...parts: readonly string[]): string {
  const steps: string[] = [];
  for (const step of parts.flatMap((part) => part.trim().split(/[\\/]/))) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return steps.join('/');
}

/** Runs a step, and puts `place` before the message of a refusal. */
export function within<T>(place: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw error instanceof LabRefused ? new LabRefused(`${place}: ${error.message}`) : error;
  }
}

export async function readText({ read }: LabFiles, file: string): Promise<string> {
  try {
    return await read(file);
  } catch (error) {
    throw new LabRefused(`${file} cannot be read: ${messageOf(error)}`);
  }
}

/** The level for bots to play, or why there is none. */
export function playable({ game, document, findings }: ReadLevel): Playable | Omit<RunNote, 'file'> {
  if (!game || !document) return { code: 'unreadable', message: findings[0].message };
  const parsed = game.parse(document);
  if (parsed.level === undefined) return { code: 'error', message: parsed.findings[0].message };
  if (game.bots.canPlay?.(parsed.level) ?? true) return { game, document, level: parsed.level };
  return { code: 'error', message: 'Bots cannot play it. Its check says why.' };
}

export async function tryLevel(files: LabFiles, file: string): Promise<(Playable & PlayedFile) | RunNote> {
  const found = await files.read(file).then(
    (text) => playable(readLevel(text, files.games)),
    (error: unknown) => ({ code: 'unreadable' as const, message: `It cannot be read: ${messageOf(error)}` }),
  );
  return 'code' in found
    ? { ...found, file }
    : { ...found, file, fingerprint: fingerprint(found.game, found.level) };
}

export async function loadLevel(files: LabFiles, file: string): Promise<LoadedLevel> {
  const found = await tryLevel(files, file);
  if ('code' in found) throw new LabRefused(`${file}: ${found.message}`);
  return { ...found, listed: baseName(file), chapter: null };
}

/** One level, with the settings of the campaign beside it if there is one. */
export async function loadSingle(files: LabFiles, file: string): Promise<Loaded> {
  const level = await loadLevel(files, file);
  const { game } = level;
  const beside = joinPath(file, '..', CAMPAIGN_FILE);
  const campaign = await files.read(beside).then(readCampaign, () => null);
  const document = (campaign?.game ?? game.id) === game.id ? campaign?.document : null;
  const settings = within(beside, () => readSettings(game, document ?? {}));
  return { game, name: level.listed, campaign: null, settings, levels: [level], notes: [] };
}

/** A level that bots cannot play is left out with a note, and the others close up. */
export async function loadCampaign(files: LabFiles, folder: string): Promise<Loaded> {
  const path = joinPath(folder, CAMPAIGN_FILE);
  const campaign = readCampaign(await readText(files, path));
  const { document } = campaign;
  if (!document) throw new LabRefused(`${path}: ${campaign.problem}`);
  const places = withDistinctNames(campaign.chapters)
    .flatMap(({ name, levels }) =>
      levels.map((listed) => ({ listed, chapter: name, file: joinPath(folder, listed) })),
    )
    .filter(({ file }, i, all) => all.findIndex((other) => other.file === file) === i);
  const levels: LoadedLevel[] = [];
  const notes: RunNote[] = [];
  for (const { file, ...place } of places) {
    const found = await tryLevel(files, file);
    const id = campaign.game ?? levels.at(0)?.game.id;
    if ('code' in found) notes.push({ ...found, message: `Left out. ${found.message}` });
    else if (id === undefined || found.game.id === id) levels.push({ ...found, ...place });
    else
      notes.push({
        code: 'error',
        file,
        message: `Left out. It is a ${found.game.title} level, in a campaign of "${id}".`,
      });
  }
  if (levels.length === 0) {
    const reason = notes.length === 0 ? 'Its chapters are empty.' : `${notes[0].file}: ${notes[0].message}`;
    throw new LabRefused(`${path} lists no level that bots can play. ${reason}`);
  }
  const [{ game }] = levels;
  const settings = within(path, () => readSettings(game, document));
  return { game, name: campaign.name || game.title, campaign: folder, settings, levels, notes };
}
