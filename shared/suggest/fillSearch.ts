import type { Drafts, Fill } from '../core/fill';
import { hasError } from '../core/finding';
import type { Game } from '../core/game';
import type { Job } from '../base/job';
import type { JsonObject } from '../base/json';
import { Rng } from '../base/rng';
import { designOf, planOf } from '../level/envelope';
import { isPrecise } from '../stats/target';
import { inspect } from '../check/inspect';
import { judgeLevel } from '../check/proof';
import { signatureOf, twinsOf } from '../twins/twins';
import { isSameAt, placeChanged } from './places';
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
import { byRank } from './shortlist';
import { Trial } from './trial';
import type { PlayableGame } from '../core/playable';

const COSTS = { error: 1, warning: 0.5, twin: 0.5, failedCheck: 0.25, perTolerance: 0.35 };
/** A result within this share of the tolerance is as good as on the target. */
const BULLSEYE = 0.25;
/** What a draft is charged for its bot result until the climb has one. */
const UNMEASURED = 4;
/** A step that costs this much more is taken about one time in three. */
const TEMPERATURE = 0.1;
/** A smaller gain does not renew a climb's patience. */
const LEAST_GAIN = 0.02;
const FIRST_RUNS = 6;
const RUNS_GROWTH = 3;
const LEAST_SURE_RUNS = 50;
const MOST_LISTED = 5;
/** After this many climbs in a row that meet nothing new, there is taken to be nothing left. */
const MOST_BARREN_CLIMBS = 3;
const MOST_REMEMBERED = 20_000;

interface Step {
  readonly draft: unknown;
  /** All but the bot result's share. */
  readonly cost: number;
  /** Only for a draft that is fit to be listed. */
  readonly trial?: Trial;
}

type Sound = Required<Step>;

/**
 * Fills in a drawing by climbing from one draft to a near one, now and then downhill. Each climb gives one
 * suggestion and the next starts afresh, so that the list is not five spellings of one idea.
 */
export class FillSearch implements SuggestionSearch {
  private readonly fill: Fill;
  private readonly design: JsonObject;
  private readonly drafts: Drafts;
  private readonly target: number | undefined;
  private readonly rng: Rng;
  private readonly known = new Map<string, Step>();
  private readonly signatures = new WeakMap<JsonObject, unknown>();
  private readonly found = new Set<Sound>();
  /** The best of the climb that is under way. */
  private leader: Sound | undefined;
  private before: Trial | null = null;
  /** A warning about the drawing itself stays whatever fills it. */
  private fewestWarnings = Infinity;
  private tried = 0;
  private twins = 0;

  /** Throws `CannotSuggest`. */
  constructor(
    private readonly game: PlayableGame,
    private readonly document: JsonObject,
    private readonly request: SuggestRequest,
  ) {
    const level = validLevel(game, document);
    if (!game.fill) throw new CannotSuggest(`${game.title} has no way to fill a shape.`);
    const plan = planOf(document);
    this.fill = game.fill;
    this.design = designOf(document);
    this.drafts = game.fill.drafts(this.design, level, plan, request.frozen ?? {});
    this.target = request.target ?? plan.target;
    this.rng = new Rng(request.variation);
  }

  /** Throws `CannotSuggest` if no filling can mend the drawing. */
  run(): Job<void> {
    return this.counted(this.search());
  }

  wrapUp(): Job<void> {
    return this.counted(this.conclude());
  }

  state(): SuggestState {
    const { before, tried, twins } = this;
    const suggestions = this.best().map((step) => this.suggestionOf(step));
    return { goal: 'fill', before: before && appraisalOf(before), tried, twins, suggestions };
  }

  private *counted(job: Job<unknown>): Job<void> {
    while (!job.next().done) yield { tried: this.tried };
  }

  private *search(): Job<void> {
    const { game, drafts, rng } = this;
    this.before ??= trialOfLevel(game, this.document, yield* inspect(game, this.design), this.request);
    const flaw = this.before.inspection.findings.find(({ code }) => this.fill.drawingErrors?.includes(code));
    if (flaw) throw new CannotSuggest(`The drawing has to change before it can be filled. ${flaw.message}`);
    let start = drafts.first;
    for (let barren = 0; barren < MOST_BARREN_CLIMBS; start = drafts.draw(rng)) {
      const triedBefore = this.tried;
      yield* this.climb(start);
      yield* this.conclude();
      if (this.best().filter(({ trial }) => this.passes(trial)).length === MOST_LISTED) return;
      barren = this.tried > triedBefore ? 0 : barren + 1;
    }
  }

  private *climb(start: unknown): Job<void> {
    const { drafts, rng } = this;
    let [draft, cost, lowest] = [start, Infinity, Infinity];
    // A draft that bots cannot judge keeps the last one's result, so a climb can cross it to a sound one.
    let [botCost, excess] = [UNMEASURED, 0];
    for (let idle = 0; idle < this.fill.patience; idle++) {
      yield { tried: this.tried };
      const step = yield* this.stepTo(
        cost === Infinity && idle === 0 ? start : drafts.vary(draft, rng, excess),
      );
      const limit = cost - TEMPERATURE * Math.log(1 - rng.float());
      if (step.cost >= limit) continue;
      const { trial } = step;
      if (trial && !(yield* this.isWithin(step as Sound, limit))) continue;
      if (trial) [botCost, excess] = [this.botCost(trial, false), this.excessOf(trial)];
      else if (step.cost + botCost >= limit) continue;
      [draft, cost] = [step.draft, step.cost + botCost];
      if (cost < lowest - LEAST_GAIN) [lowest, idle] = [cost, 0];
    }
  }

