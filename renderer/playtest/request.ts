import type { Move } from '../../shared/core/sim';

/** What the playtest shows when it opens. */
export type PlayRequest =
  | { readonly mode: 'play' }
  /** Steps through given moves. With `finish`, the solver completes them to a win where it can. */
  | {
      readonly mode: 'line';
      readonly title: string;
      readonly moves: readonly Move[];
      readonly finish?: boolean;
    }
  /** Steps through a run of the profile with this index. */
  | { readonly mode: 'bot'; readonly profile: number };
