import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ANCHOR_PREFIX, destination, manualFiles, renderPage } from '../../scripts/manual';
import { tokensOf } from './pages';

const FILES = manualFiles('.');
const PAGES = FILES.filter((file) => file.endsWith('.md'));
const LINKS = PAGES.flatMap((page) =>
  tokensOf(page).flatMap((token) => {
    const to = (token.type === 'link' || token.type === 'image') && destination(page, token.href);
    return to ? [{ page, ...to }] : [];
  }),
);

test('every link and picture leads to a file', () => {
  expect(LINKS.filter(({ file }) => !existsSync(file))).toEqual([]);
});

test('every anchor is a heading of its page', () => {
  const html = new Map(PAGES.map((page) => [page, renderPage('.', page, FILES)]));
  const anchored = LINKS.filter(({ anchor }) => anchor !== '');
  expect(anchored).not.toEqual([]);
  expect(
    anchored.filter(({ file, anchor }) => !html.get(file)?.includes(` id="${ANCHOR_PREFIX}${anchor}"`)),
  ).toEqual([]);
});

test('every page, picture and sample is linked from another page', () => {
  const linked = new Set(LINKS.filter(({ page, file }) => page !== file).map(({ file }) => file));
  expect(FILES.filter((file) => !linked.has(file))).toEqual([]);
});
