import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { isList, type JsonObject } from '../../shared/base/json';
import { Refusal, type SourceFile } from '../../shared/codecs/codec';
import { freeNames } from '../../shared/codecs/freeNames';
import { buildLevels, readSources, type NewLevel, type Source } from '../../shared/codecs/intake';
import { Matcher, type TileAnswers, type TileUse } from '../../shared/codecs/match';
import { Warnings } from '../../shared/codecs/notes';
import { stemOf } from '../../shared/codecs/sourceFile';
import type { Catalogue } from '../../shared/core/catalogue';
import { CAMPAIGN_FILE, writeCampaign } from '../../shared/level/campaign';
import { withDistinctNames } from '../../shared/level/chapterNames';
import { baseName } from '../../shared/level/fileName';
import { FORMAT } from '../../shared/level/format';
import { MAX_LEVEL_BYTES, readLevel } from '../../shared/level/read';
import { writeLevel } from '../../shared/level/write';
import { UserError } from '../disk/errors';
import { pathsIn } from '../disk/naming';
import { isSkipped, kindOf, locateInside } from '../disk/paths';
import { writeAllOrNone } from '../games/newGame';
import { loadCampaign, patchCampaignFile } from '../workspace/campaignFile';
import { Campaigns } from '../workspace/campaigns';
import { destinationOf, type Destination } from './destination';
import { formatsFor } from './formats';
import { readAnswers } from './tileAnswers';

export interface AddRequest {
  /** A real path. The folder need not exist yet. */
  readonly root: string;
  readonly games: Catalogue;
  readonly files: readonly SourceFile[];
  readonly asked?: string;
  readonly preferred?: string;
  /** Beside those that the workspace keeps. */
  readonly answers?: TileAnswers;
}

/** What adding would do. It has no levels while a tile is unmatched. */
export interface Addition extends Destination {
  readonly sources: readonly Source[];
  readonly tiles: readonly TileUse[];
  readonly chapter: string;
  readonly levels: readonly NewLevel[];
  readonly warnings: readonly string[];
  /** Why the levels cannot be this game's. */
  readonly problem?: string;
}

const NAMES_SHOWN = 5;

async function campaignsIn(root: string): Promise<Campaigns | undefined> {
  return existsSync(root) ? Campaigns.find(root) : undefined;
}

/** It writes nothing. */
export async function planAddition({ root, games, files, answers, ...wish }: AddRequest): Promise<Addition> {
  const warnings = new Warnings();
  const sources = await readSources(files, formatsFor(games, wish.asked), warnings);
  const campaigns = await campaignsIn(root);
  const inUse = games
    .map(({ id }) => id)
    .filter((id) => existsSync(join(root, campaigns?.folderFor(id) ?? id)));
  const destination = await destinationOf(sources, { root, games, inUse: new Set(inUse) }, wish);
  const { game } = destination;
  const matcher = new Matcher(game, { ...(await readAnswers(root, game.id)), ...answers });
  const tiles = matcher.survey(sources.flatMap(({ levels }) => levels));
  const leftOut = tiles.flatMap(({ tile, answer }) => (answer?.length === 0 ? (tile.label ?? tile.key) : []));
  const more = leftOut.splice(NAMES_SHOWN).length;
  if (leftOut.length > 0)
    warnings
      .at('')
      .warn(`Left out, as you chose: ${leftOut.join(', ')}${more > 0 ? ` and ${more} more` : ''}.`);
  const chapter = sources.length > 1 ? 'Added levels' : sources[0].title?.trim() || stemOf(sources[0].name);
  const planned = { ...destination, sources, tiles, chapter };
  try {
    const levels = tiles.every(({ isMatched }) => isMatched) ? buildLevels(sources, matcher, warnings) : [];
    return { ...planned, levels, warnings: warnings.all };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...planned, levels: [], warnings: [], problem: error.message };
  }
}

function chaptersFor({ sources, chapter }: Addition, entries: readonly string[]): JsonObject[] {
  // Packs are a chapter each, and files of one level make a chapter together.
  if (sources.length === 1) return [{ ...sources[0].chapter, name: chapter, levels: entries }];
  if (sources.some(({ levels }) => levels.length === 1)) return [{ name: chapter, levels: entries }];
  const rest = [...entries];
  return sources.map(({ name, title, levels, chapter: own }) => ({
    ...own,
    name: title?.trim() || stemOf(name),
    levels: rest.splice(0, levels.length),
  }));
}

/** Writes all of it or nothing, and replaces no file. Gives the new levels' paths. */
export async function commitAddition(root: string, addition: Addition): Promise<string[]> {
  const { game, install, levels } = addition;
  const campaigns = await campaignsIn(root);
  const usual = campaigns?.folderFor(game.id) ?? game.id;
  const folder = isSkipped(usual) ? `${usual}-levels` : usual;
  await locateInside(root, folder);
  const present = await pathsIn(root, folder);
  const campaign = present.find((path) => kindOf(path) === 'campaign');
  const problem = campaign && (await loadCampaign(root, campaign)).problem;
  if (problem) throw new UserError(`${campaign} cannot take a new chapter. ${problem}`);

  // A name that a campaign still lists would put the new level in that old place too.
  const free = freeNames(
    [...present, ...(campaigns?.listedFiles() ?? [])].map((path) => path.replace(/\.json$/i, '')),
  );
  const files = levels.map(({ stem }) => `${free(posix.join(folder, stem))}.json`);
  const texts = levels.map(({ title, document }) => {
    const text = writeLevel(game, document);
    const [fault] = readLevel(text, [game]).findings;
    if (!fault && Buffer.byteLength(text) <= MAX_LEVEL_BYTES) return text;
    throw new UserError(`"${title}" cannot be a level. ${fault?.message ?? 'It would be over 1 MB.'}`);
  });
  const added = chaptersFor(addition, files.map(baseName));
  const withAdded = (document: JsonObject, names: readonly Readonly<{ name: string }>[]): JsonObject => ({
    ...document,
    chapters: [
      ...(isList(document.chapters) ? document.chapters : []),
      ...withDistinctNames([...names, ...(added as { name: string }[])]).slice(names.length),
    ],
  });
  await writeAllOrNone(
    root,
    async (write) => {
      await install?.(write);
      for (const [i, file] of files.entries()) await write(file, texts[i]);
      const fresh = { format: FORMAT, game: game.id, name: game.title };
      if (!campaign) return write(posix.join(folder, CAMPAIGN_FILE), writeCampaign(withAdded(fresh, [])));
      // Last, as it is the one change that removing files does not take back.
      let isListed = false;
      await patchCampaignFile(root, campaign, (document, { chapters }) => {
        isListed = true;
        return withAdded(document, chapters);
      });
      if (!isListed) throw new UserError(`${campaign} was changed by another program.`);
    },
    'the rest was taken back',
  );
  return files;
}
