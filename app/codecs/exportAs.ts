import type { CampaignFile } from '../../shared/api/protocol';
import type { JsonObject } from '../../shared/base/json';
import { listWords, plural } from '../../shared/base/text';
import { inCampaignOrder } from '../../shared/campaign/order';
import type { OutFile } from '../../shared/codecs/codec';
import { freeNames } from '../../shared/codecs/freeNames';
import { Warnings } from '../../shared/codecs/notes';
import { outLevel } from '../../shared/codecs/pack';
import { stemOf } from '../../shared/codecs/sourceFile';
import type { Game } from '../../shared/core/game';
import { nameOf } from '../../shared/level/envelope';
import { baseName, fileStem } from '../../shared/level/fileName';
import { matchWord } from '../../shared/level/normalise';
import { UserError } from '../disk/errors';
import { formatsFor } from './formats';

export interface ValidLevel {
  readonly file: string;
  readonly game: Game;
  readonly document: JsonObject;
}

export interface Converted {
  readonly label: string;
  readonly count: number;
  readonly files: readonly OutFile[];
  readonly warnings: readonly string[];
}

/** The levels as files of a format. With several games, each has a folder. It writes nothing. */
export async function convertLevels(
  as: string,
  levels: readonly ValidLevel[],
  campaigns: readonly CampaignFile[],
  documentOf: (campaign: CampaignFile) => Promise<JsonObject | null>,
): Promise<Converted> {
  const ordered = inCampaignOrder(levels, campaigns).map(({ row }) => row);
  const games = [...new Set(ordered.map(({ game }) => game))];
  const writers = formatsFor(games).filter((format) => format.write !== undefined);
  const ids = [...new Set(writers.map(({ id }) => id))];
  const named = writers.filter(({ id }) => id === matchWord(as, ids));
  if (named.length === 0)
    throw new UserError(`There is no format called "${as}". Choose ${listWords(ids, 'or')}.`);
  const { label } = named[0];
  const formats = new Map(games.map((game) => [game, named.find((format) => format.suits?.(game) ?? true)]));
  const suited = games.filter((game) => formats.get(game));
  if (suited.length === 0)
    throw new UserError(
      `The ${label} format cannot hold levels of ${listWords(
        games.map(({ title }) => title),
        'or',
      )}.`,
    );

  const warnings = new Warnings();
  const files: OutFile[] = [];
  for (const [game, format] of formats) {
    const own = ordered.filter((level) => level.game === game);
    if (!format) {
      warnings
        .at('')
        .warn(
          `${plural(own.length, 'level')} of ${game.title} left out: the ${label} format cannot hold that game.`,
        );
      continue;
    }
    const home = campaigns.find(({ chapters }) => chapters.some((one) => one.files.includes(own[0].file)));
    const free = freeNames();
    const out = own.map(({ file, document }) =>
      outLevel(game, free(stemOf(baseName(file))), nameOf(document, file), document),
    );
    const title = home?.name ?? (out.length === 1 ? out[0].title : game.title);
    const campaign = (home && (await documentOf(home))) ?? undefined;
    const written = await format.write!(
      { game, title, stem: fileStem(title), levels: out, campaign },
      warnings.at(''),
    );
    const folder = suited.length > 1 ? `${game.id}/` : '';
    for (const { path, content } of written) files.push({ path: folder + path, content });
  }
  const count = ordered.filter(({ game }) => formats.get(game)).length;
  return { label, count, files, warnings: warnings.all };
}
