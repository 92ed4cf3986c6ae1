import type { Job } from '../base/job';
import type { JsonObject } from '../base/json';
import { drawAt, Rng } from '../base/rng';
import { inspect } from '../check/inspect';
import { judgeLevel } from '../check/proof';
import { makeReport } from '../check/report';
import { hasError } from '../core/finding';
import type { PlayableGame } from '../core/playable';
import type { Glance, Keeps, Variation, Variations } from '../core/variation';
import { appraisalOf } from '../suggest/search';
import { byRank } from '../suggest/shortlist';
import { Trial } from '../suggest/trial';
import type { Climbed, Generated, GenerateTask } from './request';

/** All that the climbs of one search share. */
export interface Ground {
  readonly game: PlayableGame;
  readonly task: GenerateTask;
  readonly variations: Variations;
  readonly keeps: Keeps | undefined;
  /** Set if one profile alone judges a level. The others may be far slower, and do not play. */
  readonly judge: string | undefined;
  /** It is a twin of the starting level or of a rival. */
  isTaken(document: JsonObject): Job<boolean>;
}

/** A draft, with how far it is from the aim. */
interface Step extends Glance {
  readonly cost: number;
  /** Above 0 if it is too easy, and below 0 if it is too hard. */
  readonly excess: number;
  /** Set if it meets the aim, as far as can be told before a full bot run. */
  readonly fit?: Trial;
  readonly isTwin?: true;
}

const COSTS = { perMove: 0.15, perTolerance: 0.35, unmeasured: 4 };
/** A step that costs this much more is taken about one time in three. */
const TEMPERATURE = 0.1;
/** A smaller gain does not renew a climb's patience. */
const LEAST_GAIN = 0.02;
/** Once the aim is met, this share of the patience goes on meeting it better. */
const POLISH = 1 / 6;
const TRIES_PER_SCATTER = 4;
const MOST_TWINS = 60;
const FINALISTS = 3;
const FIRST_RUNS = 10;
const RUNS_GROWTH = 3;
const SURE_RUNS = 90;
/** A result this share of the tolerance from the target is likely to stay within it in a full run. */
const NEAR_ENOUGH = 0.6;
/** About where a win's length begins to tell on a bot. */
const TELLING_LENGTH = 10;

/**
 * Simulated annealing from the starting level to one that meets the aim. What it finds depends on the search's
 * seed and its own number alone, so any worker can make any climb.
 */
export class Climb {
  private readonly rng: Rng;
  private readonly variation: Variation;
  /** Each climb has a length of its own, so that the results spread over the range. */
  private readonly length: number | undefined;
  private tried = 0;

  constructor(
    private readonly ground: Ground,
    number: number,
  ) {
    const { seed, aim } = ground.task;
    this.rng = new Rng(drawAt(seed, number));
    this.length = aim.shortest && aim.shortest[0] + this.rng.int(aim.shortest[1] - aim.shortest[0] + 1);
    this.variation = ground.variations(this.rng, this.length);
  }

  *run(): Job<Climbed> {
    const job = this.search();
    // The solver and the bots count their own steps, which are not the climb's.
    for (let step = job.next(); ; step = job.next()) {
      if (step.done) return { found: step.value, tried: this.tried };
      yield { tried: this.tried };
    }
  }

  private *search(): Job<Generated | null> {
    const { variation, rng } = this;
    const fits: Step[] = [];
    let here = yield* this.weigh(yield* this.scattered(), Infinity);
    let [lowest, twins] = [here.cost, 0];
    let isPolishing = false;
    let left = variation.patience;
    const note = (step: Step): void => {
      if (step.fit) fits.push(step);
      // One with a warning will do only if the climb finds none without.
      if (isPolishing || step.fit?.inspection.findings.length !== 0) return;
      [isPolishing, left] = [true, Math.ceil(variation.patience * POLISH)];
    };
    for (note(here); left > 0 && !fits.some(({ cost }) => cost === 0); left--) {
      if (here.isTwin && ++twins > MOST_TWINS) break;
      const next = here.isTwin ? variation.scatter(here.draft, 0) : variation.vary(here.draft, here.excess);
      const limit = here.isTwin ? Infinity : here.cost - TEMPERATURE * Math.log(1 - rng.float());
      const step = yield* this.weigh(yield* this.glance(next, this.lengthAfter(here)), limit);
      note(step);
      if (step.cost >= limit || (here.isTwin && step.flaws > 0)) continue;
      if (here.isTwin) lowest = Infinity;
      here = step;
      if (isPolishing || here.cost >= lowest - LEAST_GAIN) continue;
      [lowest, left] = [here.cost, variation.patience];
    }
    for (const { fit } of byRank(fits, ({ fit, cost }) => [fit!.inspection.findings.length, cost]).slice(
      0,
      FINALISTS,
    )) {
      const found = yield* this.confirm(fit!);
      if (found) return found;
    }
    return null;
  }

