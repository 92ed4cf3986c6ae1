import type { Finding } from '../core/finding';
import type { Game } from '../core/game';
import type { JsonObject } from '../base/json';
import { listWords } from '../base/text';
import { describeIssues, describeValue } from '../base/validation';
import { envelopeSchema, hasForeignReport, levelSchema } from './envelope';
import { newerFormatProblem } from './format';
import { matchWord, normalise } from './normalise';
import { parseObject } from './parseJson';
import { shapeOf } from './shape';

export const MAX_LEVEL_BYTES = 1024 * 1024;

export interface ReadLevel {
  /** Both are null when the text cannot be read; `findings` then holds the one `unreadable` finding. */
  readonly game: Game | null;
  readonly document: JsonObject | null;
  readonly findings: Finding[];
  /** The `game` and `name` of a level whose game is unavailable. `findings` then says why it is. */
  readonly heading?: JsonObject;
}

export function unreadable(message: string): Finding {
  return { code: 'unreadable', severity: 'error', title: 'The file cannot be read', message };
}

/** The one door for level files. Faults in the game's own fields are left for `game.parse` to report. */
export function readLevel(text: string, games: readonly Game[]): ReadLevel {
  if (text.length > MAX_LEVEL_BYTES) return refuse('The file is over 1 MB, the most that a level may take.');
  const parsed = parseObject(text);
  if (parsed.problem !== undefined) return refuse(parsed.problem);
  return readDocument(parsed.value, games);
}

/** The same door for fields that are already parsed. */
export function readDocument(fields: JsonObject, games: readonly Game[]): ReadLevel {
  const document = normalise(fields, shapeOf(envelopeSchema));
  const problem = newerFormatProblem(document) ?? envelopeProblem(document);
  if (problem !== undefined) return refuse(problem);
  const game = findGame(document, games);
  if (typeof game === 'string') return refuse(game);
  if (game.unavailable) {
    return { ...refuse(''), findings: [game.unavailable], heading: { game: game.id, name: document.name } };
  }
  const read = normalise(document, shapeOf(levelSchema(game)));
  if (!hasForeignReport(read)) return { game, document: read, findings: [] };
  // It is not ours to respell.
  const typedKey = Object.keys(document).find((key) => matchWord(key, ['report']))!;
  return { game, document: { ...read, report: document.report ?? document[typedKey] }, findings: [] };
}

function refuse(message: string): ReadLevel {
  return { game: null, document: null, findings: [unreadable(message)] };
}

function envelopeProblem(document: JsonObject): string | undefined {
  const { error } = envelopeSchema.safeParse(document);
  if (!error) return undefined;
  return describeIssues(document, error.issues)
    .map((problem) => problem.message)
    .join(' ');
}

/** The level's game, or why there is none. */
function findGame(document: JsonObject, games: readonly Game[]): Game | string {
  const ids = games.map((game) => game.id);
  const allowed = `it must be ${listWords(ids, 'or')}`;
  if (typeof document.game === 'string') {
    const id = matchWord(document.game, ids);
    return games.find((game) => game.id === id) ?? `"game" is ${describeValue(document.game)}; ${allowed}.`;
  }
  const marked = games.filter(
    ({ marker }) => marker && Object.keys(document).some((key) => matchWord(key, [marker])),
  );
  if (marked.length === 1) return marked[0];
  const markers = (some: readonly Game[]): string[] =>
    some.flatMap(({ marker }) => (marker ? `"${marker}"` : []));
  const reason =
    marked.length === 0
      ? `there is no ${listWords(markers(games), 'or')} to tell it by`
      : `${listWords(markers(marked), 'and')} belong to different games`;
  return `"game" is missing, and ${reason}; ${allowed}.`;
}
