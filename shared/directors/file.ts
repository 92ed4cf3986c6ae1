import {
  isList,
  isObject,
  valueAt,
  withValue,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../base/json';
import type { Params } from '../core/sim';
import { describeIssues, type Problem } from '../base/validation';
import { newerFormatProblem } from '../level/format';
import { normalise, readNumber } from '../level/normalise';
import { parseObject } from '../level/parseJson';
import { shapeOf, type Shape } from '../level/shape';
import { typosIn } from '../level/typos';
import { buildDirector, DirectorError, nameProblem, type Director } from './director';
import { DIRECTOR_FORMAT, directorSchema } from './schema';
import { upgraded } from './upgrade';

const MAX_DIRECTOR_BYTES = 1024 * 1024;
const GROUPS = ['inputs', 'params', 'state', 'steps', 'outputs'];

export interface DirectorFinding {
  readonly code: string;
  readonly message: string;
}

export interface ReadDirector {
  /** In the newest format. Null when the text holds no fields that this version can edit. */
  readonly document: JsonObject | null;
  /** Missing when there are `problems`. */
  readonly director?: Director;
  readonly problems: readonly Problem[];
  /** Fields that may be misspelt. */
  readonly warnings: readonly DirectorFinding[];
}

/** The one door for director files. */
export function readDirector(text: string): ReadDirector {
  if (text.length > MAX_DIRECTOR_BYTES)
    return refuse('The file is over 1 MB, the most that a director may take.');
  const parsed = parseObject(text);
  return parsed.problem === undefined ? checkDirector(parsed.value) : refuse(parsed.problem);
}

/** The same door for fields that are already parsed. */
export function checkDirector(fields: JsonObject): ReadDirector {
  const shape = shapeOf(directorSchema);
  const document = respelt(upgraded(fields));
  const newer = newerFormatProblem(document, DIRECTOR_FORMAT);
  if (newer !== undefined) return refuse(newer);
  const warnings = [...typosIn(document, shape, [])].map(({ code, message }) => ({ code, message }));
  const { data, error } = directorSchema.safeParse(document);
  const problems = [...(error ? describeIssues(document, error.issues) : []), ...badNames(document)];
  return { document, warnings, ...(data && problems.length === 0 ? buildDirector(data) : { problems }) };
}

/** Tolerant reading alone: no field is added or moved. */
export function respelt(fields: JsonObject): JsonObject {
  const shape = shapeOf(directorSchema);
  return withPercentagesRead(normalise(fields, shape), shape) as JsonObject;
}

/** For a document that should be sound. Throws a `DirectorError` if it is not. */
export function directorOf(document: JsonObject): Director {
  const { director, problems } = checkDirector(document);
  if (!director) throw new DirectorError(problems.map(({ message }) => message).join('\n'));
  return director;
}

/** The document with params changed, whether they are written as numbers or as sliders. */
export function withParams(document: JsonObject, values: Params): JsonObject {
  return Object.entries(values).reduce((edited, [name, value]) => {
    const path = ['params', name];
    return withValue(edited, isObject(valueAt(edited, path)) ? [...path, 'value'] : path, value);
  }, document);
}

function refuse(message: string): ReadDirector {
  return { document: null, problems: [{ path: [], message }], warnings: [] };
}

/** Any of a director's numbers may be a share, so "30%" is read wherever only a number fits. */
function withPercentagesRead(value: Json | undefined, shape: Shape): Json | undefined {
  if (typeof value === 'string' && shape.allows('number') && !shape.allows('string')) {
    return readNumber(value, true) ?? value;
  }
  if (isList(value)) return value.map((item) => withPercentagesRead(item, shape.item)!);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withPercentagesRead(item, shape.field(key))]),
  );
}

/** The entries of a group, be it a list or not, each with its place in the document. */
export function entriesIn(document: JsonObject, group: string): { name: string; path: JsonPath }[] {
  const entries = document[group];
  if (isObject(entries)) return Object.keys(entries).map((name) => ({ name, path: [group, name] }));
  return (isList(entries) ? entries : []).map((entry, i) => {
    const name = valueAt(entry, ['name']);
    return { name: typeof name === 'string' ? name : '', path: [group, i] };
  });
}

function badNames(document: JsonObject): Problem[] {
  return GROUPS.flatMap((group) => {
    const seen = new Set<string>();
    return entriesIn(document, group).flatMap(({ name, path }) => {
      const problem = seen.has(name) ? `"${name}" is there twice; rename one of them.` : nameProblem(name);
      seen.add(name);
      return problem ? { path, message: `In "${group}", ${problem}` } : [];
    });
  });
}
