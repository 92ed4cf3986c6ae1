import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { expect, it } from 'vitest';
import { CLI } from '../app/cli/harness';

// A rehearsal that fails would only make every command slower.
it('leaves each script of the build a compiled form that this Node accepts', () => {
  const folder = dirname(CLI);
  const scripts = readdirSync(folder).filter((name) => name.endsWith('.script.js'));
  expect(new Set(scripts.map((name) => name.split('-')[0]))).toEqual(new Set(['check', 'parsers']));
  for (const name of scripts) {
    const cachedData = readFileSync(join(folder, `${name}.${process.version}-${process.arch}`));
    const script = new Script(readFileSync(join(folder, name), 'utf8'), { cachedData });
    expect(script.cachedDataRejected, name).toBe(false);
  }
});
