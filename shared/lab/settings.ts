import type { CampaignRules, Population } from '../core/campaignRules';
import type { Game } from '../core/game';
import { sameJson, withValue, type JsonObject } from '../base/json';
import type { Params } from '../core/sim';
import { listWords } from '../base/text';
import { describeIssues } from '../base/validation';
import { labSettingsSchema } from '../level/labSettings';
import { matchWord, normalise } from '../level/normalise';
import { shapeOf } from '../level/shape';
import { typosIn } from '../level/typos';
import { LabRefused } from './limits';

/** Complete: every profile has a share, and every number of the economy a value. */
export type LabSettings = Readonly<{ population: Population; economy: Params }>;

const USUAL_PATIENCE = { min: 3, max: 8 };

/** A game with no rules of its own is played by its profiles in equal shares, with no economy. */
export function campaignRulesOf(game: Game): CampaignRules {
  if (game.campaign) return game.campaign;
  const { standsForPeople } = game.bots;
  const profiles = game.bots.profiles.filter(({ id }) => id === (standsForPeople ?? id));
  return {
    population: {
      shares: Object.fromEntries(profiles.map(({ id }) => [id, 1 / profiles.length])),
      patience: USUAL_PATIENCE,
    },
    economy: {},
    attemptColumns: [],
    createSpender: () => ({ end: () => [] }),
  };
}

export function defaultSettings(game: Game): LabSettings {
  const { population, economy } = campaignRulesOf(game);
  return {
    population: { ...population, shares: completeShares(game, population.shares) },
    economy: Object.fromEntries(Object.entries(economy).map(([name, setting]) => [name, setting.default])),
  };
}

/** The `population` and `economy` of a campaign or an experiment, laid over `base`. Throws `LabRefused`. */
export function readSettings(game: Game, document: JsonObject, base = defaultSettings(game)): LabSettings {
  const fields = normalise(document, shapeOf(labSettingsSchema));
  // A misspelt group would silently play with the defaults.
  const [typo] = typosIn(fields, shapeOf(labSettingsSchema), []);
  if (typo) throw new LabRefused(typo.message);
  const { data, error } = labSettingsSchema.safeParse(fields);
  if (error) throw new LabRefused(describeIssues(fields, error.issues)[0].message);
  const { shares = base.population.shares, patience = base.population.patience } = data.population ?? {};
  if (patience && patience.min > patience.max) {
    throw new LabRefused(
      `"patience" runs from ${patience.min} to ${patience.max}; "min" must not be above "max".`,
    );
  }
  refuseRepeats('shares', shares);
  refuseRepeats('economy', data.economy ?? {});
  const economy = Object.entries(data.economy ?? {}).map(([name, value]) => economyEntry(game, name, value));
  return {
    population: { shares: completeShares(game, shares), patience },
    economy: { ...base.economy, ...Object.fromEntries(economy) },
  };
}

/** The campaign's document with these settings. A group that is all defaults is left out. */
export function withSettings(game: Game, document: JsonObject, settings: LabSettings): JsonObject {
  const usual = defaultSettings(game);
  const { shares, patience } = settings.population;
  const population = { ...(document.population as JsonObject), shares, patience: patience ?? undefined };
  const peopled = withValue(
    document,
    ['population'],
    sameJson({ ...population, patience }, usual.population) ? undefined : population,
  );
  return withValue(
    peopled,
    ['economy'],
    sameJson(settings.economy, usual.economy) ? undefined : settings.economy,
  );
}

/** Of two spellings of a name, the order of the keys would decide which one counts. */
function refuseRepeats(group: string, given: Params): void {
  const typed = Object.keys(given);
  const first = typed.find((name, i) => matchWord(name, typed.slice(i + 1)) !== undefined);
  if (first !== undefined)
    throw new LabRefused(`"${group}" has "${first}" twice, in two spellings; keep one.`);
}

function completeShares(game: Game, given: Params): Params {
  const ids = game.bots.profiles.map(({ id }) => id);
  const shares = Object.fromEntries(ids.map((id) => [id, 0]));
  for (const [typed, share] of Object.entries(given))
    shares[known(typed, ids, `${game.title} has no bot profile`)] = share;
  if (Object.values(shares).every((share) => share === 0)) {
    throw new LabRefused('"shares" of "population" are all 0; at least one profile must play.');
  }
  return shares;
}

function economyEntry(game: Game, typed: string, value: number): [string, number] {
  const { economy } = campaignRulesOf(game);
  const name = known(typed, Object.keys(economy), `${game.title}'s economy has no setting`);
  const { min, max, step } = economy[name];
  const isWhole = Number.isInteger(step);
  if (value >= min && value <= max && (!isWhole || Number.isInteger(value))) return [name, value];
  throw new LabRefused(
    `"${name}" of "economy" is ${value}; it must be a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}.`,
  );
}

/** The name that was meant. `lack` opens the message for one that is not there. */
export function known(typed: string, names: readonly string[], lack: string): string {
  const name = matchWord(typed, names);
  if (name !== undefined) return name;
  throw new LabRefused(
    `${lack} "${typed}"${names.length > 0 ? `; it must be ${listWords(names, 'or')}` : ''}.`,
  );
}
