import { DEFAULT_SEED } from '../../check/report';
import type { Game } from '../../core/game';
import { canonicalJson } from '../../base/json';
import type { Params } from '../../core/sim';
import type { PlayPlan } from '../../lab/plan';
import { playAll, type LaneOptions } from '../../lab/simulate';
import { numbersOf } from '../../lab/table';
import { planOf } from '../../level/envelope';
import { fnv1a } from '../../stats/assignment';
import type { TestLevel } from '../results';
import type { Form } from './study';
import { hasDesign } from './tester';

/** Bots of each profile for each first try of a person's, so that their own luck counts for little. */
const BOTS_A_TRY = 10;
const LEAST_BOTS = 400;
const MOST_BOTS = 2000;
/** Outside a campaign, everything is unlocked. */
const LAST_PLACE = 1_000_000;

/** A person's first try, with each profile's chance of winning the very same one. */
export interface Try {
  readonly player: number;
  readonly form: number;
  readonly won: boolean;
  readonly chances: readonly number[];
}

export interface BotTries {
  readonly tries: readonly Try[];
  /** By form, the bots of each profile that played it. A form that bots cannot play has no entry. */
  readonly runs: ReadonlyMap<number, number>;
}

/** Every profile plays each of the game's forms, with the knobs that people had at the start. Null if cancelled. */
export async function playBeside(
  game: Game,
  forms: readonly Form[],
  economy: Params,
  options: LaneOptions,
): Promise<BotTries | null> {
  const tries: Try[] = [];
  const runs = new Map<number, number>();
  const own = [...forms.entries()].filter(([, { level }]) => level.game === game.id && hasDesign(level));
  for (const [done, [form, { level, firstTries }]] of own.entries()) {
    const parsed = game.parse(level.document).level;
    if (parsed === undefined || game.bots.canPlay?.(parsed) === false) continue;
    const total = Math.min(MOST_BOTS, Math.max(LEAST_BOTS, BOTS_A_TRY * firstTries.length));
    for (const key of new Set(firstTries.map(({ knobs }) => canonicalJson(knobs)))) {
      const alike = firstTries.filter(({ knobs }) => canonicalJson(knobs) === key);
      const players = Math.max(BOTS_A_TRY, Math.ceil((total * alike.length) / firstTries.length));
      const plan = planFor(game, level, { parsed, knobs: alike[0].knobs, economy, players });
      const played = await playAll(plan, { ...options, onProgress: undefined });
      if (!played) return null;
      const [ids, won, continued] = ['player_id', 'won', 'continued'].map((name) =>
        numbersOf(played.attempts, name),
      );
      const wins = plan.arms.map(() => 0);
      ids.forEach((id, row) => (wins[id % wins.length] += +(won[row] === 1 && continued[row] === 0)));
      const chances = wins.map((count) => count / players);
      for (const one of alike) tries.push({ player: one.player, form, won: one.won, chances });
      runs.set(form, (runs.get(form) ?? 0) + players);
    }
    options.onProgress?.((done + 1) / own.length);
  }
  return { tries, runs };
}

/** A campaign of one level, with an arm for each profile and no patience for a second attempt. */
function planFor(
  game: Game,
  { document, place, endsChapter, file }: TestLevel,
  { parsed, knobs, economy, players }: { parsed: unknown; knobs: Params; economy: Params; players: number },
): PlayPlan {
  const { profiles } = game.bots;
  const stage = { level: parsed, plan: planOf(document), knobs, number: place ?? LAST_PLACE, endsChapter };
  return {
    game: game.id,
    seed: (DEFAULT_SEED + fnv1a(file + canonicalJson(knobs))) >>> 0,
    players,
    assignment: { kind: 'paired' },
    arms: profiles.map(({ id }) => ({
      name: id,
      stages: [stage],
      economy,
      population: {
        shares: Object.fromEntries(profiles.map((other) => [other.id, +(other.id === id)])),
        patience: { min: 1, max: 1 },
      },
    })),
  };
}
