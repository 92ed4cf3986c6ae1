import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { EnvironmentOptions, Rolldown, ViteBuilder } from 'vite';
import { BUNDLE_TAG, RULES_ELEMENT, TEMPLATE_FILE } from '../shared/studies/template.ts';

/** Nothing may be fetched or sent. `data:` scripts are a workspace's own games, which the worker imports. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' data:",
  'worker-src blob:',
  "style-src 'unsafe-inline'",
  'img-src data:',
  'font-src data:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const LICENSES = 'licenses.md';

/** Builds one classic script, with its styles and licences, in memory. */
export function inlined(input: string, output: Rolldown.OutputOptions): EnvironmentOptions {
  return {
    consumer: 'client',
    build: {
      write: false,
      copyPublicDir: false,
      cssCodeSplit: false,
      modulePreload: false,
      assetsInlineLimit: Infinity,
      chunkSizeWarningLimit: 1500,
      license: { fileName: LICENSES },
      // Testers' phones are older than designers' computers.
      cssTarget: ['chrome111', 'safari16.4', 'firefox114'],
      // Vite's helper for `import()` names `import.meta`, in a branch that is never taken here.
      rolldownOptions: {
        input,
        transform: { define: { 'import.meta': '{}' } },
        output: { ...output, format: 'iife' },
      },
    },
  };
}

/** Joins the `tester` and `testerRules` environments into the page that `levelwright playtest` fills. */
export async function writeStudyTemplate(builder: ViteBuilder, folder: string): Promise<void> {
  const page = await partsOf(builder, 'tester');
  const rules = await partsOf(builder, 'testerRules');
  const notices = new Set([page, rules].flatMap((parts) => parts(LICENSES).split(/^(?=## )/m)));
  await writeFile(
    join(folder, TEMPLATE_FILE),
    `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Playtest</title>
<link rel="icon" href="data:,">
<style>${page('.css')}</style>
</head>
<body>
<div id="root"><p style="margin:0;padding:24px;background:#fffaf0">This playtest has not started. If this is a preview, open the file in a web browser. If it is in one, the file may be incomplete: ask for it again.</p></div>
${BUNDLE_TAG}</script>
<script type="text/plain" id="${RULES_ELEMENT}">${asScript(rules('.js'))}</script>
<script>${asScript(page('.js'))}</script>
<script type="text/plain" id="licenses">${asScript(withEachTextOnce([...notices]))}</script>
</body>
</html>
`,
  );
}

/** Scores of small packages carry one long licence, which would take most of the room that a file has. */
function withEachTextOnce(notices: readonly string[]): string {
  const headings = new Map<string, string>();
  for (const notice of notices) {
    const [heading, ...lines] = notice.trim().split('\n');
    // What a package adds after the Apache terms is its own.
    for (const text of lines.join('\n').split(/(?<=END OF TERMS AND CONDITIONS)/))
      headings.set(text, `${headings.get(text) ?? ''}${heading}\n`);
  }
  return [...headings].map(([text, all]) => `${all}${text}\n\n`).join('');
}

async function partsOf(builder: ViteBuilder, name: string): Promise<(ending: string) => string> {
  const { output } = (await builder.build(builder.environments[name])) as Rolldown.RolldownOutput;
  return (ending) =>
    output
      .filter(({ fileName }) => fileName.endsWith(ending))
      .map((part) => (part.type === 'chunk' ? part.code : Buffer.from(part.source).toString()))
      .join('\n');
}

/** These two would end the element or change how it is read. In code they stand only inside strings. */
function asScript(code: string): string {
  return code.replace(/<(?=\/script|!--)/gi, '\\x3C');
}
