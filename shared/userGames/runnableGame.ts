import { hasError } from '../core/finding';
import { finish } from '../base/job';
import type { Move } from '../core/sim';
import { playableActionGame } from './action/playable';
import { guardActionRules, type ActionDefinition } from './action/rules';
import { check, faultFinding, vet, type GridMetrics } from './check';
import { gridEdits } from './edits';
import { EXACT_MATH_NAME, describeThrow, type GameFile } from './gameFile';
import { type GridLevel } from './level';
import { UNKNOWN } from './metrics';
import { notation, trace } from './notation';
import { guardRules, type Definition, type Rules, type Watch } from './rules';
import type { LoadedScript } from './script/playable';
import { withSim } from './twinPlay';
import { GridSim } from './sim';
import { search } from './solver';
import type { FaultyGame, PlayableGame, LoadedGame } from '../core/playable';
import { heartbeat } from './timeLimit';
import { gridTwins } from './twins';
import { GridBot } from './bot';
import { SEARCH_DEPTH, heatsFatalMoves } from './bots';
import { fatalCells } from './puzzler/fatalMove';
import { Puzzler } from './puzzler/puzzler';
import { WIN_RATES, type Traits } from './puzzler/traits';
import { winRates } from './puzzler/winRates';
import { userGame, type UserGame } from './userGame';
import { gridVariations } from './variation';
import { gatherLayers, spreadLayers } from '../core/legend';

export type PlayableUserGame = UserGame & PlayableGame<GridLevel, GridSim, GridMetrics>;

interface GameModule {
  readonly default: Definition & ActionDefinition;
  /** Tells the checks in its loops where one call ends and the next begins. */
  readonly watchCalls?: (mark: Int32Array) => void;
}

/** For a worker: `load` imports the file's code. A file that cannot be run gives a game with no rules. */
export async function runnableGame(
  source: GameFile,
  load: () => Promise<unknown>,
  watch: Watch = { mark: new Int32Array(1), game: 0 },
): Promise<LoadedGame> {
  if (!source.description || source.problem !== undefined) return faultyGame(source);
  try {
    if (source.script) {
      const { loadScript } = await import('./script/playable');
      return playableScript(source, loadScript(source, heartbeat(watch.mark)));
    }
    if (source.description.action)
      Reflect.set(globalThis, EXACT_MATH_NAME, (await import('./action/exactMath')).EXACT_MATH);
    const { default: definition, watchCalls } = (await load()) as GameModule;
    watchCalls?.(watch.mark);
    return source.description.action
      ? playableActionGame(source, guardActionRules(source.file, definition, watch, source.parts))
      : playableUserGame(source, guardRules(source.file, definition, watch, source.parts));
  } catch (error) {
    return faultyGame({
      ...source,
      problem: describeThrow(source.file, 'while loading', error, source.parts),
    });
  }
}

export function playableUserGame(source: GameFile, rules: Rules): PlayableUserGame {
  const known = userGame(source);
  const game = known.description;
  const createSim = (level: GridLevel): GridSim =>
    new GridSim(game, rules, level, heatsFatalMoves(game) ? fatalCells : undefined);
  return {
    ...known,
    bots: { ...known.bots, canPlay: (level) => !hasError(vet(game, rules, level)) },
    check: (level, _plan, depth) => check(game, rules, level, depth),
    lineIn: ({ solvable, line }) => (solvable ? line : null),
    twins: gridTwins(game, rules),
    createSim,
    notation,
    trace: known.hasTraces ? trace : undefined,
    createBot: (_level, { depth, skill, patience }) =>
      skill === undefined ? new GridBot(depth) : new Puzzler({ skill, patience }, new GridBot(SEARCH_DEPTH)),
    queries: {
      [WIN_RATES]: (level, tried) =>
        hasError(vet(game, rules, level)) ? null : winRates(createSim(level), tried as readonly Traits[]),
    },
    solve: known.hasSolver ? (level, played, known) => solve(createSim(level), played, known) : undefined,
    *edits(document, level) {
      for (const edit of gridEdits(game, rules, spreadLayers(known.grid, document), level))
        yield { ...edit, document: gatherLayers(known.grid, edit.document) };
    },
    variations: (document, level, keeps) => gridVariations(game, rules, document, level, keeps),
  };
}

function playableScript(
  source: GameFile,
  { rules, waryRules, botRules, own, suitsBots }: LoadedScript,
): PlayableUserGame {
  const game = playableUserGame(source, rules);
  const wary = playableUserGame(source, waryRules);
  const forBots = playableUserGame(source, botRules);
  const canPlay = (level: GridLevel): boolean => suitsBots(level) && game.bots.canPlay!(level);
  return {
    ...{ ...game, ...own, twins: wary.twins },
    variations: (document, level, keeps) => wary.variations!(document, level, keeps),
    bots: { ...game.bots, canPlay },
    createBotSim: (level) => forBots.createSim(level),
    solve:
      game.solve &&
      ((level, played, known) =>
        withSim(game.description, waryRules, level, (sim) => solve(sim, played, known))),
  };
}

function faultyGame(source: GameFile): FaultyGame {
  const game = userGame(source);
  const distrust = { title: 'The workspace is not trusted', fix: 'Trust it again to see answers.' };
  const fault = game.unavailable ?? { ...faultFinding(source.problem!), ...(!source.trusted && distrust) };
  return { ...game, fault, faultMetrics: UNKNOWN };
}

function solve(
  sim: GridSim,
  played: readonly Move[],
  known?: readonly Move[],
): readonly Move[] | null | undefined {
  if (!played.every((move) => sim.play(move)) || sim.status === 'lost') return null;
  const rest = known && restOf(known, sim);
  if (rest) return rest;
  const movesLeft = sim.moveLimit - sim.played;
  const { line, atLeast } = finish(search(sim, movesLeft));
  return line ?? (atLeast === Infinity || atLeast > movesLeft ? null : undefined);
}

/** What is left of a winning line, if play has come to one of its positions by any way. */
function restOf(line: readonly Move[], sim: GridSim): readonly Move[] | undefined {
  const keyOf = ({ rules, state, level }: GridSim): string | number => rules.key(state, level);
  const [here, walker] = [keyOf(sim), sim.atStart()];
  while (keyOf(walker) !== here) if (!walker.play(line[walker.played])) return undefined;
  const rest = line.slice(walker.played);
  // States with one key may order their moves differently, and a detour may have used up the moves.
  walker.reset(0);
  const isLegal = [...sim.history, ...rest].every((move) => walker.play(move));
  return isLegal && walker.status === 'won' ? rest : undefined;
}
