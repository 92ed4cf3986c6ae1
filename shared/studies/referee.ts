import type { CampaignRules, Dealings, Offer, Reward, Standing } from '../core/campaignRules';
import { KnobRefused } from '../core/game';
import { LiveAttempt, type Ticked } from '../core/liveAttempt';
import { playThrough, startOf, type Frame } from '../core/replay';
import type { Params, Sim } from '../core/sim';
import { directorOf } from '../directors/file';
import { DIFFICULTY, sizeOfChange } from '../directors/knobs';
import { DirectedPlayer, LevelForms, type SavedPlayer } from '../directors/player';
import { own } from '../directors/run';
import { CHANGE_COLUMN, DIFFICULTY_COLUMN } from '../lab/directorSteerer';
import { NEAR_MISS_PROGRESS } from '../lab/journey';
import { campaignRulesOf } from '../lab/settings';
import { planOf } from '../level/envelope';
import { levelAsPlayed, type PlayedAttempt } from './attempts';
import type { TestArm } from './bundle';
import type { TestLevel } from './results';
import { type LoadedCatalogue, playableIn } from '../core/catalogue';
import { askGame, type PlayableGame } from '../core/playable';

/** An attempt so far, with the director as it was when the attempt began. */
export type Case = Pick<
  PlayedAttempt,
  'level' | 'seed' | 'knobs' | 'stock' | 'moves' | 'purchases' | 'boosters' | 'lostAt'
> & { readonly director?: SavedPlayer };

export interface Ruling {
  readonly frame: Frame;
  /** What the director set at each safe point so far. */
  readonly knobChanges: readonly Params[];
  /** The one that the last move used up. */
  readonly booster?: string;
  readonly offers: readonly Offer[];
}

interface Settlement {
  readonly progress: number;
  readonly nearMiss: boolean;
  readonly rewards: readonly Reward[];
  readonly figures: Params;
  readonly director?: SavedPlayer;
}

interface Table {
  readonly entry: TestLevel;
  readonly game: PlayableGame;
  readonly rules: CampaignRules;
  readonly forms: LevelForms;
  readonly turned: Map<string, unknown>;
}

/** Runs the rules, the economy and the director for one tester. No answer depends on an earlier call. */
export class Referee {
  private table?: Table;
  private readonly live = new LiveAttempt();

  constructor(
    private readonly arm: TestArm,
    private readonly directorSeed: number,
    private readonly games: LoadedCatalogue,
  ) {}

  /** The knobs and boosters for a new attempt. `balance` is the boosters bought, less those used. */
  begin(level: number, balance: Params, director?: SavedPlayer): Pick<Case, 'knobs' | 'stock'> {
    const table = this.tableFor(level);
    const { entry, game, rules, forms } = table;
    const stock = rules.shop?.stock?.(this.arm.economies[game.id], standingOf(entry), balance);
    const knobs = { ...entry.knobs, ...this.playerFor(table, director)?.begin(forms).knobs };
    try {
      turn(table, knobs);
      return { knobs, stock };
    } catch (error) {
      if (error instanceof KnobRefused) return { knobs: entry.knobs, stock };
      throw error;
    }
  }

  /** Null if a move is illegal. */
  rule(played: Case): Ruling | null {
    const { table, sim, frame, knobChanges } = this.play(played);
    const { shop } = table.rules;
    const last = played.moves.at(-1);
    return (
      frame && {
        frame,
        knobChanges,
        booster: last === undefined ? undefined : shop?.boosterOf?.(last),
        offers: shop?.offers(sim, this.dealingsOf(table, played)) ?? [],
      }
    );
  }

  /** In real time. `recorded` are the knobs of an attempt that has ended, since its director has moved on. */
  tick({ level, seed, knobs, moves, director }: Case, recorded?: readonly Params[]): Ticked {
    return this.live.play([level, seed, knobs, director], moves, (knobChanges) => {
      const table = this.tableFor(level);
      const sim = startOf(table.game, turn(table, knobs), { seed, moves, knobChanges: recorded });
      return (!recorded && this.playerFor(table, director)?.steer(table.forms, sim, knobChanges)) || sim;
    });
  }

