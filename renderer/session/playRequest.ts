import type { Attempt } from '../../shared/core/replay';
import type { Move } from '../../shared/core/sim';
import type { Subject } from './workers/subject';

/** What the playtest shows when it opens. */
export type PlayRequest =
  /** With `from`, play begins after those moves. */
  | { readonly mode: 'play'; readonly from?: readonly Move[] }
  /** Steps through given moves. With `finish`, the solver completes them to a win where it can. */
  | {
      readonly mode: 'line';
      readonly title: string;
      readonly moves: readonly Move[];
      readonly finish?: boolean;
    }
  /** Steps through a recorded attempt, on the level as it was then played. */
  | {
      readonly mode: 'attempt';
      readonly title: string;
      readonly name: string;
      readonly subject: Subject;
      readonly attempt: Attempt;
    }
  /** Steps through a run of the profile with this index. */
  | { readonly mode: 'bot'; readonly profile: number };
