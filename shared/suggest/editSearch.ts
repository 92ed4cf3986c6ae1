import type { Edit } from '../core/edits';
import { hasError } from '../core/finding';
import type { Job } from '../base/job';
import type { JsonObject } from '../base/json';
import { designOf, planOf } from '../level/envelope';
import { inspect, type Inspection } from '../check/inspect';
import { fingerprint } from '../check/report';
import {
  defaultGoal,
  findingsGauge,
  isSolverGoal,
  offersGoal,
  standInFor,
  stepGauge,
  targetGauge,
  type Gauge,
  type Goal,
  type SolverGoal,
} from './goals';
import { pairBatches } from './pairs';
import { keepsFrozen, overlap, placeOf } from './places';
import {
  appraisalOf,
  CannotSuggest,
  finishRuns,
  isEstimate,
  trialOfLevel,
  validLevel,
  type SuggestionSearch,
  type Suggestion,
  type SuggestRequest,
  type SuggestState,
} from './search';
import { byRank, Shortlist, type Rank } from './shortlist';
import { solverGauge } from './solverGoals';
import { Trial } from './trial';
import type { PlayableGame } from '../core/playable';

interface Aim {
  readonly before: Trial;
  readonly gauge: Gauge;
  readonly shortlist: Shortlist;
}

const FIRST_RUNS = 12;
/** The level itself gets its runs so many at a time, or slow bots would use up the time before any edit is tried. */
const OWN_RUNS = 100;
/** Enough to tell that bots hardly ever win, or hardly ever lose. */
const SCOUTING_RUNS = 30;
const RUNS_GROWTH = 3;
/** What checking one level earns towards closer looks at the best, in bot runs. */
const RUNS_PER_CHECK = 2;
/** Ranking the shortlist costs more than checking a small level. */
const TRIES_PER_REVIEW = 16;
const BEST_FEW = 3;
/** The most that wrapping up may play, in full runs. */
const WRAP_UP_RUNS = 5;
/** Forgetting fingerprints costs only some repeated work. */
const MOST_REMEMBERED = 100_000;

/** The search for one or two small edits. */
export class EditSearch implements SuggestionSearch {
  private readonly level: unknown;
  private readonly design: JsonObject;
  private readonly target: number | undefined;
  private readonly seen = new Set<string>();
  private goal: Goal | null;
  private standIn: SolverGoal | undefined;
  private before: Trial | null = null;
  /** Undefined until it is known, and null if there is nothing to improve. */
  private aim: Aim | null | undefined;
  private tried = 0;
  /** Bot runs that the best trials may spend. Trying new ones earns them, so neither starves the other. */
  private credit = 0;

  /** Throws `CannotSuggest`. */
  constructor(
    private readonly game: PlayableGame,
    private readonly document: JsonObject,
    private readonly request: SuggestRequest,
  ) {
    this.level = validLevel(game, document);
    if (game.realTime)
      throw new CannotSuggest(
        `${game.title} runs in real time, where bots would take too long to try many edits.`,
      );
    if (!game.edits) throw new CannotSuggest(`${game.title} has no edits to suggest.`);
    this.design = designOf(document);
    this.target = request.target ?? planOf(document).target;
    this.goal = request.goal ?? (request.target === undefined ? null : 'target');
    if (this.goal && !offersGoal(game, this.goal))
      throw new CannotSuggest(`${game.title} has no solver’s figure for the goal "${this.goal}".`);
    if (this.goal === 'target' && this.target === undefined) {
      throw new CannotSuggest('The level has no target to reach. Set one, or choose another goal.');
    }
  }

  run(): Job<void> {
    return this.counted(this.search());
  }

  wrapUp(): Job<void> {
    return this.counted(this.finishListed());
  }

  state(): SuggestState {
    const { goal, standIn, before, tried, aim } = this;
    const suggestions = aim
      ? aim.shortlist.best(true).map((trial) => suggestionOf(trial, aim.gauge, this.request))
      : [];
    return { goal, ...(standIn && { standIn }), before: before && appraisalOf(before), tried, suggestions };
  }

  /** The solver and the bots count their own steps, which are not the search's. */
  private *counted(job: Job<void>): Job<void> {
    while (!job.next().done) yield { tried: this.tried };
  }

