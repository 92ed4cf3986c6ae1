import { hasError, type Finding } from '../core/finding';
import type { Game } from '../core/game';
import { finish } from '../base/job';
import { mapValues } from '../base/records';
import type { Move } from '../core/sim';
import { capitalise } from '../base/text';
import { gridBots } from './bots';
import { check, faultFinding, headline, vet, type GridMetrics } from './check';
import { A_FUNCTION, REQUIRED_RULES, describeGame, type Description } from './description';
import { gridEdits } from './edits';
import { GameFault, describeThrow, type GameFile } from './gameFile';
import { directingOf, withKnobs } from './knobs';
import { LevelFormat, type GridLevel } from './level';
import { guardRules, type Definition, type Rules, type Watch } from './rules';
import { GridSim } from './sim';
import { search } from './solver';
import { gridTwins } from './twins';

export interface UserGame extends Game<GridLevel, GridSim, GridMetrics> {
  readonly source: GameFile;
  readonly description: Description;
}

export function isUserGame(game: Game): game is Game & Pick<UserGame, 'source' | 'description'> {
  return 'source' in game;
}

/**
 * A `Game` from a game file. Without `rules`, as on the page and in the handler, it can read, write and judge
 * levels, and whatever would play one throws.
 */
export function userGame(source: GameFile, loaded?: Rules): UserGame {
  const { id, file, version, problem } = source;
  const game = source.description ?? standIn(id);
  const format = new LevelFormat(game);
  const rules = (): Rules => {
    if (loaded) return loaded;
    throw new GameFault(problem ?? `The rules in ${file} run only in a worker.`);
  };
  const createSim = (level: GridLevel): GridSim => new GridSim(game, rules(), level);
  const budget = game.budget ?? game.moveLimit;
  return {
    ...{ id, version, source, createSim, headline },
    description: game,
    title: game.title,
    unavailable: source.description ? undefined : whyUnavailable(source),
    schema: format.schema,
    grid: format.grid,
    stacks: format.stacks,
    lists: Object.keys(game.lists),
    spellOut: format.spellOut,
    blank: format.blank,
    parse: format.parse,
    playFields: format.playFields,
    mechanics: format.mechanics,
    knobs: mapValues(game.knobs, ({ harder, description, ...knob }) => knob),
    applyKnobs: (level, knobs) => withKnobs(game, level, knobs),
    directing: directingOf(game),
    columns: game.chance ? CHANCE_COLUMNS : SOLVER_COLUMNS,
    check: (level) => check(game, rules, level),
    provesWin: ({ solvable }) => solvable === true,
    difficulty: ({ difficulty }) => difficulty,
    solve: game.chance ? undefined : (level, played) => solve(createSim(level), played),
    bots: gridBots(game, (level) => (loaded ? !hasError(vet(game, rules, level)) : problem === undefined)),
    twins: gridTwins(game, loaded),
    edits: (document, level) => gridEdits(game, document, level),
    budget:
      budget === undefined
        ? undefined
        : {
            field: budget,
            label: game.fields[budget].label,
            min: game.fields[budget].min!,
            max: game.fields[budget].max!,
          },
  };
}

/** For a worker: `load` imports the file's code. A file that cannot be run still gives a game, which says why. */
export async function runnableGame(
  source: GameFile,
  load: () => Promise<unknown>,
  watch?: Watch,
): Promise<UserGame> {
  if (!source.description || source.problem !== undefined) return userGame(source);
  try {
    const { default: definition } = (await load()) as { default: Definition };
    return userGame(source, guardRules(source.file, definition, watch));
  } catch (error) {
    return userGame({ ...source, problem: describeThrow(source.file, 'while loading', error) });
  }
}

const CHANCE_COLUMNS = [{ key: 'difficulty', label: 'Difficulty' }];
const SOLVER_COLUMNS = [
  { key: 'solvable', label: 'Solvable' },
  { key: 'shortest', label: 'Shortest' },
  { key: 'solutions', label: 'Solutions' },
  { key: 'states', label: 'Positions' },
  ...CHANCE_COLUMNS,
];

function solve(sim: GridSim, played: readonly Move[]): readonly Move[] | null | undefined {
  if (!played.every((move) => sim.play(move)) || sim.status === 'lost') return null;
  const movesLeft = sim.moveLimit - sim.played;
  const { line, atLeast } = finish(search(sim, movesLeft));
  return line ?? (atLeast === Infinity || atLeast > movesLeft ? null : undefined);
}

function whyUnavailable({ file, trusted, problem = '' }: GameFile): Finding {
  if (trusted) return { ...faultFinding(problem), code: 'unreadable' };
  return {
    code: 'skipped',
    severity: 'warning',
    title: 'The workspace is not trusted',
    message: `Its rules are code, in ${file}, and the workspace is not trusted.`,
    fix: 'If you trust whoever wrote that file, add --trust.',
  };
}

/** A game that has not been read is known only by its file's name. */
function standIn(id: string): Description {
  const described = describeGame({
    title: capitalise(id.replace(/[-_]/g, ' ')),
    layers: { rows: { label: 'Pieces', palette: { X: { label: 'Piece' } } } },
    ...Object.fromEntries(REQUIRED_RULES.map((name) => [name, A_FUNCTION])),
  });
  return (described as { description: Description }).description;
}
