import { finish, type Job } from '../base/job';
import type { JsonObject } from '../base/json';
import { clamp } from '../base/numbers';
import { drawAt } from '../base/rng';
import { movingMeans, timeInBand, type FlowBand } from '../directors/flowBand';
import { nearestDifficulty } from '../directors/knobs';
import { momentsOf } from '../stats/difference';
import { directorSteerer } from './directorSteerer';
import { Journey } from './journey';
import type { ArmPlan } from './plan';
import { campaignRulesOf } from './settings';
import type { Steering } from './steering';
import { Venue } from './venue';
import type { PlayableGame } from '../core/playable';

const STRENGTHS = ['Weak', 'Middling', 'Strong'] as const;
export const PREVIEW_PLAYERS = 4;
/** A bot goes on to the next level after this many losses, and never quits. */
export const PREVIEW_TRIES = 3;

/** Where attempts are long, as in real time, the bots make only as many as the first one fits in these moves. */
const PREVIEW_MOVES = 50_000;

export interface PreviewTask {
  readonly director: JsonObject;
  /** At most. */
  readonly attempts: number;
  readonly band: FlowBand;
  readonly seed: number;
}

/** One window of one bot's attempts. `skill` is the challenge, plus how far the win rate was above a half. */
export type FlowPoint = Readonly<{ attempt: number; challenge: number; skill: number; winRate: number }>;

export interface BotPreview {
  readonly strength: (typeof STRENGTHS)[number];
  readonly profile: string;
  /** For each attempt, the mean over the players. NaN where nothing tells how hard the settings are. */
  readonly difficulty: readonly number[];
  readonly points: readonly FlowPoint[];
  readonly winRate: number;
  readonly timeInBand: number;
}

export interface Preview {
  readonly bots: readonly BotPreview[];
  /** By level number, the first reason that a level gave for not taking a knob. */
  readonly refusals: readonly (readonly [level: number, reason: string])[];
}

interface Trail {
  readonly difficulty: number[];
  readonly wins: number[];
}

/** Shows what a director does to three bots. It keeps the campaign's levels set up from one director to the next. */
export class Previewer {
  private readonly venues: Venue[] = [];

  constructor(
    private readonly game: PlayableGame,
    private readonly arm: ArmPlan,
  ) {}

  *preview(task: PreviewTask): Job<Preview> {
    const { profiles } = this.game.bots;
    const refusals = new Map<number, string>();
    const bots: BotPreview[] = [];
    let attempts: number | undefined;
    for (const [i, strength] of STRENGTHS.entries()) {
      const profile = Math.round((i * (profiles.length - 1)) / 2);
      const trails: Trail[] = [];
      for (let player = 0; player < PREVIEW_PLAYERS; player++) {
        trails.push(yield* this.play(task, profile, player, refusals, attempts));
        attempts ??= trails[0].wins.length;
      }
      bots.push({
        strength,
        profile: profiles[profile].label,
        difficulty: trails[0].difficulty.map((_, attempt) =>
          meanOver(trails, (trail) => trail.difficulty[attempt]),
        ),
        points: trails.flatMap((trail) => pointsOf(trail, task.band)),
        winRate: meanOver(trails, ({ wins }) => momentsOf(wins).mean),
        timeInBand: meanOver(trails, ({ wins }) => timeInBand(wins, task.band)),
      });
    }
    return { bots, refusals: [...refusals].sort(([a], [b]) => a - b) };
  }

  /** A short campaign is played again from its start. */
  private *play(
    task: PreviewTask,
    profile: number,
    player: number,
    refusals: Map<number, string>,
    settled?: number,
  ): Job<Trail> {
    const { game, arm } = this;
    const trail: Trail = { difficulty: [], wins: [] };
    let played = 0;
    // In real time this counts every tick, and the attempt's own `moves` only the changes of input.
    let movesMade = (): number => 0;
    const directed = directorSteerer(game, task.director, ({ stage, won }, outputs, turned, stated) => {
      played += movesMade();
      trail.difficulty.push(clamp(stated ?? nearestDifficulty(game, stage.level, outputs), 0, 1));
      trail.wins.push(Number(won));
      if (turned.refusals.length > 0 && !refusals.has(stage.number))
        refusals.set(stage.number, turned.refusals[0]);
    }).forPlayer(drawAt(task.seed, player));
    const steering: Steering = {
      ...directed,
      begin: (sim, count) => directed.begin!(sim, (movesMade = count)),
    };
    const group = game.bots.population(task.seed)[profile];
    const { id } = game.bots.profiles[profile];
    for (let lap = 1; ; lap++) {
      const seed = drawAt(drawAt(task.seed, player), lap);
      const person = { seed, profile: id, settings: group[player % group.length], patience: PREVIEW_TRIES };
      const journey = new Journey(game, campaignRulesOf(game), arm, person, steering, () => undefined);
      for (const [i, stage] of arm.stages.entries()) {
        // Previews share their venues, so one must not pause inside a level.
        finish(journey.clears((this.venues[i] ??= new Venue(game, stage))));
        const made = trail.wins.length;
        const isSpent = played >= PREVIEW_MOVES && made >= task.band.window;
        const wanted = settled ?? Math.min(task.attempts, isSpent ? made : Infinity);
        if (made >= wanted)
          return { difficulty: trail.difficulty.slice(0, wanted), wins: trail.wins.slice(0, wanted) };
        yield { tried: made };
      }
    }
  }
}

function meanOver(trails: readonly Trail[], value: (trail: Trail) => number): number {
  return momentsOf(trails.map(value)).mean;
}

/** Windows that do not overlap. */
function pointsOf({ difficulty, wins }: Trail, { window }: FlowBand): FlowPoint[] {
  const challenges = movingMeans(difficulty, window);
  return movingMeans(wins, window).flatMap((winRate, i) =>
    i % window === 0
      ? { attempt: i + window, challenge: challenges[i], skill: challenges[i] + winRate - 0.5, winRate }
      : [],
  );
}
