import type { Finding } from '../core/finding';
import type { SolverFigures, Game, Yardstick } from '../core/game';
import { mapValues } from '../base/records';
import { capitalise } from '../base/text';
import { ACTION_CAMPAIGN, actionBots } from './action/bots';
import { gridBots } from './bots';
import { faultFinding, headline, type GridMetrics } from './check';
import {
  A_FUNCTION,
  REQUIRED_RULES,
  describeGame,
  type ActionDescription,
  type Description,
} from './description';
import type { GameFile } from './gameFile';
import { directingOf, withKnobs } from './knobs';
import { LevelFormat, type GridLevel } from './level';
import { columnsOf } from './metrics';
import { USUAL_TRAITS, type Traits } from './puzzler/traits';
import { ENDING, MESSAGES } from './screen';
import type { GridSim } from './sim';
import { gridTwins } from './twins';

export interface UserGame extends Game<GridLevel, GridSim, GridMetrics> {
  readonly source: GameFile;
  readonly description: Description;
}

export function isUserGame(game: Game): game is Game & UserGame {
  return 'source' in game;
}

/** The fields of a level that hold its messages, in a game that has them. */
export function storyFields(game: Game): string[] {
  return isUserGame(game) && game.description.screen ? [MESSAGES, ENDING] : [];
}

/** Undefined for a game that the puzzler does not play. */
export function puzzlerOf(game: Game): Traits | undefined {
  if (!isUserGame(game) || game.description.chance) return undefined;
  return game.source.puzzler?.traits ?? USUAL_TRAITS;
}

/** A `Game` from a game file. It reads, writes and judges levels, and runs none of the file’s code. */
export function userGame(source: GameFile): UserGame {
  const { id, version, formerVersion, rulesVersions, problem } = source;
  const game = source.description ?? standIn(id);
  const format = new LevelFormat(game);
  const isSound = (): boolean => problem === undefined;
  const budget = game.budget ?? game.moveLimit;
  return {
    ...{ id, version, formerVersion, rulesVersions, source, headline },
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
    columns: columnsOf(game),
    provesWin: ({ solvable }) => solvable === true,
    difficulty: ({ difficulty }) => difficulty,
    hasSolver: !game.chance,
    hasDeepCheck: !game.chance,
    solverFigures: game.chance ? {} : SOLVER_FIGURES,
    bots: game.action
      ? actionBots(game as ActionDescription, isSound)
      : gridBots(game, isSound, source.puzzler?.traits),
    twins: gridTwins(game),
    yardstick: SHORTEST_WIN,
    hasEdits: true,
    hasTraces: !game.chance,
    budget:
      budget === undefined
        ? undefined
        : {
            field: budget,
            label: game.fields[budget].label,
            min: game.fields[budget].min!,
            max: game.fields[budget].max!,
          },
    ...(game.action && inRealTime(game.action)),
  };
}

function inRealTime({ ticksPerSecond }: ActionDescription['action']): Partial<UserGame> {
  return {
    realTime: { ticksPerSecond },
    headline: (metrics) => (metrics.openingMoves === null ? headline(metrics) : 'In real time: see the bots'),
    campaign: ACTION_CAMPAIGN,
    hasEdits: false,
  };
}

const SHORTEST_WIN: Yardstick<GridMetrics> = {
  label: 'Moves in the shortest win',
  bounds: ({ shortest, shortestAtLeast, shortestAtMost }) => [
    (shortest ?? shortestAtLeast)!,
    (shortest ?? shortestAtMost)!,
  ],
};

const SOLVER_FIGURES: SolverFigures<GridMetrics> = {
  shortest: ({ shortest }) => shortest,
  solutions: ({ solutions }) => solutions,
  unneeded: ({ marks }) => marks?.unneeded?.map(({ cells }) => cells) ?? null,
};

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
