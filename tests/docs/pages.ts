import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Marked, type Token, type Tokens } from 'marked';

/** In the order of reading, which is the order in which their commands work. */
export const WALKS = ['first-level', 'your-game', 'tuning', 'testing', 'shipping'].map(
  (name) => `docs/guide/${name}.md`,
);

export function tokensOf(page: string) {
  const [markdown, tokens] = [new Marked(), [] as Token[]];
  void markdown.walkTokens(markdown.lexer(readFileSync(page, 'utf8')), (token) => void tokens.push(token));
  return tokens;
}

export const blocksOf = (page: string, language: string) =>
  tokensOf(page)
    .filter((token): token is Tokens.Code => token.type === 'code' && token.lang === language)
    .map(({ text }) => text);

/** Pastes the second walk's lines into the game's file, where it says to. */
export function addMoveLimit(workspace: string) {
  const file = join(workspace, 'games/crates.ts');
  const [lines] = blocksOf('docs/guide/your-game.md', 'ts');
  writeFileSync(file, readFileSync(file, 'utf8').replace("title: 'Crates',", `$&\n${lines}`));
}