  private *search(): Job<void> {
    const aim = yield* this.prepare();
    if (!aim) return;
    const { game, design, request } = this;
    const singles: Trial[] = [];
    this.seen.add(fingerprint(game, this.level));
    if (this.goal === 'no-unneeded') yield* this.clearOut(aim);
    for (const edit of game.edits?.(design, this.level) ?? []) {
      const trial = yield* this.attempt(aim, [edit]);
      if (trial) singles.push(trial);
    }
    yield* this.conclude(BEST_FEW, WRAP_UP_RUNS * request.runs);

    const ranked = byRank(singles, (trial) => promiseOf(trial, aim.gauge));
    const isSpent = (trial: Trial): boolean => aim.gauge.sureGap(trial) === 0;
    const spent = ranked.filter(isSpent).flatMap(({ edits }) => edits);
    const unspent = ranked.filter((trial) => !isSpent(trial)).flatMap(({ edits }) => edits);
    for (const [first, seconds] of pairBatches(game, unspent, spent)) {
      yield { tried: this.tried };
      for (const second of seconds) yield* this.attempt(aim, [first, second]);
    }
    yield* this.conclude(Infinity, Infinity);
  }

  /** Takes unneeded pieces out one after another, however many there are, as long as the win stays as long. */
  private *clearOut(aim: Aim): Job<void> {
    const { game } = this;
    const { gauge } = aim;
    for (let [last, next]: (Trial | null)[] = [aim.before, null]; last; [last, next] = [next, null]) {
      const { document, inspection, edits } = last;
      const cells = game.solverFigures.unneeded!(inspection.metrics)!.flat();
      if (cells.length === 0) return;
      for (const edit of game.edits!(document, game.parse(document).level)) {
        if (!edit.kind.startsWith('remove') || !overlap(edit.touches, { cells })) continue;
        next = yield* this.attempt(aim, [...edits, edit]);
        if (next && gauge.gap(next) < Infinity && gauge.loss!(next) === 0) break;
        next = null;
      }
    }
  }

  /** Only a deep check finds the pieces that are not needed. */
  private inspect(document: JsonObject): Job<Inspection> {
    return inspect(this.game, document, this.goal === 'no-unneeded' ? 'deep' : 'quick');
  }

  /** Checks the level itself and settles the goal. */
  private *prepare(): Job<Aim | null> {
    if (this.aim !== undefined) return this.aim;
    const { game, design, target, request } = this;
    const inspection = this.before?.inspection ?? (yield* this.inspect(design));
    const before = (this.before ??= trialOfLevel(game, this.document, inspection, request));
    const isChosen = request.goal !== undefined || request.target !== undefined;
    const goal = (this.goal ??= defaultGoal(game, design, inspection, undefined) ?? null);
    let gauge: Gauge | undefined;
    if (goal === 'solvable' || goal === 'warnings') gauge = findingsGauge(goal, before);
    else if (isSolverGoal(goal)) gauge = solverGauge(game, goal, before);
    else if (goal === 'easier' || goal === 'harder') {
      yield* before.playTo(Math.min(SCOUTING_RUNS, request.runs), request.seed);
      this.standIn = standInFor(game, goal, before);
      if (!this.standIn) yield* before.playTo(Math.min(OWN_RUNS, request.runs), request.seed);
      gauge = this.standIn ? solverGauge(game, this.standIn, before) : stepGauge(goal, before, request.runs);
    } else if (goal !== null && target !== undefined) {
      yield* before.playTo(Math.min(OWN_RUNS, request.runs), request.seed);
      // Only a full run can tell whether a level that is near its target needs anything.
      if (!isFarFrom(target, before)) yield* before.playTo(request.runs, request.seed);
      gauge = targetGauge(target, before, request.runs);
    }
    // A designer who asks for the target is offered nearer edits even when the level is within tolerance.
    if (!gauge || gauge.reached || (!isChosen && gauge.meets(before))) {
      this.goal = null;
      return (this.aim = null);
    }
    // With no target, mending a warning should leave the level about as hard as it was.
    const keepsRate = goal === 'warnings' && !hasError(inspection.findings);
    const preferredRate = (): number | undefined =>
      goal === 'easier' || goal === 'harder'
        ? undefined
        : (target ?? (keepsRate ? before.measured?.result.rate : undefined));
    return (this.aim = {
      before,
      gauge,
      shortlist: new Shortlist(gauge, before, request.runs, preferredRate),
    });
  }

