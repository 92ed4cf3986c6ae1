import type { CampaignRules } from '../core/campaignRules';
import type { Job } from '../base/job';
import { drawAt } from '../base/rng';
import { bucketOf } from '../stats/assignment';
import { Journey } from './journey';
import { People } from './people';
import type { ArmPlan, PlayPlan } from './plan';
import { ATTEMPT_COLUMNS, PLAYER_COLUMNS, type Tables } from './run';
import { campaignRulesOf } from './settings';
import type { Steerer, SteererFactory } from './steering';
import { TableBuilder, type CellValue, type ColumnSpec } from './table';
import { Venue } from './venue';
import type { PlayableGame } from '../core/playable';

/** The rows of some of a run's players. */
export type Slice = Omit<Tables, 'levels'>;

interface Course {
  readonly arm: ArmPlan;
  readonly steerer?: Steerer;
  /** Set up when a player first reaches them. */
  readonly venues: Venue[];
}

/** Plays any of a plan's players. What one of them does never depends on who was played before. */
export class CampaignRunner {
  private readonly rules: CampaignRules;
  private readonly people: People;
  private readonly courses: readonly Course[];
  /** Those of all the arms' steerers. */
  private readonly steeredColumns: readonly ColumnSpec[];

  constructor(
    private readonly game: PlayableGame,
    private readonly plan: PlayPlan,
    steererFor: SteererFactory,
  ) {
    this.rules = campaignRulesOf(game);
    this.people = new People(game, plan.seed, plan.botFactors);
    this.courses = plan.arms.map((arm) => ({
      arm,
      steerer: arm.director && steererFor(game, arm.director),
      venues: [],
    }));
    const columns = this.courses.flatMap(({ steerer }) => steerer?.columns ?? []);
    this.steeredColumns = [...new Map(columns.map((column) => [column.name, column])).values()];
  }

  /** Players `from` up to, but not including, `to`. Players share the venues, so one such job runs at a time. */
  *play(from: number, to: number): Job<Slice> {
    const { rules, courses } = this;
    const { assignment } = this.plan;
    const players = new TableBuilder([...PLAYER_COLUMNS, ...(rules.playerColumns ?? [])]);
    const attempts = new TableBuilder([...ATTEMPT_COLUMNS, ...rules.attemptColumns, ...this.steeredColumns]);
    for (let player = from; player < to; player++) {
      if (assignment.kind === 'paired') {
        for (const [i, course] of courses.entries())
          players.add(yield* this.travel(player, player * courses.length + i, course, attempts));
        continue;
      }
      let bucket = bucketOf(assignment.name, player);
      const course = courses[assignment.counts.findIndex((count) => (bucket -= count) < 0)];
      players.add(yield* this.travel(player, player, course, attempts));
    }
    return { players: players.finish(), attempts: attempts.finish() };
  }

  /** Adds a player's attempts, and returns their own row. */
  private *travel(
    player: number,
    id: number,
    { arm, steerer, venues }: Course,
    attempts: TableBuilder,
  ): Job<CellValue[]> {
    const { game, rules } = this;
    const person = this.people.draw(player, arm.population);
    const places = this.steeredColumns.map(
      ({ name }) => steerer?.columns.findIndex((own) => own.name === name) ?? -1,
    );
    const steering = steerer?.forPlayer(drawAt(person.seed, 0));
    const journey = new Journey(game, rules, arm, person, steering, (cells, steered) =>
      attempts.add([id, ...cells, ...places.map((place) => steered[place])]),
    );
    const { stages } = arm;
    let cleared = 0;
    while (
      cleared < stages.length &&
      (yield* journey.clears((venues[cleared] ??= new Venue(game, stages[cleared]))))
    )
      cleared++;
    const finished = cleared === stages.length;
    const { earned, spent } = journey.wallet;
    const own = (rules.playerColumns ?? []).map(({ name }) => person.settings[name]);
    return [
      id,
      'bot',
      person.profile,
      arm.name,
      cleared,
      +finished,
      finished ? null : cleared + 1,
      journey.attempts,
      earned,
      spent,
      ...own,
    ];
  }
}
