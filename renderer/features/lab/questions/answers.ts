import { sumBy } from '../../../../shared/base/numbers';
import { formatCount, listWords, percent, plural } from '../../../../shared/base/text';
import type { ContinueBand } from '../../../../shared/lab/views/economy';
import type { LevelFacts } from '../../../../shared/lab/views/funnel';
import type { Figures } from '../../../../shared/lab/views/figures';

/** The sentence that answers each question. It quotes the table under it, or sums of that table's columns. */

/** A share of fewer than this is too unsure to single a level out for. */
export const FEW = 20;
const NAMED_AT_MOST = 3;

export function amount(value: number): string {
  return Math.abs(value) >= 100 ? formatCount(Math.round(value)) : String(Number(value.toFixed(1)));
}

export function bandName({ from, to }: ContinueBand): string {
  return `${Math.round(from * 100)}–${Math.round(to * 100)}%`;
}

function named({ level, name }: LevelFacts): string {
  return `level ${level} “${name}”`;
}

function greatest<Row>(rows: readonly Row[], size: (row: Row) => number): Row | undefined {
  return rows.toSorted((a, b) => size(b) - size(a)).at(0);
}

export function dropOffAnswer({ funnel, overview }: Figures): string {
  const worst = greatest(funnel, ({ quit }) => quit);
  if (!worst?.quit) return 'Nowhere: no player quits.';
  const there = `${formatCount(worst.quit)} of the ${formatCount(worst.reached)} who reach it quit there (${percent(worst.dropOff!)})`;
  return `At ${named(worst)}: ${there}. Of all who start, ${percent(overview.finished.rate)} finish.`;
}

export function wallsAnswer({ walls }: Figures): string {
  const unplanned = walls.filter(({ planned }) => !planned);
  if (walls.length === 0) return 'None: no level loses far more players than those around it.';
  if (unplanned.length === 0) return 'None: every wall is a checkpoint or a finale.';
  const names = unplanned.slice(0, NAMED_AT_MOST).map(named);
  if (unplanned.length > names.length) names.push(`${unplanned.length - names.length} more`);
  const [lose, them] = unplanned.length === 1 ? ['loses', 'it'] : ['lose', 'them'];
  const cost = plural(
    sumBy(unplanned, ({ quit }) => quit),
    'player',
  );
  return `${plural(unplanned.length, 'wall')}: ${listWords(names, 'and')} ${lose} ${cost}, a far greater share than the levels around ${them}.`;
}

export function attemptsAnswer({ funnel }: Figures): string {
  const clears = sumBy(funnel, (row) => row.clears);
  if (clears === 0) return 'No player clears a level.';
  const usual = `${(sumBy(funnel, (row) => row.attempts) / clears).toFixed(2)} attempts for each clear`;
  const played = funnel.filter(({ attempts }) => attempts >= FEW);
  const hardest = greatest(played, (row) => row.attemptsPerClear ?? row.attempts);
  if (!hardest || hardest.attemptsPerClear === 1) return `${usual}.`;
  if (hardest.attemptsPerClear === null) return `${usual}, and nobody clears ${named(hardest)}.`;
  const first = `${percent(hardest.firstTry ?? 0)} win at the first try`;
  return `${usual}. The most is ${hardest.attemptsPerClear.toFixed(2)}, on ${named(hardest)}, where ${first}.`;
}

export function nearMissAnswer({ funnel }: Figures): string {
  const losses = sumBy(funnel, (row) => row.losses);
  if (losses === 0) return 'There are no losses.';
  const share = sumBy(funnel, (row) => row.nearMisses) / losses;
  if (share === 0) return `No: none of ${plural(losses, 'loss', 'losses')} came close.`;
  const word = share >= 0.5 ? 'Mostly' : share >= 0.25 ? 'Often' : 'Seldom';
  const most = greatest(funnel, (row) => row.losses)!;
  return `${word}: ${percent(share)} of ${plural(losses, 'loss', 'losses')} came close. On ${named(most)}, which has the most losses, ${percent(most.nearMissShare!)} did.`;
}

export function continueAnswer({ continues }: Figures): string {
  const taken = sumBy(continues, ({ runs }) => runs);
  if (taken === 0) return 'No player bought one.';
  const share = sumBy(continues, ({ wins }) => wins) / taken;
  const word =
    share >= 0.75 ? 'Usually' : share > 0.5 ? 'More often than not' : share >= 0.25 ? 'Sometimes' : 'Seldom';
  const sure = continues.filter(({ runs }) => runs >= FEW);
  const ends = sure.length < 2 ? [] : [sure[0], sure.at(-1)!];
  const range = ends
    .map((band) => `${percent(band.rate)} when bought at ${bandName(band)} progress`)
    .join(', and ');
  return `${word}: ${percent(share)} of ${plural(taken, 'continue')} end in a win.${range && ` It is ${range}.`}`;
}

export function currencyAnswer({ economy }: Figures, currency: string): string {
  const earned = sumBy(economy, (row) => row.earned);
  if (earned === 0) return `No: players earn no ${currency}.`;
  const share = sumBy(economy, (row) => row.spent) / earned;
  const word = share < 0.5 ? 'Yes' : share < 0.8 ? 'Slowly' : 'No';
  const reached = economy.filter(({ players }) => players > 0);
  const held = [...new Set([reached[0], reached.at(-1)!])].map(
    ({ heldPerPlayer, chapter }) =>
      `${amount(heldPerPlayer!)} on leaving ${chapter ? `“${chapter}”` : 'the campaign'}`,
  );
  return `${word}: players spend ${percent(share)} of the ${currency} that they earn. On average they hold ${held.join(', and ')}.`;
}

export function fitAnswer({ fit: { correlation, points, worst } }: Figures): string {
  if (correlation === null)
    return 'There is no telling: too few levels were played enough, or their figures are all alike.';
  const word =
    correlation <= -0.7 ? 'Well' : correlation <= -0.4 ? 'Roughly' : correlation <= -0.15 ? 'Poorly' : 'No';
  const figure = correlation.toFixed(2).replace('-', '−').replace('−0.00', '0.00');
  const misfit = worst.at(0);
  const note = misfit
    ? ` The worst fit is ${named(misfit)}, which plays ${misfit.misfit > 0 ? 'harder' : 'easier'} than its score.`
    : '';
  return `${word}: over ${plural(points.length, 'level')}, the rank correlation of score and first-try rate is ${figure}, where −1 is a perfect match.${note}`;
}