  /** A walk away from the starting level, through levels that are no more flawed than it is. */
  private *scattered(): Job<Glance> {
    const { variation, length } = this;
    let here = yield* this.glance(variation.first, length);
    let left = variation.scatters;
    for (let tries = left * TRIES_PER_SCATTER; tries > 0 && left > 0; tries--) {
      const excess = length === undefined ? 0 : length - (here.shortest ?? 0);
      const next = yield* this.glance(variation.scatter(here.draft, excess), length);
      if (next.flaws <= here.flaws) [here, left] = [next, left - 1];
    }
    return here;
  }

  private *glance(draft: unknown, wanted: number | undefined): Job<Glance> {
    const { variation, ground } = this;
    yield { tried: this.tried };
    if (ground.keeps?.(variation.document(draft)) === false)
      return { draft, flaws: Infinity, blemish: 0, shortest: null };
    this.tried++;
    return yield* variation.glance(draft, wanted);
  }

  /** For a target, a longer win is the likeliest way to a lower rate. */
  private lengthAfter({ shortest, excess }: Step): number | undefined {
    return this.length ?? (shortest === null ? undefined : Math.max(1, Math.round(shortest * (1 + excess))));
  }

  /** Does no more work than it takes to show that the step costs `limit` or more. */
  private weigh(glance: Glance, limit: number): Job<Step> {
    const { shortest, target } = this.ground.task.aim;
    return shortest ? this.weighLength(glance, limit, shortest) : this.weighRate(glance, limit, target);
  }

  private *weighLength(glance: Glance, limit: number, [least, most]: readonly [number, number]): Job<Step> {
    const { flaws, blemish, shortest } = glance;
    const excess = this.length! - (shortest ?? 0);
    // No flawed level is as good as a sound one that is somewhat too long.
    const miss = flaws > 0 ? Math.max(most, Math.abs(excess)) : Math.abs(excess);
    const cost = flaws + blemish + COSTS.perMove * miss;
    const step = { ...glance, cost, excess: flaws > 0 ? 0 : excess };
    const isInRange = (moves: number | null): boolean => moves !== null && moves >= least && moves <= most;
    if (flaws > 0 || cost >= limit || !isInRange(shortest)) return step;
    const trial = yield* this.trialOf(glance);
    if (!trial || !isInRange(this.ground.game.solverFigures.shortest!(trial.inspection.metrics))) return step;
    return (yield* this.ground.isTaken(trial.document)) ? { ...step, isTwin: true } : { ...step, fit: trial };
  }

  private *weighRate(glance: Glance, limit: number, target: number): Job<Step> {
    const { flaws, blemish, shortest } = glance;
    const { runs, seed } = this.ground.task.bots;
    const unmeasured = { ...glance, cost: flaws + blemish + COSTS.unmeasured, excess: 0 };
    const trial = flaws > 0 || blemish >= limit ? undefined : yield* this.trialOf(glance);
    if (!trial?.inspection.playable) return unmeasured;
    if (yield* this.ground.isTaken(trial.document))
      return { ...unmeasured, cost: unmeasured.cost - 1, isTwin: true };
    for (;;) {
      yield* trial.playTo(
        Math.min(runs, Math.max(FIRST_RUNS, trial.runs * RUNS_GROWTH)),
        seed,
        this.ground.judge,
      );
      const { result, tolerance } = trial.measured!;
      const excess = result.rate - target;
      const miss = Math.max(0, Math.abs(excess) / tolerance - NEAR_ENOUGH);
      // About one standard error.
      const doubt = (result.high - result.low) / 4 / tolerance;
      if (miss <= doubt && trial.runs < Math.min(runs, SURE_RUNS)) continue;
      // Where bots always win, or never, only the length shows which way is up.
      const ease = TELLING_LENGTH / (TELLING_LENGTH + (shortest ?? TELLING_LENGTH));
      const flat = miss === 0 ? 0 : result.rate === 1 ? ease : result.rate === 0 ? 1 - ease : 0;
      const cost = blemish + flat + COSTS.perTolerance * Math.log2(1 + miss);
      return { ...glance, cost, excess, fit: miss === 0 ? trial : undefined };
    }
  }

  /** With the game's real check. Undefined if that finds an error. */
  private *trialOf({ draft }: Glance): Job<Trial | undefined> {
    const { game } = this.ground;
    const document = this.variation.document(draft);
    const inspection = yield* inspect(game, document);
    if (hasError(inspection.findings)) return undefined;
    return new Trial(game, game.parse(document).level, document, inspection, []);
  }

  /** For a target, a full run must pass every ready-to-ship check. */
  private *confirm(trial: Trial): Job<Generated | null> {
    const { game, task, judge } = this.ground;
    const { target } = task.aim;
    let { document } = trial;
    if (target !== undefined) {
      yield* trial.playTo(task.bots.runs, task.bots.seed, judge);
      const { checks } = judgeLevel(game, trial.inspection, trial.results!, target);
      if (checks.some(({ passed, blocks }) => blocks && !passed)) return null;
      // A field of the designer's by that name stays.
      if (judge === undefined)
        document = {
          report: makeReport(game, game.parse(document).level, trial.results!, task.bots),
          ...document,
        };
    }
    return { document, fingerprint: trial.inspection.fingerprint!, ...appraisalOf(trial) };
  }
}