  private *stepTo(draft: unknown): Job<Step> {
    const key = JSON.stringify(draft);
    const known = this.known.get(key);
    if (known) return known;
    const step = yield* this.examine(draft);
    if (this.known.size === MOST_REMEMBERED) this.known.clear();
    this.known.set(key, step);
    return step;
  }

  private *examine(draft: unknown): Job<Step> {
    const { game, drafts } = this;
    const { frozen } = this.request;
    if (frozen && !isSameAt(game, this.design, drafts.document(draft), frozen))
      return { draft, cost: Infinity };
    this.tried++;
    const { flaws, blemish } = drafts.assess?.(draft) ?? { flaws: 0, blemish: 0 };
    if (flaws > 0) return { draft, cost: flaws + blemish };
    const document = drafts.document(draft);
    const inspection = yield* inspect(game, document);
    const { findings, playable } = inspection;
    const cost = findings.reduce((sum, { severity }) => sum + COSTS[severity], blemish);
    if (!playable || hasError(findings) || findings.length > this.fewestWarnings) return { draft, cost };
    this.fewestWarnings = findings.length;
    return { draft, cost, trial: new Trial(game, game.parse(document).level, document, inspection, []) };
  }

  /** Plays no more runs than it takes to turn the step down, or to be sure of it. The best so far becomes the leader. */
  private *isWithin(step: Sound, limit: number): Job<boolean> {
    const { trial, cost } = step;
    const { runs, seed } = this.request;
    const toLead = this.leader ? this.totalOf(this.leader) - LEAST_GAIN : Infinity;
    while (
      this.target !== undefined &&
      !this.isSure(trial) &&
      (trial.runs === 0 || cost + this.botCost(trial, true) < limit)
    ) {
      yield* trial.playTo(Math.min(runs, Math.max(FIRST_RUNS, trial.runs * RUNS_GROWTH)), seed);
    }
    if (this.totalOf(step) >= limit) return false;
    if (this.totalOf(step) >= toLead || trial.inspection.fingerprint === this.before?.inspection.fingerprint)
      return true;
    if (yield* this.isTwin(trial.document)) {
      this.twins++;
      this.known.set(JSON.stringify(step.draft), { draft: step.draft, cost: cost + COSTS.twin });
      return false;
    }
    this.leader = step;
    return true;
  }

  private isSure({ runs, measured }: Trial): boolean {
    if (!measured) return false;
    const { result, tolerance } = measured;
    return runs >= this.request.runs || (runs >= LEAST_SURE_RUNS && isPrecise(result, tolerance));
  }

  private *isTwin(document: JsonObject): Job<boolean> {
    const { game, signatures } = this;
    const rivals = (this.request.rivals ?? []).map((rival) => ({ file: 'rival', game, document: rival }));
    const sign = (_: Game, of: JsonObject): unknown => {
      if (!signatures.has(of)) signatures.set(of, signatureOf(game, of));
      return signatures.get(of);
    };
    return rivals.length > 0 && (yield* twinsOf({ file: 'draft', game, document }, rivals, sign)).length > 0;
  }

  private excessOf({ measured }: Trial): number {
    return measured && this.target !== undefined ? measured.result.rate - this.target : 0;
  }

  /** With `hopeful`, few runs get the benefit of about one standard error. */
  private botCost(trial: Trial, hopeful: boolean): number {
    if (!trial.measured || this.target === undefined) return 0;
    const { result, tolerance } = trial.measured;
    const doubt = hopeful ? (result.high - result.low) / 4 : 0;
    const miss = Math.max(0, (Math.abs(this.excessOf(trial)) - doubt) / tolerance - BULLSEYE);
    // A log, so that far from the target a climb still moves freely.
    return (
      COSTS.perTolerance * Math.log2(1 + miss) + (hopeful || this.isShipShape(trial) ? 0 : COSTS.failedCheck)
    );
  }

  private totalOf({ cost, trial }: Sound): number {
    return cost + this.botCost(trial, false);
  }

  private isShipShape({ results, inspection }: Trial): boolean {
    return (
      results !== null &&
      judgeLevel(this.game, inspection, results, this.target).checks.every(
        ({ passed, blocks }) => passed || !blocks,
      )
    );
  }

  private passes(trial: Trial): boolean {
    return (
      trial.runs >= this.request.runs && trial.inspection.findings.length === 0 && this.isShipShape(trial)
    );
  }

  /** Ends the climb, and gives its best a full run. */
  private *conclude(): Job<void> {
    const { runs, seed } = this.request;
    if (this.leader) this.found.add(this.leader);
    this.leader = undefined;
    yield* finishRuns(() => this.best().map(({ trial }) => trial), this.request);
    if (this.before && !hasError(this.before.inspection.findings)) yield* this.before.playTo(runs, seed);
  }

  private best(): Sound[] {
    const steps = [...this.found, ...(this.leader ? [this.leader] : [])];
    const distinct = new Map(steps.reverse().map((step) => [step.trial.inspection.fingerprint, step]));
    const rankOf = (step: Sound): number[] => [
      Number(!this.passes(step.trial)),
      step.trial.inspection.findings.length,
      this.totalOf(step),
    ];
    return byRank([...distinct.values()], rankOf).slice(0, MOST_LISTED);
  }

  private suggestionOf({ draft, trial }: Sound): Suggestion {
    const { document, runs, results } = trial;
    const touches = placeChanged(this.game, this.design, document);
    return {
      description: this.drafts.describe(draft),
      document,
      touches,
      changes: touches.cells.length + touches.fields.length,
      meetsGoal: this.passes(trial),
      runs,
      estimate: isEstimate(trial, this.request),
      results,
      ...appraisalOf(trial),
    };
  }
}
