import { groupBy } from 'es-toolkit';
import { encodeLike } from '../../base/decode';
import type { JsonObject } from '../../base/json';
import { plural } from '../../base/text';
import { legendOf } from '../../core/legend';
import { compile, type Program } from '../../puzzlescript';
import { SCRIPT_EXTENSION } from '../../userGames/gameFile';
import { endingOf, gridOf, storyOf, type GridLevel } from '../../userGames/level';
import { ENDING, MESSAGES } from '../../userGames/screen';
import { LARGEST_MAP_SIDE, describeScript } from '../../userGames/script/describe';
import { Lettering } from '../../userGames/script/lettering';
import { describeMistakes } from '../../userGames/script/read';
import { isUserGame, type UserGame } from '../../userGames/userGame';
import { Refusal, type Codec, type OutLevel, type SourceLevel } from '../codec';
import { stemOf } from '../sourceFile';
import { rewriteLevels, type Wanted } from './rewrite';
import { MAX_LEVEL_BYTES } from '../../level/read';

const HEADINGS = [/^[\s=]*objects\b/im, /^[\s=]*(?:collisionlayers|legend|rules)\b/im];

export const puzzlescript: Codec = {
  id: 'puzzlescript',
  label: 'PuzzleScript',
  extensions: ['.txt', `.${SCRIPT_EXTENSION}`],
  recognises: (file) => HEADINGS.every((heading) => heading.test(file.text())),
  suits: (game) => isUserGame(game) && game.source.script !== undefined,

  read(file, notes) {
    if (file.bytes.length > MAX_LEVEL_BYTES)
      throw new Refusal('It is over 1 MB, the most that a game may take.');
    const { program, mistakes, warnings } = compile(file.text());
    if (!program || mistakes.length > 0) throw new Refusal(describeMistakes(mistakes));
    for (const [first, ...others] of Object.values(groupBy(warnings, ({ cause }) => cause))) {
      const more = others.length > 0 ? ` (And on ${plural(others.length, 'more line')}.)` : '';
      notes.warn(describeMistakes([first]) + more);
    }
    const name = stemOf(file.name);
    return {
      title: program.prelude.title?.trim() || undefined,
      levels: levelsOf(program, name),
      game: { name, extension: SCRIPT_EXTENSION, bytes: file.bytes },
    };
  },

  write({ game, levels }) {
    const { id, script, file, problem } = (game as UserGame).source;
    if (problem !== undefined) throw new Refusal(problem);
    const text = script!.rules + script!.levels;
    const program = compile(text).program!;
    const rewritten = rewriteLevels(text, program, entriesOf(game as UserGame, program, levels));
    if (rewritten === undefined)
      throw new Refusal(
        `The levels cannot be put into ${file}. Take the comments out of its LEVELS section.`,
      );
    return [{ path: `${id}.txt`, content: encodeLike(Uint8Array.from(script!.mark), rewritten) }];
  },
};

/** A message goes with the map after it. Those after the last map are the game's ending. */
function levelsOf(program: Program, name: string): SourceLevel[] {
  const legend = legendOf(gridOf(describeScript(program, name)))!;
  const lettering = new Lettering(program);
  const levels: JsonObject[] = [];
  let said: string[] = [];
  for (const entry of program.levels) {
    if (entry.kind === 'message') {
      said.push(entry.text);
      continue;
    }
    const { width, height, rows } = entry;
    if (Math.max(width, height) > LARGEST_MAP_SIDE)
      throw new Refusal(
        `line ${rows[0].line}: This map is ${width} by ${height}; a side can be ${LARGEST_MAP_SIDE} at most.`,
      );
    const cells = entry.cells.map((cell) => lettering.cellOf(cell));
    levels.push(legend.write(said.length > 0 ? { [MESSAGES]: said } : {}, { width, height, cells }));
    said = [];
  }
  return levels.map((fields, i) => ({
    title: `Level ${i + 1}`,
    fields: i === levels.length - 1 && said.length > 0 ? { ...fields, [ENDING]: said } : fields,
  }));
}

/** The ending comes last, whichever level holds it. If that level is gone, the game keeps the one that it had. */
function entriesOf(game: UserGame, program: Program, levels: readonly OutLevel[]): Wanted[] {
  const lettering = new Lettering(program);
  const messages = (lines: readonly string[]): Wanted[] =>
    lines.flatMap((line) => line.split(/[\r\n]+/)).map((text) => ({ kind: 'message', text: text.trim() }));
  const ending = levels.some(({ document }) => document[ENDING] !== undefined)
    ? messages(endingOf(levels))
    : program.levels.slice(program.levels.findLastIndex(({ kind }) => kind === 'map') + 1);
  const maps = levels.flatMap(({ document }): Wanted[] => [
    ...messages(storyOf(document)[MESSAGES]),
    { kind: 'map', ...lettering.gridOf(game.parse(document).level as GridLevel) },
  ]);
  return [...maps, ...ending];
}
