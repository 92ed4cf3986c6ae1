import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { JsonObject } from '../../shared/base/json';
import { ROOT } from '../app/fixtures';

export function textsIn(folder: string, ending = '.json') {
  return readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(ending) && name !== 'campaign.json')
    .sort()
    .map((name) => readFileSync(join(ROOT, folder, name), 'utf8'));
}

export const documentsIn = (folder: string): JsonObject[] => textsIn(folder).map((text) => JSON.parse(text));

const chapters = (...levels: string[]) =>
  levels.map((level, i) => ({ name: `Part ${i + 1}`, levels: [`${level}.json`] }));

/** Short campaigns over the sample levels, with every setting spelled out. */
export const CAMPAIGNS: Record<string, JsonObject> = {
  balance: {
    format: 1,
    game: 'balance',
    name: 'Tour',
    chapters: chapters('first-light', 'tipping-point'),
    population: { shares: { novice: 0.6, casual: 0.4 }, patience: { min: 2, max: 4 } },
    economy: { firstClear: 20, undos: 3, undoFrom: 1, undoPrice: 25 },
  },
  mosaic: {
    format: 1,
    game: 'mosaic',
    name: 'Tour',
    chapters: chapters('sun', 'tulip'),
    population: { shares: { variable: 0.5, random: 0.5 }, patience: { min: 1, max: 2 } },
    economy: { win: 10, continueMoves: 5, continuePrice: 5, continueFrom: 0.5 },
  },
};

export const DIRECTOR: JsonObject = {
  format: 1,
  name: 'Gentle',
  window: 4,
  inputs: { won: { min: 0, max: 1, values: [0, 1] } },
  params: { speed: 0.25 },
  state: { difficulty: 0.5 },
  steps: { difficulty: 'lerp(difficulty, mean(won), speed)' },
  outputs: { difficulty: { value: 'difficulty', min: 0, max: 1 } },
};

/** Between them they make every kind of change. */
export const EXPERIMENTS: JsonObject[] = [
  {
    format: 1,
    name: 'Help',
    campaign: 'balance',
    players: 6,
    seed: 5,
    population: { shares: { novice: 0.5, expert: 0.5 } },
    primary: { metric: 'reached', level: 2 },
    guardrails: [{ metric: 'spent', better: 'lower' }],
    arms: [
      { name: 'As designed', buckets: 50 },
      {
        name: 'Helped',
        changes: [
          { kind: 'economy', name: 'undoPrice', value: 20 },
          { kind: 'knob', name: 'slipBonus', value: 2, level: 'tipping-point.json' },
          { kind: 'variant', file: 'balance/two-kites.json', level: 'first-light.json' },
          { kind: 'director', file: 'director.json' },
        ],
      },
    ],
  },
  {
    name: 'Queue',
    level: 'collapse/torii.json',
    byProfile: true,
    primary: { metric: 'first_try' },
    arms: [
      { name: 'As designed', changes: [] },
      { name: 'Swapped', changes: [{ kind: 'swap', name: 'buttons', first: 1, second: 2 }] },
      { name: 'Longer', changes: [{ kind: 'field', name: 'buttons.0.count', value: 4 }] },
    ],
  },
];

/** What they read, laid over the sample workspace. */
export const EXPERIMENT_FILES = { 'balance/campaign.json': CAMPAIGNS.balance, 'director.json': DIRECTOR };
