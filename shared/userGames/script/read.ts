import { compile, type Finding, type Program } from '../../puzzlescript';
import type { Script } from '../gameFile';

const MISTAKES_TOLD = 3;
/** How a game looks and what it says, which no move can feel. */
const UNFELT = new Set(['line', 'message', 'typed', 'colours', 'sprite']);

export interface ReadScript {
  readonly script: Omit<Script, 'mark'>;
  readonly program: Program | null;
  /** Not those among the maps: the levels are in their own files, and the rules may have moved on without these. */
  readonly mistakes: readonly Finding[];
  readonly warnings: readonly Finding[];
}

export function readScript(text: string): ReadScript {
  const { program, mistakes, warnings } = compile(text);
  const first = program?.levels.at(0);
  const line = first === undefined ? Infinity : first.kind === 'map' ? first.rows[0].line : first.line;
  const rules = linesOf(text)
    .slice(0, line - 1)
    .join('');
  return {
    script: { rules, levels: text.slice(rules.length) },
    program,
    mistakes: mistakes.filter((mistake) => mistake.line < line),
    warnings: warnings.filter((warning) => warning.line < line),
  };
}

/** Each with its line end. */
export function linesOf(text: string): string[] {
  return text.split(/(?<=\n|\r(?!\n))/);
}

/** Such as "line 12: …", to follow a file's name. */
export function describeMistakes(mistakes: readonly Finding[]): string {
  const told = mistakes
    .slice(0, MISTAKES_TOLD)
    .map(({ line, cause }, i) => `${i ? 'Line' : 'line'} ${line}: ${cause}`);
  return [
    ...told,
    ...(mistakes.length > told.length ? [`(And ${mistakes.length - told.length} more.)`] : []),
  ].join(' ');
}

/** The same for two games exactly when they play alike. */
export function meaningOf(program: Program): string {
  const { prelude, objects, background, player, groups, lateGroups, winConditions } = program;
  const { runRulesOnLevelStart, requirePlayerMovement, noAction, realtimeInterval } = prelude;
  const switches = [runRulesOnLevelStart, requirePlayerMovement, noAction, realtimeInterval !== undefined];
  return JSON.stringify(
    [switches, objects, background, player, groups, lateGroups, winConditions],
    (key, value: unknown) => (UNFELT.has(key) ? undefined : value),
  );
}
