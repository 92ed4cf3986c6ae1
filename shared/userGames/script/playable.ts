import { Rng } from '../../base/rng';
import { LEGEND, MAP, legendOf } from '../../core/legend';
import type { Replayed } from '../../core/notation';
import type { PlayableGame } from '../../core/playable';
import {
  Playthrough,
  compile,
  gridOf,
  withFixedDecoration,
  type Keypress,
  type Program,
} from '../../puzzlescript';
import type { GridMetrics } from '../check';
import { GameFault, type GameFile } from '../gameFile';
import { gridOf as gridSpecOf, type GridLevel } from '../level';
import type { Rules } from '../rules';
import type { GridSim } from '../sim';
import { MOST_WASTED } from './budget';
import { checkScript, firstRunaway, hasWayToWin, nameRule } from './check';
import { Lettering } from './lettering';
import { describeMistakes } from './read';
import { scriptRules } from './rules';

const KEYS: readonly Keypress[] = ['up', 'down', 'left', 'right', 'action', 'tick', 'undo', 'restart'];

type Own = Pick<PlayableGame<GridLevel, GridSim, GridMetrics>, 'check' | 'keyPlay'>;

export interface LoadedScript {
  readonly rules: Rules;
  /** For searches. They throw a `GameFault` at a move that runs away, where play goes on. */
  readonly waryRules: Rules;
  /** They throw only once such moves have held an attempt up for seconds. */
  readonly botRules: Rules;
  readonly own: Own;
  readonly suitsBots: (level: GridLevel) => boolean;
}

/** The rules of a PuzzleScript game, and what it does in its own way. `onMove` hears that work goes on. */
export function loadScript(source: GameFile, onMove?: () => void): LoadedScript {
  const { file, script } = source;
  const { program, mistakes } = compile(script!.rules);
  if (!program) throw new GameFault(describeMistakes(mistakes));
  const fixed = withFixedDecoration(program);
  const own: Own = {
    check: (level, _plan, depth) => checkScript(source, fixed, level, depth),
    keyPlay: {
      keys: KEYS,
      play: (level, keys, seed) => press(source, program, level, keys as Keypress[], seed),
    },
  };
  const stoppingPast = (allowed: number): Rules =>
    scriptRules(file, fixed, {
      onMove,
      onUnsettled(rule, ranAway, wasted) {
        if (ranAway && wasted > allowed) throw new GameFault(nameRule(source, rule));
      },
    });
  const canBeWon = hasWayToWin(fixed);
  return {
    rules: scriptRules(file, fixed, { onMove }),
    waryRules: stoppingPast(0),
    botRules: stoppingPast(MOST_WASTED),
    own,
    suitsBots: (level) => canBeWon && !firstRunaway(fixed, level),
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
    warnings: [...new Set(stopped.flatMap((rule) => (rule ? nameRule(source, rule) : [])))],
  };
}
