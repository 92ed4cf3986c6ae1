import { clamp } from '../../base/numbers';
import { Rng } from '../../base/rng';
import type { Cell } from '../../core/finding';
import {
  LIMITS,
  distanceToWin,
  gridOf,
  inputsOf,
  keyOf,
  playerCellOf,
  restart,
  start,
  step,
  workDone,
  type Finding,
  type Input,
  type Outcome,
  type Program,
  type Random as Chance,
  type State,
} from '../../puzzlescript';
import type { Level, Random } from '../public';
import type { Fields, Rules } from '../rules';
import type { Happening } from '../screen';
import { budgetFor } from './budget';
import { keysOf } from './describe';
import { Lettering, type Layers } from './lettering';

/** Of a longer chain of `again`, the rest is passed over. */
const MOST_STEPS_SHOWN = 300;
/** A state holds only what differs from its map, and shares the rest. */
const STATE_BYTES = 200;
const SEEDS = 2 ** 32;

/** What came of a move or a start, and if chance had a part in it, from which seed. */
interface Memo<Cause> {
  readonly cause: Cause;
  readonly seed?: number;
  readonly state: State;
}

/** A move draws one number at most, and only if a rule has a choice to make: bots plan no further than that. */
function withChance<Cause>(
  cause: Cause,
  random: Random,
  known: Memo<Cause> | undefined,
  play: (chance: Chance) => State,
): Memo<Cause> {
  let seed: number | undefined;
  if (known && known.cause === cause) {
    if (known.seed === undefined) return known;
    seed = random();
    if (seed === known.seed) return known;
  }
  let rng: Rng | undefined;
  const state = play((ways) => (ways === 1 ? 0 : (rng ??= new Rng((seed ??= random()) * SEEDS)).float()));
  return { cause, seed, state };
}

export interface Listeners {
  /** Called after each move that was worked out. */
  readonly onMove?: () => void;
  /** Hears of each rule that had to be stopped, and of all the work that such moves have cost since the last start. */
  readonly onUnsettled?: (rule: Finding, ranAway: boolean, wasted: number) => void;
}

/** A compiled game, as the functions of a game file. */
export function scriptRules(file: string, program: Program, { onMove, onUnsettled }: Listeners = {}): Rules {
  const lettering = new Lettering(program);
  const inputs = inputsOf(program);
  const starts = new WeakMap<State['stage'], Readonly<{ distance: number; checkpoint: string }>>();
  const maps = new WeakMap<Level<Fields>, string>();
  // Play asks for each position by all the moves from the start. With these, only the last is worked out.
  let begun: Memo<string> | undefined;
  const played = new WeakMap<State, Memo<Input>>();
  const last: { stage?: State['stage']; work: number } = { work: 0 };
  let wasted = 0;

  const stateOf = ({ state, unsettled, ranAway }: Outcome): State => {
    onMove?.();
    const work = workDone(state);
    if (ranAway) wasted += state.stage === last.stage ? work - last.work : LIMITS.workOfRunaway;
    last.stage = state.stage;
    last.work = work;
    if (unsettled) onUnsettled?.(unsettled, ranAway, wasted);
    return state;
  };
  const begin = (level: Level<Fields>, random: Random): State => {
    wasted = 0;
    if (!maps.has(level)) maps.set(level, JSON.stringify(level.layers));
    begun = withChance(maps.get(level)!, random, begun, (chance) =>
      stateOf(start(program, lettering.gridOf(level), { random: chance })),
    );
    const { state } = begun;
    if (!starts.has(state.stage))
      starts.set(state.stage, { checkpoint: state.checkpoint, distance: distanceToWin(state) });
    return state;
  };
  const anyStart = (level: Level<Fields>): State => begin(level, () => 0);
  const pictureOf = (state: State): { layers: Layers; follow?: Cell } => {
    const player = playerCellOf(state);
    return { layers: lettering.layersOf(gridOf(state)), follow: player ? [player.x, player.y] : undefined };
  };

  const rules = {
    ...{ file, keys: keysOf(program), stateBytes: STATE_BYTES },
    start: begin,
    moves: () => inputs,
    outcome: ({ won }: State) => (won ? 'won' : 'playing'),
    key: keyOf,
    draw: pictureOf,
    heuristic: (state: State) => -distanceToWin(state),
    budget: (level: Level<Fields>) => budgetFor(program, anyStart(level)),
    hasCheckpoint: ({ stage, checkpoint }: State) => checkpoint !== starts.get(stage)!.checkpoint,

    progress(state: State): number {
      const { distance } = starts.get(state.stage)!;
      return distance === 0 ? 0 : clamp(1 - distanceToWin(state) / distance, 0, 1);
    },

    apply(state: State, input: Input, _level: Level<Fields>, random: Random): State {
      const known = played.get(state);
      if (!program.usesChance) return known?.cause === input ? known.state : stateOf(step(state, input));
      return withChance(input, random, known, (chance) => stateOf(step(state, input, { random: chance })))
        .state;
    },

    tell(
      state: State,
      input: Input | undefined,
      _level: Level<Fields>,
      random: Random,
      told: Happening[],
    ): State {
      const steps: State[] = [];
      const memo = withChance(input!, random, undefined, (chance) => {
        const options = { random: chance, onFrame: (frame: State) => void steps.push(frame) };
        const outcome = input ? step(state, input, options) : restart(state, options);
        for (const { layers, follow = null } of steps.slice(0, -1).slice(0, MOST_STEPS_SHOWN).map(pictureOf))
          told.push({ layers, follow });
        told.push(...outcome.messages.map((message) => ({ message })));
        return stateOf(outcome);
      });
      played.set(state, memo);
      return memo.state;
    },

    findings(level: Level<Fields>) {
      if (playerCellOf(anyStart(level))) return [];
      const [title, message] = ['The level has no player', 'No cell holds a Player when the level starts.'];
      return [
        { code: 'no-player', severity: 'warning', title, message, why: 'The keys have nothing to move.' },
      ];
    },
  };
  return rules as Rules;
}
