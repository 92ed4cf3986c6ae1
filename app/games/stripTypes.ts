import { Script } from 'node:vm';
import { messageOf } from '../../shared/base/text';
import { GameFault, SCRIPT_NAME } from '../../shared/userGames/gameFile';

/** A game file as a JavaScript module, with every line in its place and no comments. Nothing in it is run. */
export async function stripTypes(file: string, text: string): Promise<string> {
  // Most runs have no game file, and need not load a transpiler.
  const { transform } = await import('sucrase');
  const fault = (line: number | string | undefined, cause: string): GameFault =>
    new GameFault(`${file}${line ? `, line ${line}` : ''}: ${cause.replace(/\.? ?(\(\d+:\d+\))?$/, '')}.`);
  let code: string;
  let script: string;
  try {
    code = transform(text, { transforms: ['typescript'], disableESTransforms: true }).code;
    script = transform(code, { transforms: ['imports'], disableESTransforms: true }).code;
  } catch (error) {
    throw fault((error as { loc?: { line: number } }).loc?.line, messageOf(error));
  }
  try {
    // Sucrase lets some errors pass, such as a name declared twice, and an import would report those with no line.
    new Script(`(async (exports, require) => {${script}\n})`, { filename: SCRIPT_NAME });
  } catch (error) {
    throw fault(/^.*:(\d+)$/m.exec((error as Error).stack ?? '')?.[1], messageOf(error));
  }
  return withoutComments(code).catch((error: unknown) => {
    throw fault((error as { loc?: { line: number } }).loc?.line, messageOf(error));
  });
}

/** The code goes into playtest files, where anyone can read it. */
async function withoutComments(code: string): Promise<string> {
  const { parse } = await import('acorn');
  let [bare, from] = ['', 0];
  const onComment = (_isBlock: boolean, text: string, start: number, end: number): void => {
    bare += code.slice(from, start) + (text.replace(/./g, '') || ' ');
    from = end;
  };
  parse(code, { ecmaVersion: 'latest', sourceType: 'module', onComment });
  return bare + code.slice(from);
}

/** Where Node can import the code from, with no file written. */
export function moduleUrl(code: string): string {
  return `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`;
}
