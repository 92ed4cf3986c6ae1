import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { expect, it } from 'vitest';
import { ROOT, folderWith } from '../app/cli/harness';

const TYPED = `
declare const loose: any, list: number[], text: string, later: () => Promise<void>;
declare function each(call: () => void, count?: number): void;
enum Side { Left }
class Box { open() { return this; } }
export type Twice = number | number;
export type Needless = unknown | string;
export const kept: number = loose;
export const apart = new Box().open;
export async function idle() { return loose; }
export async function faults(side: Side) {
  await 1;
  delete list[0];
  later();
  for (const at in list) each(later, loose);
  new Function('code');
  loose(loose.field, text as string, side === 0, -text, 1n + 1, \`\${{}}\`, Promise.reject(1));
  throw 'text';
}`;

const COMPONENTS = `
import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
let shown = 0;
export function Nested() { const Inner = () => <i />; return <Inner />; }
export function Memo() { return <i>{useMemo(async () => 1, [])}</i>; }
export function Narrow({ a }) { const b = useCallback(() => a.b, [a?.b]); return <i onClick={b} />; }
export function Changes(props) { props.a = 1; return <i />; }
export function Global() { shown = 1; return <i />; }
export function Ref() { return <i>{useRef(0).current}</i>; }
export function Effect() { const [a, set] = useState(0); useEffect(() => { set(1); }, []); return <i>{a}</i>; }
export function Tries() { try { return <Ref />; } catch { return null; } }
export function Impure() { return <i>{Math.random()}</i>; }
export function Sets() { const [a, set] = useState(0); set(1); return <i>{a}</i>; }
export function Evaluates() { return <i>{eval('1')}</i>; }`;

it('has no rule of oxlint that cannot fail', () => {
  const config = readFileSync(join(ROOT, '.oxlintrc.json'), 'utf8');
  const { path: root } = folderWith({
    'tsconfig.json': {
      compilerOptions: { strict: true, target: 'es2023', lib: ['es2023'], jsx: 'preserve' },
    },
    'typed.ts': TYPED,
    'components.tsx': COMPONENTS,
  });
  const program = join(ROOT, 'node_modules/oxlint/bin/oxlint');
  const { status, stdout } = spawnSync(
    process.execPath,
    [program, '--format=json', '--config=.oxlintrc.json', root],
    {
      cwd: ROOT,
      encoding: 'utf8',
    },
  );
  const found = JSON.parse(stdout).diagnostics.map(({ code }) => code.replace(/\((.*)\)/, '/$1'));
  expect(Object.keys(parse(config).rules).filter((rule) => !found.includes(rule))).toEqual([]);
  expect(status).toBe(1);
});
