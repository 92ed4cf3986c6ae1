import { finish, type Job } from '../base/job';
import { sameJson, type JsonObject } from '../base/json';
import { clamp } from '../base/numbers';
import { mapValues } from '../base/records';
import type { Rng } from '../base/rng';
import { EMPTY, type GridSpec } from '../core/grid';
import { gatherLayers, spreadLayers } from '../core/legend';
import { isOnGrid, withObjects, type PlacedObject } from '../core/objects';
import type { Move } from '../core/sim';
import { STACKS } from '../core/stacks';
import type { Glance, Keeps, Variation, Variations } from '../core/variation';
import { Anatomy } from './anatomy';
import type { Description } from './description';
import { GameFault } from './gameFile';
import { gridOf, type GridLevel } from './level';
import { Mutations } from './mutations';
import { sortOf } from './pieces';
import { NO_WAY, OUTSIDE, explore, type PositionGraph } from './positionGraph';
import { publicLevel, type Rules } from './rules';
import { sceneOf, type Scene } from './scene';
import { GridSim } from './sim';
import { search } from './solver';
import { withSim } from './twinPlay';

/** All that the climbs from one level share. */
interface Source {
  readonly game: Description;
  readonly rules: Rules;
  readonly grid: GridSpec | undefined;
  readonly document: JsonObject;
  readonly level: GridLevel;
  readonly keeps: Keeps | undefined;
  readonly anatomy: Anatomy;
  /** Every move can be taken back by another, so any position of a level is a level too. */
  readonly isReversible: boolean;
  readonly positions: number;
  readonly mostPositions: number;
  /** The sorts of piece of which the level's own win moves or changes every one. So must a draft's. */
  readonly busy: ReadonlySet<string>;
  /** The moves that the level allows beyond its shortest win. */
  readonly slack: number;
}

type Solved = Omit<Glance<GridLevel>, 'blemish'>;

const COSTS = { refused: 2, unwon: 1, idle: 0.5, warning: 0.5 };
/** Drafts are searched only so far, since many small ones teach more than one large one. */
const LEAST_POSITIONS = 2500;
/** After each draft that was too large, so that a game whose levels are all large is still served. */
const POSITIONS_GROWTH = 1.03;
const SAMPLED_POSITIONS = 400;
const STAGINGS_TRIED = 40;
const MUTATIONS_TRIED = 60;
const LONGEST_SCATTER = 4;

/** The generator's changes for a user's game. They come from its description and from playing its rules. */
export function gridVariations(
  game: Description,
  rules: Rules,
  document: JsonObject,
  level: GridLevel,
  keeps: Keeps | undefined,
): Variations {
  const anatomy = new Anatomy(game, rules, level);
  const ask = <Answer>(question: (sim: GridSim) => Job<Answer>): Answer | undefined =>
    game.chance ? undefined : withSim(game, rules, level, (sim) => finish(question(sim)));
  const solved = ask((sim) => search(sim));
  const sample = game.stacks ? undefined : ask((sim) => explore(sim, { budget: SAMPLED_POSITIONS }));
  const limit = game.moveLimit === undefined ? 0 : (level.fields[game.moveLimit] as number);
  const idle = solved?.line ? idleSorts({ game, rules, anatomy }, level, solved.line) : undefined;
  const source: Source = {
    ...{ game, rules, document, level, keeps, anatomy },
    grid: gridOf(game),
    isReversible: sample !== undefined && isReversible(sample),
    positions: Math.max(LEAST_POSITIONS, solved?.line ? solved.states : 0),
    mostPositions: withSim(game, rules, level, (sim) => sim.budget) ?? game.solverBudget,
    busy: new Set(
      idle &&
        anatomy
          .piecesOf(level)
          .map(sortOf)
          .filter((sort) => !idle.has(sort)),
    ),
    slack: Math.max(0, limit - (solved?.line?.length ?? limit)),
  };
  const mutations = new Mutations(game, anatomy, level);
  return (rng, wanted) => new GridVariation(source, mutations, rng, wanted !== undefined);
}

