// Checks the import directions, and that generic code names no game. Usage: node scripts/check-imports.js [ROOT]
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix, sep } from 'node:path';
import ts from 'typescript';
import { ROOT, fail } from './run.js';

/** What each folder may import, besides itself. */
const TOP_FOLDERS = { electron: ['app', 'shared'], app: ['shared'], renderer: ['shared'], shared: [] };
const SHARED_FOLDERS = {
  core: [],
  api: ['core', 'userGames'],
  level: ['core'],
  stats: ['core'],
  directors: ['core', 'level'],
  games: ['core', 'stats'],
  userGames: ['core', 'level', 'stats'],
  analysis: ['core', 'level', 'stats', 'api', 'directors'],
  lab: ['core', 'level', 'stats', 'api', 'directors', 'analysis'],
  playtests: ['core', 'level', 'stats', 'directors', 'userGames', 'analysis', 'lab'],
};

const root = process.argv[2] ?? ROOT;
const gameIds = entriesOf('shared/games')
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);
const files = Object.keys(TOP_FOLDERS).flatMap(sourcesUnder);
const problems = files.flatMap(problemsIn);
if (gameIds.length === 0)
  problems.push(`There is no game under ${join(root, 'shared', 'games').replaceAll(sep, '/')}.`);
if (problems.length > 0) fail(problems.join('\n'));
console.log(`The imports of ${files.length} files are in order.`);

function entriesOf(folder) {
  return existsSync(join(root, folder)) ? readdirSync(join(root, folder), { withFileTypes: true }) : [];
}

function sourcesUnder(folder) {
  return entriesOf(folder).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return sourcesUnder(path);
    return /\.[cm]?[jt]sx?$/.test(path) ? [path] : [];
  });
}

function problemsIn(file) {
  const source = ts.createSourceFile(
    file,
    readFileSync(join(root, file), 'utf8'),
    ts.ScriptTarget.Latest,
    true,
  );
  const found = [];
  const visit = (node) => {
    const problem = isSpecifier(node) ? importProblem(file, node.text) : namingProblem(file, node);
    if (problem)
      found.push(`${file}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}: ${problem}`);
    ts.forEachChild(node, visit);
  };
  visit(source);
  return found;
}

/** The path in an import, a re-export, `import()` as a value or a type, or a worker's `new URL`. */
function isSpecifier(node) {
  if (!ts.isStringLiteralLike(node)) return false;
  const { parent } = node;
  return (
    parent.moduleSpecifier === node ||
    ts.isImportTypeNode(parent.parent) ||
    (ts.isCallExpression(parent) && ['import', 'require'].includes(parent.expression.getText())) ||
    (ts.isNewExpression(parent) && parent.arguments?.[1]?.getText() === 'import.meta.url')
  );
}

function importProblem(file, specifier) {
  const [top, folder] = file.split('/');
  if (!specifier.startsWith('.')) {
    if (isBuiltin(specifier) && (top === 'shared' || top === 'renderer'))
      return `${top}/ may not use Node's ${specifier}.`;
    return /^electron(\/|$)/.test(specifier) && top !== 'electron'
      ? 'Only electron/ may import electron.'
      : null;
  }
  const target = posix.join(posix.dirname(file), specifier);
  const [targetTop, targetFolder] = target.split('/');
  if (target === 'package.json' && top !== 'shared') return null;
  if (targetTop !== top && !TOP_FOLDERS[top].includes(targetTop)) return `${top}/ may not import ${target}.`;
  if (top === 'shared' && targetFolder !== folder && !SHARED_FOLDERS[folder]?.includes(targetFolder)) {
    return `shared/${folder}/ may not import ${target}.`;
  }
  if (gameOf(file) && isRegistry(target))
    return 'A game may not import a registry, which holds the other games.';
  if (gameOf(target) && gameOf(target) !== gameOf(file) && !isRegistry(file)) {
    return `Only the registries and the game's own folders may import ${target}.`;
  }
  return null;
}

/** An id may be an ordinary word, so only a whole string, a path segment or an object's key counts. */
function namingProblem(file, node) {
  const isKey = ts.isIdentifier(node) && ts.isPropertyAssignment(node.parent) && node.parent.name === node;
  if (isRegistry(file) || !(isKey || ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)))
    return null;
  const id = gameIds.find((one) => one !== gameOf(file) && node.text.split('/').includes(one));
  return id ? `Only a game's own code and the registries may name "${id}".` : null;
}

function gameOf(path) {
  const [top, folder, name, ...rest] = path.split('/');
  const inGames = (top === 'shared' || top === 'renderer') && folder === 'games';
  return inGames && (rest.length > 0 || gameIds.includes(name)) ? name : undefined;
}

function isRegistry(path) {
  return /^(shared|renderer)\/games\/(registry|playRegistry)(\.tsx?)?$/.test(path);
}
