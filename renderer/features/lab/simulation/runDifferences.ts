import type { Game } from '../../../../shared/core/game';
import { formatCount, listWords, plural } from '../../../../shared/base/text';
import { inputChanges, recordsEverything } from '../../../../shared/lab/inputs';
import type { RunRecord } from '../../../../shared/lab/run';
import { campaignRulesOf } from '../../../../shared/lab/settings';

/** What two runs were given that differs, so that a designer knows what a gap between them can be put down to. */
export function runDifferences(game: Game, run: RunRecord, other: RunRecord): string {
  const against = (label: string, mine: number, theirs: number, show = formatCount): string[] =>
    mine === theirs ? [] : [`${label} (${show(mine)} against ${show(theirs)})`];
  const { designs, plans, order, chapters, population, bots } = inputChanges(run, other);
  const differences = [
    ...(designs.length > 0 ? [`the design of ${plural(designs.length, 'level')}`] : []),
    ...(plans.length > 0 ? [`the role or target of ${plural(plans.length, 'level')}`] : []),
    ...(order ? ['the list of levels'] : []),
    ...(chapters ? ['the division into chapters'] : []),
    ...(population ? ['the population'] : []),
    ...(bots ? ['the way that bots play a campaign'] : []),
    ...Object.entries(campaignRulesOf(game).economy).flatMap(([name, { label }]) =>
      against(label.toLowerCase(), run.settings.economy[name], other.settings.economy[name], String),
    ),
    ...against('players', run.players, other.players),
    ...against('the seed', run.seed, other.seed, String),
  ];
  const found = `This run differs from the other in ${listWords(differences, 'and')}. An experiment tells whether a gap is more than chance.`;
  if (recordsEverything(run) && recordsEverything(other))
    return differences.length > 0 ? found : 'The two runs had the same levels, settings and seed.';
  return `${differences.length > 0 ? found : 'No difference is on record.'} Roles, targets and chapter ends cannot be compared, as an earlier version kept no record of them.`;
}
