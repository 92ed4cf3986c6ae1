import { realpath, stat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { AnyNode, Program } from 'acorn';
import { listWords } from '../../shared/base/text';
import { GAMES_FOLDER, GameFault, SCRIPT_NAME, isGameCode, type Part } from '../../shared/userGames/gameFile';
import { isInside, locateInside } from '../disk/paths';
import { readSnapshot } from '../disk/snapshot';
import { MATH_RUNTIME, runsInRealTime, withExactPowers } from './exactMath';
import { exportNames, nameOf } from './exportNames';
import { LOOP_RUNTIME, withLoopChecks } from './loopChecks';
import { stripTypes } from './stripTypes';
import { nodesOf } from './syntax';

interface Module {
  readonly file: string;
  readonly text: string;
  /** JavaScript, with every line in its place. */
  readonly code: string;
  readonly tree: Program;
  /** For each path as it is written, the file's place among the game's modules. */
  readonly imports: Map<string, number>;
}

export async function readCode(root: string, file: string): Promise<string> {
  const snapshot = await readSnapshot(await locateInside(root, file));
  if (!snapshot || 'problem' in snapshot)
    throw new GameFault(`${file}: ${snapshot?.problem ?? 'It is gone.'}`);
  // Git may check the file out with other line ends.
  return snapshot.text.replace(/\r\n?/g, '\n');
}

/** A game's file, and then all that it imports. Nothing is run. */
export async function readModules(root: string, entry: string): Promise<Module[]> {
  const { parse } = await import('acorn');
  const files = [entry];
  const modules: Module[] = [];
  for (const file of files) {
    const text = await readCode(root, file);
    const code = await stripTypes(file, text);
    const tree = parse(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true });
    const imports = new Map<string, number>();
    for (const node of nodesOf(tree)) {
      const fault = (cause: string): GameFault =>
        new GameFault(`${file}, line ${node.loc!.start.line}: ${cause}.`);
      if (importsLate(node)) throw fault("Import at the top of the file, as in import { a } from './other'");
      if (node.type === 'ImportExpression' || !('source' in node) || !node.source) continue;
      const written = String(node.source.value);
      const found = await resolve(root, file, written, fault);
      if (!files.includes(found)) files.push(found);
      imports.set(written, files.indexOf(found));
    }
    modules.push({ file, text, code, tree, imports });
  }
  for (const module of modules) checkImportedNames(module, modules);
  return modules;
}

/** Bundled, a misspelt name would be undefined, and fail far from its cause or not at all. */
function checkImportedNames({ file, tree, imports }: Module, modules: readonly Module[]): void {
  for (const node of tree.body) {
    if (node.type !== 'ImportDeclaration') continue;
    const from = modules[imports.get(String(node.source.value))!];
    const names = [...new Set(allExports(from, modules))];
    for (const one of node.specifiers) {
      if (one.type === 'ImportNamespaceSpecifier') continue;
      const name = one.type === 'ImportSpecifier' ? nameOf(one.imported) : 'default';
      if (names.includes(name)) continue;
      const offered =
        listWords(
          names.map((other) => `"${other}"`),
          'and',
        ) || 'nothing';
      throw new GameFault(
        `${file}, line ${one.loc!.start.line}: ${from.file} does not export "${name}"; it exports ${offered}.`,
      );
    }
  }
}

function allExports(module: Module, modules: readonly Module[]): string[] {
  const passedOn = new Set([module]);
  for (const { tree, imports } of passedOn) {
    for (const node of tree.body) {
      if (node.type === 'ExportAllDeclaration' && !node.exported)
        passedOn.add(modules[imports.get(String(node.source.value))!]);
    }
  }
  return [...passedOn].flatMap((one) =>
    exportNames(one.tree).filter((name) => one === module || name !== 'default'),
  );
}

function importsLate(node: AnyNode): boolean {
  if (node.type !== 'CallExpression') return node.type === 'ImportExpression';
  const { callee, arguments: given } = node;
  return callee.type === 'Identifier' && callee.name === 'require' && given.at(0)?.type === 'Literal';
}