  /** Tries the level that the last of `edits` makes. Null if it is not allowed, or not new. */
  private *attempt(aim: Aim, edits: readonly Edit[]): Job<Trial | null> {
    const { game, request } = this;
    const edit = edits[edits.length - 1];
    if (request.frozen && !keepsFrozen(game, this.design, edit, request.frozen)) return null;
    yield { tried: this.tried };
    const { level } = game.parse(edit.document);
    if (level === undefined || !this.isNew(fingerprint(game, level))) return null;
    const inspection = yield* this.inspect(edit.document);
    const trial = new Trial(game, level, edit.document, inspection, edits);
    this.tried++;
    // A failed lesson check is an error too.
    if (!hasError(inspection.findings)) {
      const firstRuns = Math.min(FIRST_RUNS, request.runs);
      if (aim.gauge.needsBots) yield* trial.playTo(firstRuns, request.seed);
      if (aim.shortlist.offer(trial) && !aim.gauge.shunsBots) yield* trial.playTo(firstRuns, request.seed);
    }
    this.credit += RUNS_PER_CHECK + trial.runs;
    if (this.tried % TRIES_PER_REVIEW === 0 && !aim.gauge.shunsBots) {
      const { before, gauge } = aim;
      if (gauge.needsBots) yield* before.playTo(Math.min(request.runs, before.runs + OWN_RUNS), request.seed);
      this.credit = Math.min(request.runs, yield* this.refine(aim, Infinity, this.credit));
    }
    return trial;
  }

  private isNew(key: string): boolean {
    if (this.seen.has(key)) return false;
    if (this.seen.size === MOST_REMEMBERED) this.seen.clear();
    this.seen.add(key);
    return true;
  }

  /** Spends about `budget` runs on the best `count` trials that lack a full run, and returns what is left. */
  private *refine({ shortlist }: Aim, count: number, budget: number): Job<number> {
    const { runs, seed } = this.request;
    const unsettled = (sure: boolean): Trial | undefined =>
      shortlist
        .best(sure)
        .slice(0, count)
        .find((trial) => trial.runs < runs && trial.inspection.playable);
    let left = budget;
    while (left > 0) {
      const trial = shortlist.overlooked() ?? unsettled(false) ?? unsettled(true);
      if (!trial) break;
      const next = Math.min(runs, Math.max(FIRST_RUNS, trial.runs * RUNS_GROWTH));
      left -= next - trial.runs;
      yield* trial.playTo(next, seed);
    }
    return left;
  }

  private *conclude(count: number, budget: number): Job<void> {
    const { runs, seed } = this.request;
    const aim = yield* this.prepare();
    if (!aim || aim.gauge.shunsBots) return;
    yield* aim.before.playTo(runs, seed);
    yield* this.refine(aim, count, budget);
    // The budget may have gone on hopes that failed; what is shown first still gets its full run.
    yield* finishRuns(() => aim.shortlist.best(true).slice(0, BEST_FEW), this.request);
  }

  private *finishListed(): Job<void> {
    yield* this.conclude(BEST_FEW, WRAP_UP_RUNS * this.request.runs);
    if (this.aim?.gauge.shunsBots) return;
    yield* finishRuns(() => this.aim?.shortlist.best(true) ?? [], this.request);
  }
}

function isFarFrom(target: number, { measured }: Trial): boolean {
  if (!measured) return false;
  const { result, tolerance } = measured;
  return result.low > target + tolerance || result.high < target - tolerance;
}

/** How good a start an edit is for a pair. One with an error comes late, since a second edit may mend it. */
function promiseOf(trial: Trial, gauge: Gauge): Rank {
  const { findings } = trial.inspection;
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  return [errors, gauge.gap(trial), gauge.sureGap(trial), trial.edits[0].size];
}

function suggestionOf(trial: Trial, gauge: Gauge, request: SuggestRequest): Suggestion {
  const { edits, document, runs } = trial;
  const description = edits
    .map(({ description: text }, i) => (i === 0 ? text : text.charAt(0).toLowerCase() + text.slice(1)))
    .join(', then ');
  return {
    description,
    document,
    touches: placeOf(edits),
    changes: edits.length,
    meetsGoal: gauge.meets(trial),
    runs,
    estimate: !gauge.shunsBots && isEstimate(trial, request),
    results: trial.results,
    ...appraisalOf(trial),
  };
}
