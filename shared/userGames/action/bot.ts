import type { Rng } from '../../base/rng';
import { describeValue } from '../../base/validation';
import type { Bot } from '../../core/bots';
import type { Move } from '../../core/sim';
import { timedMove } from '../../core/ticks';
import { GameFault } from '../gameFile';
import type { Player, Value } from '../public';
import type { Reflexes } from './bots';
import type { ActionSim } from './sim';
import { isTap } from './view';

const WAIT = timedMove(0);
/** A reaction takes from this share less than the bot's mean to this share more. */
const UNEVENNESS = 0.25;

/** Null is a look after which the bot fumbles. */
type Sight = { readonly aim: unknown } | null;

/** Plays by the game's own `aim` and `steer`, late and now and then clumsily. Each of its moves is one tick. */
export class ActionBot implements Bot<ActionSim> {
  private readonly notes = new Map<string | number, { value: Value; until: number }>();
  private seen: Sight = null;
  private followed: Sight = null;
  private nextLook = 0;

  constructor(private readonly reflexes: Reflexes) {}

  reset(): void {
    this.notes.clear();
    this.seen = this.followed = null;
    this.nextLook = 0;
  }

  choose(sim: ActionSim, rng: Rng): Move {
    if (sim.ticks === 0) this.reset();
    if (sim.ticks >= this.nextLook) this.look(sim, rng);
    if (!this.followed) return WAIT;
    const { rules, buttons } = sim;
    const { hold = [], tap } = rules.steer(sim.state, this.followed.aim, sim.level);
    let down = 0;
    for (const name of hold) {
      if (!name) continue;
      const place = buttons.indexOf(name);
      if (place < 0)
        throw new GameFault(`${rules.file}: steer() held ${describeValue(name)}, which is not in "buttons".`);
      down |= 1 << place;
    }
    if (tap !== undefined && !isTap(tap))
      throw new GameFault(`${rules.file}: steer() tapped ${tap}, which no sprite's "tap" can be.`);
    return timedMove(down, 1, tap);
  }

  private look(sim: ActionSim, rng: Rng): void {
    const { reaction, errorRate } = this.reflexes;
    const aim = sim.rules.aim(sim.state, sim.level, this.player(sim, rng));
    const seconds = reaction * (1 + UNEVENNESS * (2 * rng.float() - 1));
    this.followed = this.seen;
    this.seen = rng.float() < errorRate ? null : { aim };
    this.nextLook = sim.ticks + Math.max(1, Math.round(seconds * sim.game.action.ticksPerSecond));
  }

  private player({ seconds }: ActionSim, rng: Rng): Player {
    const { notes, reflexes } = this;
    return {
      reaction: reflexes.reaction,
      errorRate: reflexes.errorRate,
      random: () => rng.float(),
      remember: (key, value) =>
        void notes.set(key, { value, until: seconds + 2 * reflexes.memorySpan * rng.float() }),
      recall(key) {
        const note = notes.get(key);
        return note && note.until > seconds ? note.value : undefined;
      },
    };
  }
}