/** The sorts that have a piece which looks the same all through a win, as a crate that is walled in on its goal does. */
function idleSorts(
  { game, rules, anatomy }: Pick<Source, 'game' | 'rules' | 'anatomy'>,
  level: GridLevel,
  line: readonly Move[],
): Set<string> {
  const sim = new GridSim({ ...game, moveLimit: undefined }, rules, level);
  const scene = (): Scene => sceneOf(game, rules, sim.state, sim.level, level.objects);
  const objectIn = ({ objects }: Scene, id: string): PlacedObject | undefined =>
    objects.find((one) => one.id === id);
  const first = scene();
  let idle = anatomy.piecesOf(level);
  for (const move of line) {
    sim.play(move);
    const now = scene();
    idle = idle.filter(({ layer, cells, object }) =>
      layer === null
        ? sameJson(objectIn(first, object!.id), objectIn(now, object!.id))
        : cells.every(([x, y]) => now.layers[layer][y][x] === first.layers[layer][y][x]),
    );
  }
  return new Set(idle.map(sortOf));
}

function isReversible(graph: PositionGraph): boolean {
  const after = (position: number): Int32Array =>
    graph.targets.subarray(graph.firstEdge[position], graph.firstEdge[position + 1]);
  const canReturn = (from: number, to: number): boolean =>
    to === OUTSIDE || graph.toWin[to] === 0 || after(to).includes(from);
  return graph.size > 1 && graph.depth.every((_, from) => after(from).every((to) => canReturn(from, to)));
}

class GridVariation implements Variation<GridLevel> {
  readonly first: GridLevel;
  readonly scatters = 6;
  readonly patience = 120;
  private positions: number;

  /** With `fitsLimit`, a level's move limit follows its shortest win. */
  constructor(
    private readonly source: Source,
    private readonly mutations: Mutations,
    private readonly rng: Rng,
    private readonly fitsLimit: boolean,
  ) {
    this.first = source.level;
    this.positions = source.positions;
  }

  scatter(draft: GridLevel, excess: number): GridLevel {
    let level = draft;
    for (let left = 1 + this.rng.int(LONGEST_SCATTER); left > 0; left--) level = this.vary(level, excess);
    return level;
  }

  vary(draft: GridLevel, excess: number): GridLevel {
    const { budget, moveLimit } = this.source.game;
    const turned = this.fitsLimit ? undefined : (budget ?? moveLimit);
    for (let tried = 0; tried < MUTATIONS_TRIED; tried++) {
      const changed = this.mutations.any(draft, this.rng, excess, turned);
      if (changed && this.isAllowed(changed)) return changed;
    }
    return draft;
  }

  *glance(draft: GridLevel, wanted: number | undefined): Job<Glance<GridLevel>> {
    const { game, rules, isReversible } = this.source;
    const refused = { draft, flaws: COSTS.refused, blemish: 0, shortest: null };
    try {
      const findings = rules.findings?.(publicLevel(game, draft)) ?? [];
      if (findings.some(({ severity }) => severity === 'error')) return refused;
      const blemish = COSTS.warning * findings.length;
      if (game.chance) return { draft, flaws: 0, blemish, shortest: null };
      const solving = isReversible && wanted !== undefined ? this.restage(draft, wanted) : this.solve(draft);
      return { ...this.withLimit(yield* solving), blemish };
    } catch (error) {
      // Rules may trip on a level that no designer would draw.
      if (error instanceof GameFault) return refused;
      throw error;
    }
  }

  document({ layers, objects, stacks, fields, lists }: GridLevel): JsonObject {
    const { game, grid, document, level } = this.source;
    const before: JsonObject = { ...level.layers, ...level.fields, ...level.lists, [STACKS]: level.stacks };
    const changes = Object.entries({ ...layers, ...fields, ...lists, [STACKS]: stacks }).filter(
      ([key, value]) => !sameJson(value, before[key]),
    );
    const changed = gatherLayers(grid, { ...spreadLayers(grid, document), ...Object.fromEntries(changes) });
    return game.objects ? withObjects(game.objects, changed, objects) : changed;
  }

  private isAllowed(draft: GridLevel): boolean {
    return this.source.keeps?.(this.document(draft)) ?? true;
  }

  private get budget(): number {
    return Math.min(this.source.mostPositions, Math.round(this.positions));
  }

