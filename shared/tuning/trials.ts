import type { Signal } from '../base/signal';
import type { BotResults } from '../core/bots';
import type { Game } from '../core/game';
import type { JsonObject } from '../base/json';
import { planOf } from '../level/envelope';
import type { Inspection } from '../check/inspect';
import { measure } from '../check/measure';
import { wantsDeepCheck } from '../check/proof';
import { makeReport, reportOf, type Report } from '../check/report';
import { standingOf } from '../check/status';
import type { LevelRow } from '../check/table';
import type { Tuner, TuneSettings } from './types';

/** Unwinds a level's search when tuning is cancelled. */
export class Cancelled extends Error {}

export interface Team {
  readonly tuners: readonly Tuner[];
  readonly signal?: Signal;
  /** How much of the present level is done, from 0 to 1. */
  readonly onShare: (share: number) => void;
}

/** Checks and plays versions of one level, each once. A version is known by its document's identity. */
export class Trials {
  private readonly inspections = new Map<JsonObject, Promise<Inspection>>();
  private readonly results = new Map<JsonObject, Map<number, BotResults>>();
  private played = 0;
  /** The runs that the level is likely to take in all. */
  expected: number;

  constructor(
    private readonly file: string,
    readonly game: Game,
    readonly settings: TuneSettings,
    private readonly team: Team,
  ) {
    this.expected = settings.runs;
  }

  async inspectAll(documents: readonly JsonObject[]): Promise<Inspection[]> {
    const { tuners } = this.team;
    const found: Inspection[] = [];
    while (found.length < documents.length) {
      if (this.team.signal?.aborted) throw new Cancelled();
      const next = documents.slice(found.length, found.length + tuners.length);
      found.push(...(await Promise.all(next.map((document, i) => this.inspect(document, tuners[i])))));
    }
    return found;
  }

  async play(document: JsonObject, runs: number): Promise<BotResults> {
    const known = this.results.get(document) ?? new Map<number, BotResults>();
    this.results.set(document, known);
    if (!known.has(runs)) known.set(runs, await this.measure(document, runs));
    return known.get(runs)!;
  }

  /** The version with whatever report it carries. */
  async storedRow(document: JsonObject): Promise<LevelRow> {
    return this.row(document, reportOf(this.game, document));
  }

  /** The version with a report of the full run count. */
  async measuredRow(document: JsonObject): Promise<LevelRow> {
    const { game, settings } = this;
    const results = await this.play(document, settings.runs);
    const [tuner] = this.team.tuners;
    if (wantsDeepCheck(game, await this.inspect(document, tuner), results))
      this.inspections.set(document, tuner.inspect(game, document, 'deep'));
    return this.row(document, makeReport(game, game.parse(document).level, results, settings));
  }

  private async row(document: JsonObject, report: Report | undefined): Promise<LevelRow> {
    const { file, game } = this;
    const inspection = await this.inspect(document, this.team.tuners[0]);
    return { file, game, document, ...standingOf(game, inspection, report, planOf(document)) };
  }

  private inspect(document: JsonObject, tuner: Tuner): Promise<Inspection> {
    if (!this.inspections.has(document)) this.inspections.set(document, tuner.inspect(this.game, document));
    return this.inspections.get(document)!;
  }

  private async measure(document: JsonObject, runs: number): Promise<BotResults> {
    const { game, team } = this;
    const { level } = game.parse(document);
    const lanes = team.tuners.map((tuner) => {
      const lane = tuner.lane(game, level, this.settings.seed);
      return async (from: number, to: number) => {
        const tallies = await lane(from, to);
        this.played += to - from;
        team.onShare(Math.min(1, this.played / this.expected));
        return tallies;
      };
    });
    // Each lane is listed twice, so that a tuner has its next slice waiting when it finishes one.
    const results = await measure(game, level, {
      runs,
      lanes: [...lanes, ...lanes],
      signal: team.signal,
    });
    if (!results) throw new Cancelled();
    return results;
  }
}
