import { hasBotWin, type BotResults, type Judgement, type ShipCheck } from '../core/bots';
import { hasError } from '../core/finding';
import type { Game } from '../core/game';
import type { Job } from '../base/job';
import { sumBy } from '../base/numbers';
import { plural } from '../base/text';
import { BotRunner } from './botRunner';
import type { Inspection } from './inspect';
import { DEFAULT_SEED, usualRunsOf, type Report } from './report';
import type { JsonObject } from '../base/json';
import { hasRules } from '../core/playable';
import { GameFault } from '../userGames/gameFile';

const NEVER_WON = 'never-won';

interface CheckedLevel {
  readonly game: Game | null;
  readonly document: JsonObject | null;
  readonly inspection: Inspection;
  readonly report?: Report;
}

/** The solver or a bot has won the level. `results` must be of the design that was inspected. */
function isProven(game: Game, inspection: Inspection, results: BotResults | undefined): boolean {
  if (inspection.fingerprint === null) return false;
  return game.provesWin(inspection.metrics) || (results !== undefined && hasBotWin(results));
}

/** Neither a quick check nor the bots have won it, and a deep check still may. */
export function wantsDeepCheck(game: Game, inspection: Inspection, results: BotResults): boolean {
  return (
    inspection.isPartial === true && !hasError(inspection.findings) && !isProven(game, inspection, results)
  );
}

/** Without the findings that only doubt that the level can be won, once a bot has won it. */
export function withBotProof(inspection: Inspection, results: BotResults | undefined): Inspection {
  const findings = inspection.findings.filter(({ untilWon }) => !untilWon);
  const isSettled = findings.length < inspection.findings.length && results && hasBotWin(results);
  return isSettled ? { ...inspection, findings } : inspection;
}

/** The game's ready-to-ship checks, and the one that every game shares: something has won the level. */
export function judgeLevel(
  game: Game,
  inspection: Inspection,
  results: BotResults,
  target: number | undefined,
): Judgement {
  const judgement = game.bots.judge(results, target);
  // An error says more about why, and already keeps the level from shipping.
  if (hasError(inspection.findings) || isProven(game, inspection, results)) return judgement;
  const games = sumBy(Object.values(results.profiles), ({ runs }) => runs);
  const check: ShipCheck = { code: NEVER_WON, passed: false, blocks: true, message: neverWon(games) };
  return { ...judgement, checks: [check, ...judgement.checks] };
}

/** Why a level that is otherwise fit must not be exported: its fresh report shows that nothing has won it. */
export function unwonReason({ game, inspection, report }: CheckedLevel): string | undefined {
  if (!game || report?.fingerprint !== inspection.fingerprint) return undefined;
  return judgeLevel(game, inspection, report, undefined).checks.find(({ code }) => code === NEVER_WON)
    ?.message;
}

/** Only bots can tell whether it can be won, and they have no fresh report on it. */
export function awaitsProof({ game, inspection, report }: CheckedLevel): boolean {
  if (!game || hasError(inspection.findings) || report?.fingerprint === inspection.fingerprint) return false;
  return !isProven(game, inspection, undefined);
}

/** The same as `unwonReason`, but a level that awaits proof is played until a bot wins, for at most a full run. */
export function* playForProof(row: CheckedLevel): Job<string | undefined> {
  const { game, document, inspection } = row;
  if (!game || !document || !awaitsProof(row)) return unwonReason(row);
  if (!inspection.playable || !hasRules(game))
    return `Nothing has ever won it, and bots cannot play it. ${inspection.findings.at(0)?.message ?? ''}`.trim();
  const runner = new BotRunner(game, game.parse(document).level, DEFAULT_SEED);
  const runs = usualRunsOf(game);
  for (let run = 0; run < runs; run++) {
    try {
      if (runner.play(run, run + 1).some(({ clears }) => clears > 0)) return undefined;
    } catch (error) {
      if (!(error instanceof GameFault)) throw error;
      return `Nothing has ever won it, and the bots had to stop. ${error.message}`;
    }
    yield { tried: run, total: runs };
  }
  return neverWon(runs * game.bots.profiles.length);
}

function neverWon(games: number): string {
  return `Nothing has ever won it: no solver found a win, and bots won 0 of ${plural(games, 'game')}. It may be impossible.`;
}
