import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { escape } from 'es-toolkit';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import type { Plugin } from 'vite';

/** Keeps a heading's id apart from the editor's own. */
export const ANCHOR_PREFIX = 'manual-';

/** Every page, picture and sample, by its path from the project's folder. */
export function manualFiles(root: string): string[] {
  const docs = readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' })
    .map((name) => `docs/${name.replaceAll('\\', '/')}`)
    .filter((file) => statSync(join(root, file)).isFile());
  return ['README.md', 'CHANGELOG.md', ...docs.sort()];
}

/** Where a link on `page` leads. Null for an address on the web. */
export function destination(page: string, href: string): { file: string; anchor: string } | null {
  if (URL.canParse(href)) return null;
  const [path, anchor = ''] = decodeURI(href).split('#');
  return { file: path === '' ? page : posix.join(posix.dirname(page), path), anchor };
}

/** A page as Help shows it. Help works offline, so only what is in the manual is a link. */
export function renderPage(root: string, page: string, files: readonly string[]): string {
  const markdown = new Marked(gfmHeadingId({ prefix: ANCHOR_PREFIX }), {
    renderer: {
      link({ href, text, tokens }) {
        const to = destination(page, href);
        const words = this.parser.parseInline(tokens);
        if (!to) return text === href ? words : `${words} (${escape(href)})`;
        if (!files.includes(to.file)) return words;
        const anchor = to.anchor && ` data-anchor="${ANCHOR_PREFIX}${escape(to.anchor)}"`;
        return `<a href="manual/${escape(to.file)}"${anchor} data-file="${escape(to.file)}">${words}</a>`;
      },
      image({ href, text }) {
        const { file } = destination(page, href)!;
        // With its size known, a picture that loads late does not push the reader's place away.
        const header = readFileSync(join(root, file));
        const size = `width="${header.readUInt32BE(16)}" height="${header.readUInt32BE(20)}"`;
        return `<img src="manual/${escape(file)}" alt="${escape(text)}" ${size}>`;
      },
    },
  });
  return markdown.parse(readFileSync(join(root, page), 'utf8'), { async: false });
}

/** Puts the manual beside the editor's page, with `.html` after each page's name. Help fetches one page at a time. */
export function manual(root: string): Plugin {
  return {
    name: 'manual',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle() {
      const files = manualFiles(root);
      for (const file of files) {
        const isPage = file.endsWith('.md');
        this.emitFile({
          type: 'asset',
          fileName: `manual/${file}${isPage ? '.html' : ''}`,
          source: isPage ? renderPage(root, file, files) : readFileSync(join(root, file)),
        });
      }
    },
  };
}
