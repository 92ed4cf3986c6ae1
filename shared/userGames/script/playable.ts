import { Rng } from '../../base/rng';
import type { Finding } from '../../core/finding';
import { LEGEND, MAP, legendOf } from '../../core/legend';
import type { Replayed } from '../../core/notation';
import type { PlayableGame } from '../../core/playable';
import {
  Playthrough,
  compile,
  gridOf,
  type Finding as Stopped,
  type Keypress,
  type Program,
} from '../../puzzlescript';
import { check, type GridMetrics } from '../check';
import { GameFault, type GameFile } from '../gameFile';
import { gridOf as gridSpecOf, type GridLevel } from '../level';
import type { Rules } from '../rules';
import type { GridSim } from '../sim';
import { Lettering } from './lettering';
import { describeMistakes } from './read';
import { scriptRules } from './rules';

const KEYS: readonly Keypress[] = ['up', 'down', 'left', 'right', 'action', 'tick', 'undo', 'restart'];

type Own = Pick<PlayableGame<GridLevel, GridSim, GridMetrics>, 'check' | 'keyPlay'>;

/** The rules of a PuzzleScript game, and what it does in its own way. */
export function loadScript(source: GameFile): { rules: Rules; own: Own } {
  const { file, description, script } = source;
  const { program, mistakes } = compile(script!.rules);
  if (!program) throw new GameFault(describeMistakes(mistakes));
  const own: Own = {
    *check(level, _plan, depth) {
      const stopped = new Map<number, Stopped>();
      const rules = scriptRules(
        file,
        program,
        (rule) => stopped.has(rule.line) || stopped.set(rule.line, rule),
      );
      const { metrics, findings } = yield* check(description!, rules, level, depth);
      const unsettled = [...stopped.values()].map((rule) => unsettledFinding(named(source, rule)));
      return { metrics, findings: [...unsettled, ...findings] };
    },
    keyPlay: {
      keys: KEYS,
      play: (level, keys, seed) => press(source, program, level, keys as Keypress[], seed),
    },
  };
  return { rules: scriptRules(file, program), own };
}

function named({ file }: GameFile, rule: Stopped): string {
  return `${file}, ${describeMistakes([rule])}`;
}

function unsettledFinding(message: string): Finding {
  return {
    ...{ code: 'never-settles', severity: 'warning', title: 'A rule never settles', message },
    why: 'Play goes on from where it was stopped, which may not be what you meant.',
    fix: 'Make the rule remove its own cause, so that it stops matching.',
  };
}

/** As a person plays in PuzzleScript, where any key may be pressed at any time. */
function press(
  source: GameFile,
  program: Program,
  level: GridLevel,
  keys: readonly Keypress[],
  seed: number,
): Replayed {
  const rng = new Rng(seed);
  const lettering = new Lettering(program);
  const play = new Playthrough(program, lettering.gridOf(level), () => rng.float());
  const stopped = [play.last.unsettled];
  let moves = 0;
  while (moves < keys.length && !play.state.won) stopped.push(play.press(keys[moves++]).unsettled);

  const { width, height, cells } = gridOf(play.state);
  const names = cells.map((cell) =>
    cell
      .map((object) => program.objects[object].name)
      .sort()
      .join(' '),
  );
  const map = legendOf(gridSpecOf(source.description!))!.write(
    {},
    { width, height, cells: cells.map((cell) => lettering.cellOf(cell)) },
  );
  return {
    moves,
    outcome: play.state.won ? 'won' : 'playing',
    grid: Array.from({ length: height }, (_, y) => names.slice(y * width, (y + 1) * width)),
    lines: [...(map[MAP] as string[]), '', ...(map[LEGEND] as string[])],
    warnings: [...new Set(stopped.flatMap((rule) => (rule ? named(source, rule) : [])))],
  };
}
