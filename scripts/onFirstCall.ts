import type { Plugin } from 'vite';

const PREFIX = '\0on-first-call:';

/**
 * Each of these libraries is one function, and spends 15 ms or more on its tables as it loads. Every worker and
 * command would pay that, and few call them.
 */
const SLOW_TO_LOAD = /^(@stdlib\/stats-[\w-]+|string-width)$/;

/** Has such a library set itself up when its function is first called. Its importers need not know. */
export function onFirstCall(): Plugin {
  return {
    name: 'on-first-call',
    enforce: 'pre',
    resolveId: {
      filter: { id: SLOW_TO_LOAD },
      async handler(name, importer) {
        if (importer?.includes('node_modules')) return null;
        const library = await this.resolve(name, importer);
        return library && `${PREFIX}${library.id}.js`;
      },
    },
    load: {
      filter: { id: new RegExp(`^${PREFIX}`) },
      // The bundler runs a module that is `require`d only when that line is reached.
      handler: (id) => `
        let call;
        export default (...args) => {
          if (!call) {
            const library = require(${JSON.stringify(id.slice(PREFIX.length, -'.js'.length))});
            call = library.default ?? library;
          }
          return call(...args);
        };`,
    },
  };
}
