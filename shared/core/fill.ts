import type { Place } from './finding';
import type { Plan } from './game';
import type { JsonObject } from '../base/json';
import type { Rng } from '../base/rng';

/** How a game fills in what a designer has drawn. The search over its drafts is the same for every game. */
export interface Fill<Level = unknown, Draft = unknown> {
  /** Steps with no gain after which the search starts afresh. More suits drafts that are many and quick to judge. */
  readonly patience: number;
  /** The errors that only a change to the drawing can mend. With one of them there is no search. */
  readonly drawingErrors?: readonly string[];
  /** A draft that changes something `frozen` is dropped, so heeding it only saves time. */
  drafts(document: JsonObject, level: Level, plan: Plan, frozen: Place): Drafts<Draft>;
}

/** The ways to fill one drawing. A draft is small, immutable, plain data: only the parts that vary. */
export interface Drafts<Draft = unknown> {
  /** As near to the level as it stands as a draft can be. */
  readonly first: Draft;
  /** A fresh start. */
  draw(rng: Rng): Draft;
  /** A draft one step away. `excess` is the last bot result minus the target: above 0 it was too easy, 0 unknown. */
  vary(draft: Draft, rng: Rng, excess: number): Draft;
  /** The whole level. Fields that Levelwright does not know are kept. */
  document(draft: Draft): JsonObject;
  /** An instruction to the designer, with no full stop. */
  describe(draft: Draft): string;
  /** Without it, every draft goes to the game's `check`, and the search can only count findings. */
  assess?(draft: Draft): Assessment;
}

/** Both are costs, on a scale where a warning is 0.5, an error 1, and a miss of the target by its tolerance about 0.25. */
interface Assessment {
  /** 0 if the draft may have no finding. Otherwise the higher, the further it is from that. */
  readonly flaws: number;
  /** What a designer would dislike though no rule forbids it. */
  readonly blemish: number;
}
