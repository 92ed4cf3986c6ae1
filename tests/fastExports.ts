import type { Plugin } from 'vitest/config';

/**
 * Vitest turns each use of an import into a call of a getter on a hash table, which makes the bots' inner loops many
 * times slower than in the build. Once a module has run, plain values replace its getters. Serving as a prototype
 * then makes V8 lay the table out as an ordinary object.
 */
const SETTLE = `
;((exports) => {
  for (const [name, value] of Object.entries(exports))
    if (value !== undefined) Object.defineProperty(exports, name, { value, writable: true });
  const heir = Object.create(exports);
  for (let i = 0; i < 20; i++) heir.absent;
})(__vite_ssr_exports__);`;

export const fastExports: Plugin = {
  name: 'fast-exports',
  enforce: 'post',
  transform(code, id) {
    const isHot = /\/(shared|tests\/reference)\/.*\.ts$/.test(id) && !id.endsWith('.test.ts');
    // An exported variable may change later, so it needs its getter.
    return isHot && !/^export let /m.test(code) ? { code: code + SETTLE, map: null } : null;
  },
};
