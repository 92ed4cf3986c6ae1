import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type EnvironmentOptions } from 'vite';
import { manual } from './scripts/manual.ts';
import { onFirstCall } from './scripts/onFirstCall.ts';
import { quickStart } from './scripts/quickStart.ts';
import { sourceHash } from './scripts/sourceHash.ts';
import { inlined, writeStudyTemplate } from './scripts/studyTemplate.ts';

const at = (path: string): string => resolve(import.meta.dirname, path);
// A second output folder lets you build while an editor or a test run is using the first.
const dist = at(process.env.LEVELWRIGHT_DIST ?? 'dist');
const license = { fileName: 'licenses.md' };
// Vite would turn top-level constants into variables, which V8 cannot fold into the bots' inner loops.
const keepConstants = { topLevelVar: false };
// Safari runs a worker's own script again if a later chunk imports from it.
const apartFromEntry = {
  groups: [{ name: 'start', tags: ['$initial' as const], test: /(?<![.]worker[.]ts)$/ }],
};
const node: EnvironmentOptions = {
  consumer: 'server',
  resolve: { noExternal: true, external: ['electron'] },
};

export default defineConfig({
  root: 'renderer',
  // Relative addresses let the page live under any prefix: the launch token, or the desktop scheme.
  base: './',
  plugins: [react(), onFirstCall(), quickStart(), manual(import.meta.dirname)],
  define: { SOURCE_HASH: JSON.stringify(sourceHash(import.meta.dirname)) },
  // @stdlib looks for generators with `eval`, which the page's security policy reports as a violation.
  resolve: { alias: { '@stdlib/assert-has-generator-support': at('scripts/has-generators.cjs') } },
  worker: {
    format: 'es',
    plugins: () => [onFirstCall()],
    rolldownOptions: { output: { ...keepConstants, codeSplitting: apartFromEntry } },
  },
  builder: {
    async buildApp(builder) {
      for (const name of ['client', 'node', 'preload']) await builder.build(builder.environments[name]);
      await writeStudyTemplate(builder, resolve(dist, 'renderer'));
    },
  },
  environments: {
    tester: inlined(at('renderer/pages/tester/main.tsx'), {}),
    testerRules: inlined(at('renderer/pages/tester/rules.worker.ts'), keepConstants),
    client: {
      build: {
        outDir: resolve(dist, 'renderer'),
        emptyOutDir: true,
        license,
        // The security policy allows no inline fonts, and the page loads from disk, so size is no concern.
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 2000,
        rolldownOptions: { input: [at('renderer/index.html'), at('renderer/welcome.html')] },
      },
    },
    node: {
      ...node,
      build: {
        outDir: resolve(dist, 'node'),
        copyPublicDir: false,
        emptyOutDir: true,
        license,
        target: 'node20',
        rolldownOptions: {
          input: {
            cli: at('app/cli.ts'),
            worker: at('app/worker.ts'),
            exportWorker: at('app/exportWorker.ts'),
            sqlWorker: at('app/sqlWorker.ts'),
            main: at('electron/main.ts'),
          },
          // The rehearsal of `quickStart` is most of this short build, by design.
          checks: { bundlerTimings: false },
          output: { ...keepConstants, chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
    preload: {
      ...node,
      build: {
        outDir: resolve(dist, 'preload'),
        copyPublicDir: false,
        emptyOutDir: true,
        rolldownOptions: {
          input: at('electron/preload.ts'),
          output: { format: 'cjs', entryFileNames: 'preload.cjs' },
        },
      },
    },
  },
});
