import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { parse, tokTypes, type AnyNode, type Token } from 'acorn';
import { normalizePath, type Plugin, type Rolldown } from 'vite';

/**
 * Compiling takes half of a short command's time, and Node 20 keeps compiled code for scripts only. So the code
 * that most commands and threads need is built as scripts, each beside V8's compiled form of it. Another version of
 * Node does without that, and only starts more slowly.
 */

const ROOT = resolve(import.meta.dirname, '..');
const at = (path: string): string => normalizePath(resolve(ROOT, path));
const ENTRY = at('app/cli.ts');

/** A chunk holds what its files import, if no earlier one does. So each loads as one file, and not as dozens. */
const CHUNKS = {
  start: [ENTRY],
  check: [at('app/cli/program.ts'), at('app/cli/check/check.ts')],
};
const PARSERS = /node_modules[\\/](sucrase|acorn)[\\/]/;
const AS_SCRIPTS = ['check', 'parsers'];

/** What it runs is what gets compiled. */
const REHEARSAL = [
  'check',
  'levels/collapse/garden-gate.json',
  'levels/balance/bird-feeder.json',
  'levels/mosaic/acorn.json',
  'levels/blocks/first-lines.json',
  '--trust',
  '--jobs=1',
];

export function quickStart(): Plugin {
  return {
    name: 'quick-start',
    applyToEnvironment: ({ name }) => name === 'node',
    outputOptions: (options) => ({
      ...options,
      codeSplitting: { groups: groups() },
      comments: false,
      // One letter outside ASCII makes a whole file slower to read. Names and lines stay, for stack traces.
      minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
    }),
    generateBundle(_options, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk' || chunk.isDynamicEntry || !AS_SCRIPTS.includes(chunk.name)) continue;
        const fileName = chunk.fileName.replace(/js$/, 'script.js');
        const { script, module } = asScript(chunk.code, fileName);
        this.emitFile({ type: 'asset', fileName, source: script });
        chunk.code = module;
      }
    },
    writeBundle({ dir }) {
      const keeping = ['--require', join(import.meta.dirname, 'keepCompiled.cjs')];
      spawnSync(process.execPath, [...keeping, join(dir!, 'cli.js'), ...REHEARSAL], {
        cwd: ROOT,
        env: { ...process.env, LEVELWRIGHT_ANSWERS: 'off' },
        timeout: 60_000,
      });
    },
  };
}

function groups(): Rolldown.CodeSplittingGroup[] {
  const imported = Object.entries(CHUNKS).map(([name, files]): Rolldown.CodeSplittingGroup => {
    let reached: Set<string> | undefined;
    return {
      debugName: name,
      name(id, context) {
        if (!reached) {
          reached = new Set(files);
          for (const one of reached)
            context.getModuleInfo(one)?.importedIds.forEach((next) => reached!.add(next));
        }
        return id !== ENTRY && reached.has(id) ? name : null;
      },
    };
  });
  return [...imported, { name: 'parsers', test: PARSERS }];
}

/** A chunk as a function from its imports to its exports, and the module that calls it in the chunk's place. */
function asScript(code: string, fileName: string): { script: string; module: string } {
  const keywords: number[] = [];
  const onToken = ({ type, start }: Token): void => void (type === tokTypes._import && keywords.push(start));
  const tree = parse(code, { ecmaVersion: 'latest', sourceType: 'module', onToken });
  const text = ({ start, end }: AnyNode): string => code.slice(start, end);
  const imports = tree.body.filter((node) => node.type === 'ImportDeclaration');
  const exports = tree.body.filter((node) => node.type === 'ExportNamedDeclaration');
  const given = imports.flatMap(({ specifiers }) => specifiers.map(({ local }) => local.name));
  const offered = exports.flatMap(({ specifiers }) => specifiers.map(({ local }) => text(local)));
  const results = [...new Set(offered)].join(', ');

  const changing = tree.body
    .filter((node) => node.type === 'VariableDeclaration')
    .flatMap(({ kind, declarations }) => declarations.filter(({ init }) => kind === 'let' || !init))
    .find(({ id }) => offered.includes(text(id)));
  if (changing)
    throw new Error(`${fileName} exports "${text(changing.id)}", whose changes would not be seen.`);

  // `import(…)` and `import.meta` are left, and become uses of a parameter. The new name is as long as the old.
  let body = code;
  for (const start of keywords) body = `${body.slice(0, start)}$mport${body.slice(start + 'import'.length)}`;
  for (const { start, end } of [...imports, ...exports].sort((a, b) => b.start - a.start))
    body = body.slice(0, start) + body.slice(end);

  return {
    script: `(function ($mport, ${given.join(', ')}) { 'use strict';\n${body}\nreturn { ${results} };\n})`,
    module: `${imports.map(text).join('\n')}
const { ${results} } = (() => {
  const [fs, vm] = ['fs', 'vm'].map((name) => process.getBuiltinModule(name));
  const filename = import.meta.dirname + '/${fileName}';
  const compiled = filename + '.' + process.version + '-' + process.arch;
  const cachedData = fs.existsSync(compiled) ? fs.readFileSync(compiled) : undefined;
  return new vm.Script(fs.readFileSync(filename, 'utf8'), { filename, cachedData }).runInThisContext();
})()(Object.assign((address) => import(address), { meta: import.meta }), ${given.join(', ')});
${exports.map(text).join('\n')}\n`,
  };
}