  /** For an attempt that has ended, or is given up. */
  settle(played: Case): Settlement {
    const { table, level, sim, player, before } = this.play(played);
    const { game, rules } = table;
    const dealings = this.dealingsOf(table, played);
    const { rewards, columns } = rules.shop?.settle(sim, dealings) ?? {
      rewards: [],
      columns: rules.createSpender(dealings.economy, NO_PURSE).end(sim, dealings.standing),
    };
    const figures = rules.attemptColumns.map(({ name }, i): [string, number] => [name, columns[i]]);
    if (player) {
      player.end(level, sim, played.moves.length);
      figures.push([DIFFICULTY_COLUMN.name, own(before, DIFFICULTY) ?? NaN]);
      figures.push([CHANGE_COLUMN.name, sizeOfChange(game, before, player.outputs)]);
    }
    return {
      progress: sim.progress,
      nearMiss: sim.status === 'lost' && (rules.isNearMiss?.(sim) ?? sim.progress >= NEAR_MISS_PROGRESS),
      rewards,
      figures: Object.fromEntries(figures.filter(([, value]) => Number.isFinite(value))),
      director: player?.save() ?? played.director,
    };
  }

  query({ level, knobs }: Pick<Case, 'level' | 'knobs'>, name: string, input: unknown): unknown {
    const table = this.tableFor(level);
    return askGame(table.game, turn(table, knobs), name, input);
  }

  private play(played: Case): Played {
    const table = this.tableFor(played.level);
    const level = turn(table, played.knobs);
    const sim = startOf(table.game, level, { seed: played.seed, stock: played.stock, moves: [] });
    const player = this.playerFor(table, played.director);
    const before = player?.outputs ?? {};
    const knobChanges: Params[] = [];
    let made = 0;
    player?.listen(
      table.forms,
      sim,
      () => made,
      ({ row }) => knobChanges.push(table.forms.under(row.outputs).knobs),
    );
    const frame = playThrough(sim, played, (count) => (made = count));
    return { table, level, sim, frame, knobChanges, player, before };
  }

  private playerFor({ entry, game }: Table, saved?: SavedPlayer): DirectedPlayer | undefined {
    const { director } = this.arm;
    if (!director?.levels.includes(entry.level)) return undefined;
    return new DirectedPlayer(directorOf(director.document), game, this.directorSeed, saved);
  }

  private dealingsOf({ entry, game }: Table, { boosters, purchases, lostAt }: Case): Dealings {
    return {
      economy: this.arm.economies[game.id],
      standing: standingOf(entry),
      used: boosters,
      bought: purchases.map(({ item }) => item),
      lostAt,
    };
  }

  private tableFor(level: number): Table {
    if (this.table?.entry.level === level) return this.table;
    const entry = this.arm.levels[level - 1];
    const game = playableIn(this.games, entry.game);
    const forms = new LevelForms(game, levelAsPlayed(game, entry, {}), planOf(entry.document));
    return (this.table = { entry, game, rules: campaignRulesOf(game), forms, turned: new Map() });
  }
}

interface Played {
  readonly table: Table;
  readonly level: unknown;
  readonly sim: Sim;
  readonly frame: Frame | null;
  readonly knobChanges: readonly Params[];
  readonly player?: DirectedPlayer;
  /** The director's outputs at the start. */
  readonly before: Params;
}

const NO_PURSE = { earn: () => undefined, pay: () => false };

/** Turning a knob can take a search, so the result is kept. */
function turn({ game, entry, turned }: Table, knobs: Params): unknown {
  const key = JSON.stringify(knobs);
  if (!turned.has(key)) turned.set(key, levelAsPlayed(game, entry, knobs));
  return turned.get(key);
}

/** Outside a campaign, everything is unlocked. */
function standingOf({ place, endsChapter }: TestLevel): Standing {
  return { number: place ?? Infinity, endsChapter };
}