  private *solve(draft: GridLevel): Job<Solved> {
    const { game, rules, busy } = this.source;
    const sim = new GridSim(game, rules, draft);
    const { line, atLeast } = yield* search(sim, Infinity, this.budget);
    if (line?.length === atLeast && atLeast > 0) {
      const hasIdle =
        busy.size > 0 && [...idleSorts(this.source, draft, line)].some((sort) => busy.has(sort));
      return { draft, flaws: hasIdle ? COSTS.idle : 0, shortest: atLeast };
    }
    if (atLeast > 0 && atLeast < Infinity) this.positions *= POSITIONS_GROWTH;
    return { draft, flaws: COSTS.unwon, shortest: null };
  }

  /** Of all the positions that play can reach, starts the level from the one whose win is nearest `wanted` in length. */
  private *restage(draft: GridLevel, wanted: number): Job<Solved> {
    const { game, rules } = this.source;
    const sim = new GridSim(game, rules, draft);
    const states = new Map<number, unknown>();
    const graph = yield* explore(sim, {
      budget: this.budget,
      onPosition: (position, state) => states.set(position, state),
    });
    const isKnown = (position: number): boolean =>
      graph.toWin[position] !== NO_WAY && graph.isExact(position);
    const missAt = (position: number): number =>
      isKnown(position) ? Math.abs(graph.toWin[position] - wanted) : Infinity;
    const better = [...states.keys()].filter((position) => missAt(position) < missAt(0));
    better.sort((a, b) => missAt(a) - missAt(b));
    // Frozen pieces rule many out, so the tries are spread over the whole list.
    const stride = Math.ceil(better.length / STAGINGS_TRIED);
    for (let i = 0; i < better.length; i += stride) {
      const staged = this.staged(draft, sim, states.get(better[i]), graph.moveCount(better[i]));
      if (staged) return { draft: staged, flaws: 0, shortest: graph.toWin[better[i]] };
    }
    if (isKnown(0) && graph.toWin[0] > 0) return { draft, flaws: 0, shortest: graph.toWin[0] };
    if (!graph.isComplete) this.positions *= POSITIONS_GROWTH;
    return { draft, flaws: COSTS.unwon, shortest: null };
  }

  /** The level that the game draws for a state, if a designer could paint it and it has that state's moves. */
  private staged(draft: GridLevel, sim: GridSim, state: unknown, moves: number): GridLevel | undefined {
    const { game, rules, anatomy } = this.source;
    const [before, { layers: drawn, objects }] = [sim.state, state].map((one) =>
      sceneOf(game, rules, one, sim.level, draft.objects),
    );
    // A picture may have marks that are no part of the level, so only what play has changed is taken from it.
    const letterAt = (layer: string, x: number, y: number): string => {
      const letter = drawn[layer][y][x];
      if (letter === before.layers[layer][y][x] || anatomy.isWall([x, y])) return draft.layers[layer][y][x];
      return letter !== EMPTY && game.layers[layer].palette[letter].paint ? letter : EMPTY;
    };
    const layers = mapValues(drawn, (rows, layer) =>
      rows.map((row, y) => [...row].map((_, x) => letterAt(layer, x, y)).join('')),
    );
    const staged = { ...draft, layers, objects };
    const isPlaceable =
      objects.every((one) => game.objects![one.type].paint && isOnGrid(one, draft.width, draft.height)) &&
      anatomy.piecesOf(staged).length === anatomy.piecesOf(draft).length;
    if (!isPlaceable || !this.isAllowed(staged)) return undefined;
    return withSim(game, rules, staged, ({ legal }) => legal.length) === moves ? staged : undefined;
  }

  private withLimit(solved: Solved): Solved {
    const { game, slack } = this.source;
    const { draft, shortest } = solved;
    if (game.moveLimit === undefined || shortest === null) return solved;
    const { min, max } = game.fields[game.moveLimit];
    const before = draft.fields[game.moveLimit] as number;
    const limit = clamp(this.fitsLimit ? shortest + slack : Math.max(shortest, before), min!, max!);
    const fitted = { ...draft, fields: { ...draft.fields, [game.moveLimit]: limit } };
    const [kept, allowed] = this.isAllowed(fitted) ? [fitted, limit] : [draft, before];
    return { draft: kept, shortest, flaws: shortest <= allowed ? solved.flaws : COSTS.unwon };
  }
}
