import type { JsonObject } from '../base/json';

/** What every director is compared with. They are not read from a workspace, so an edit cannot move the baseline. */
export const CONTROLS = {
  fixed: { outputs: [{ name: 'difficulty', value: '0.5' }] },
  random: {
    state: { difficulty: 0.5 },
    steps: [{ name: 'difficulty', value: 'clamp(difficulty + 0.1 * (2 * random() - 1), 0, 1)' }],
    outputs: [{ name: 'difficulty', value: 'difficulty' }],
  },
} satisfies Record<string, JsonObject>;
