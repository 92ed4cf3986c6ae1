import crates from '../../fixtures/released/games/crates';
import { inspect } from '../../../shared/check/inspect';
import { finish } from '../../../shared/base/job';
import type { JsonObject } from '../../../shared/base/json';
import { playableActionGame } from '../../../shared/userGames/action/playable';
import { guardActionRules, type ActionDefinition } from '../../../shared/userGames/action/rules';
import type { GridMetrics } from '../../../shared/userGames/check';
import { A_FUNCTION, describeGame } from '../../../shared/userGames/description';
import { guardRules, type Definition } from '../../../shared/userGames/rules';
import { playableUserGame } from '../../../shared/userGames/runnableGame';
import type { LoadedGame } from '../../../shared/core/playable';

export function described(definition: object) {
  return describeGame(
    JSON.parse(JSON.stringify(definition, (_, value) => (typeof value === 'function' ? A_FUNCTION : value))),
  );
}

/** The game that a file with this default export gives in a worker. */
export function gameFrom(definition: object, id = 'own') {
  const read = described(definition);
  if ('problem' in read) throw new Error(read.problem);
  const file = `games/${id}.ts`;
  return playableUserGame(
    { id, file, version: 1, trusted: true, ...read },
    guardRules(file, definition as Definition),
  );
}

/** The same for a game in real time. */
export function actionGameFrom(definition: object, id = 'own') {
  const read = described(definition);
  if ('problem' in read) throw new Error(read.problem);
  const file = `games/${id}.ts`;
  return playableActionGame(
    { id, file, version: 1, trusted: true, ...read },
    guardActionRules(file, definition as ActionDefinition),
  );
}

export const cratesWith = (changes: object = {}) => gameFrom({ ...crates, ...changes }, 'crates');

export function checked(game: LoadedGame, document: JsonObject) {
  const inspection = finish(inspect(game, document));
  return { ...inspection, metrics: inspection.metrics as GridMetrics };
}

/** In the usual notation: # wall, . goal, $ crate, * crate on a goal, @ player. */
export function crateLevel(...rows: string[]) {
  const layer = (letters: Record<string, string>) =>
    rows.map((row) => row.replace(/./g, (one) => letters[one] ?? '.'));
  return { floor: layer({ '#': '#', '.': 'G', '*': 'G' }), things: layer({ $: 'C', '*': 'C', '@': 'P' }) };
}

/** The level of the guide. */
export const TWO_CRATES = crateLevel('#######', '#@    #', '# $$  #', '# # ..#', '#     #', '#######');