/** As TypeScript does, it takes a path with no ending, and `.js` for `.ts`. */
async function resolve(
  root: string,
  from: string,
  written: string,
  fault: (cause: string) => GameFault,
): Promise<string> {
  const path = posix.join(posix.dirname(from), written).replace(/\/$/, '');
  const outside = (): GameFault =>
    fault(
      `"${written}" cannot be imported. A game may import types, and files of the games folder, as './name'`,
    );
  if (!/^\.\.?(\/|$)/.test(written) || written.includes('\\') || !`${path}/`.startsWith(`${GAMES_FOLDER}/`))
    throw outside();
  const endings = ['.ts', '.js', '.mts', '.mjs', '/index.ts', '/index.js'];
  const tried = [path, path.replace(/\.(m?)js$/, '.$1ts'), ...endings.map((ending) => path + ending)];
  for (const file of tried.filter(isGameCode)) {
    if (!(await stat(join(root, file)).catch(() => null))?.isFile()) continue;
    if (!isInside(await realpath(join(root, GAMES_FOLDER)), await realpath(join(root, file))))
      throw outside();
    return file;
  }
  throw fault(`There is no TypeScript or JavaScript file "${written}" to import`);
}

/** One module for a worker, a thread or the testers' file. `parts` tell which file each of its lines is from. */
export async function bundle(modules: readonly Module[]): Promise<{ code: string; parts: Part[] }> {
  const { transform } = await import('sucrase');
  const { parse } = await import('acorn');
  const isExact = modules.some(({ tree }) => runsInRealTime(tree));
  const bodies = modules.map((module) => {
    const code = isExact ? withExactPowers(module.code, module.tree) : module.code;
    const tree =
      code === module.code ? module.tree : parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
    const options = { transforms: ['imports' as const], disableESTransforms: true };
    return `async (exports, require) => {${transform(withLoopChecks(code, tree), options).code}\n},`;
  });
  const imports = JSON.stringify(modules.map((module) => [...module.imports]));
  // Files that import each other get exports that are filled in later, as in any module.
  const code = `const $lwModules = [${bodies.join('\n')}];${LOOP_RUNTIME}${isExact ? MATH_RUNTIME : ''}
const $lwExports = [];
async function $lwLoad(index) {
  if ($lwExports[index]) return;
  const exports = ($lwExports[index] = Object.defineProperty({}, '__esModule', { value: true }));
  const imports = new Map(${imports}[index]);
  for (const other of imports.values()) await $lwLoad(other);
  await $lwModules[index](exports, (path) => $lwExports[imports.get(path)]);
}
await $lwLoad(0);
export default $lwExports[0].default;
//# sourceURL=${SCRIPT_NAME}
`;
  return { code, parts: modules.map(({ file }, i) => ({ file, lines: bodies[i].split('\n').length })) };
}

/**
 * Which of the files at the top of `games` only serve others. It goes by their text, since they may be broken or
 * not trusted.
 */
export async function findHelpers(root: string, files: readonly string[]): Promise<string[]> {
  const texts = await Promise.all(files.map((file) => readCode(root, file).catch(() => '')));
  const stemOf = (path: string): string => posix.basename(path).replace(/\.m?[jt]s$/, '');
  const imported = new Set(
    texts.flatMap((text) =>
      [...text.matchAll(/\b(?:from|import)\s*['"]\.\/([^'"/]+)['"]/g)].map(([, path]) => stemOf(path)),
    ),
  );
  return files.filter((file, i) => {
    const has = (pattern: RegExp): boolean => pattern.test(texts[i]);
    if (has(/(^|[;}])[ \t]*export\s*(default|\{[^}]*\bdefault)\b/m))
      return imported.has(stemOf(file)) && !has(/\btitle\b/);
    return imported.has(stemOf(file)) || (has(/^[ \t]*export\b/m) && !has(/\bsatisfies (Grid|Action)Game\b/));
  });
}
