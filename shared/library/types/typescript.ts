import { ROLES } from '../../core/game';
import {
  TYPES_FOLDER,
  TYPES_HEADER,
  levelClassName,
  literal,
  oneLine,
  type GameModel,
  type Language,
  type Member,
  type ValueType,
} from './model';

const SIMPLE = { int: 'number', long: 'number', double: 'number', bool: 'boolean', any: 'unknown' };

export const typescript: Language = {
  title: 'TypeScript',
  indexPath: `${TYPES_FOLDER}/levels.ts`,
  gamePath: (id) => `${TYPES_FOLDER}/${id}.level.ts`,
  index,
  game,
};

function game({ title, id, level, parts }: GameModel): string {
  return [
    TYPES_HEADER,
    'import type { Heading } from "./levels.js";',
    '',
    ...comment(`A level of ${title}.`),
    `export interface ${level.name} extends Heading {`,
    `  game: ${literal(id)};`,
    ...level.members.flatMap(field),
    '}',
    ...parts.flatMap(({ name, members }) => [
      '',
      `export interface ${name} {`,
      ...members.flatMap(field),
      '}',
    ]),
    '',
  ].join('\n');
}

function field({ key, type, isAlwaysThere, description = '' }: Member): string[] {
  const name = /^[a-z_]\w*$/i.test(key) ? key : literal(key);
  return [...comment(description), `${name}${isAlwaysThere ? '' : '?'}: ${spelt(type)};`].map(
    (line) => `  ${line}`,
  );
}

function spelt(type: ValueType): string {
  if (type.kind === 'list') return `Array<${spelt(type.of)}>`;
  if (type.kind === 'class') return type.name;
  if (type.kind === 'string') return [...new Set(type.words)].map(literal).join(' | ') || 'string';
  return SIMPLE[type.kind];
}

function comment(text: string): string[] {
  const safe = oneLine(text).replaceAll('*/', '*\\/').replaceAll('@', '\\@');
  return safe === '' ? [] : [`/** ${safe} */`];
}

function index(ids: readonly string[]): string {
  const names = ids.map(levelClassName);
  const imports = ids.map((id, i) => `import type { ${names[i]} } from ${literal(`./${id}.level.js`)};\n`);
  return `${TYPES_HEADER}
${imports.join('')}
export type { ${names.join(', ')} };

/** Its \`game\` tells which. */
export type Level = ${names.join(' | ') || 'Heading'};

export type Role = ${ROLES.map(literal).join(' | ')};

/** What the levels of every game have. */
export interface Heading {
  format: number;
  game: string;
  name?: string;
  role?: Role;
  target?: number;
}

/** index.json, which lists the levels in the order of play. */
export interface Index {
  format: number;
  generator: string;
  levels: Entry[];
}

export interface Entry {
  /** From the folder of index.json. */
  file: string;
  game: string;
  name: string;
  role: Role;
  /** Null, like the chapter, for a level that is in no campaign. */
  campaign: string | null;
  chapter: string | null;
}

export function readIndex(json: string): Index {
  return JSON.parse(json) as Index;
}

/** Given a game, it throws if the level is of another. */
export function readLevel<Game extends Level["game"]>(json: string, game?: Game): Level & { game: Game } {
  const level = JSON.parse(json) as Level & { game: Game };
  if (game !== undefined && level.game !== game) throw new Error(\`It is not a level of \${game}.\`);
  return level;
}

/** Every level, in order. The function is given a path from the export's folder. */
export async function readAll(readText: (path: string) => string | Promise<string>): Promise<Level[]> {
  const { levels } = readIndex(await readText("index.json"));
  return Promise.all(levels.map(async ({ file }) => readLevel(await readText(file))));
}
`;
}
