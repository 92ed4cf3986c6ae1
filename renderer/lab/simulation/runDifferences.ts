import type { Game } from '../../../shared/core/game';
import { sameJson } from '../../../shared/core/json';
import { formatCount, listWords, plural } from '../../../shared/core/text';
import type { RunRecord } from '../../../shared/lab/run';
import { campaignRulesOf } from '../../../shared/lab/settings';

/** What two runs were given that differs, so that a designer knows what a gap between them can be put down to. */
export function runDifferences(game: Game, run: RunRecord, other: RunRecord): string {
  const against = (label: string, mine: number, theirs: number, show = formatCount): string[] =>
    mine === theirs ? [] : [`${label} (${show(mine)} against ${show(theirs)})`];
  const fingerprints = new Map(other.levels.map(({ file, fingerprint }) => [file, fingerprint]));
  const edited = run.levels.filter(
    ({ file, fingerprint }) => (fingerprints.get(file) ?? fingerprint) !== fingerprint,
  );
  const [order, otherOrder] = [run, other].map(({ levels }) => levels.map(({ file }) => file));
  const differences = [
    ...(edited.length > 0 ? [`the design of ${plural(edited.length, 'level')}`] : []),
    ...(sameJson(order, otherOrder) ? [] : ['the list of levels']),
    ...(sameJson(run.settings.population, other.settings.population) ? [] : ['the population']),
    ...Object.entries(campaignRulesOf(game).economy).flatMap(([name, { label }]) =>
      against(label.toLowerCase(), run.settings.economy[name], other.settings.economy[name], String),
    ),
    ...against('players', run.players, other.players),
    ...against('the seed', run.seed, other.seed, String),
  ];
  return differences.length === 0
    ? 'The two runs had the same levels, settings and seed.'
    : `This run differs from the other in ${listWords(differences, 'and')}. An experiment tells whether a gap is more than chance.`;
}
