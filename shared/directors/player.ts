import type { Signal } from '../core/directing';
import type { Game, Plan } from '../core/game';
import type { Params, Sim } from '../core/sim';
import { listWords } from '../base/text';
import { DirectorError, type Director } from './director';
import { DIFFICULTY, turnKnobs, wantedKnobs, type Turned } from './knobs';
import { DirectorRun, own, type Row } from './run';
import type { SavedState } from './savedState';

/** What every attempt at every game reports. */
const COMMON_SIGNALS: Readonly<Record<string, Signal>> = {
  won: { label: 'Won' },
  progress: { label: 'Progress' },
  moves: { label: 'Moves' },
  streak: { label: 'Wins in a row' },
  losses: { label: 'Losses in a row' },
  efficiency: { label: 'Efficiency' },
};

export function signalsOf(game: Game): Readonly<Record<string, Signal>> {
  return { ...COMMON_SIGNALS, ...game.directing?.signals };
}

/** Why a director cannot steer a game, if it cannot. */
export function misfit(director: Director, game: Game): string | undefined {
  const signals = Object.keys(signalsOf(game));
  const missing = director.inputs
    .filter((input) => input.default === undefined && !signals.includes(input.name))
    .map(({ name }) => `"${name}"`);
  if (missing.length === 0) return knobMisfit(director, game);
  return `The director reads ${listWords(missing, 'and')}, which ${game.title} does not report. It reports ${listWords(signals, 'and')}.`;
}

export function knobMisfit({ outputs }: Director, game: Game): string | undefined {
  const knobs = Object.keys(game.knobs);
  const heard = game.directing?.knobsAt ? [...new Set([DIFFICULTY, ...knobs])] : knobs;
  if (outputs.some(({ name }) => heard.includes(name))) return undefined;
  if (heard.length === 0) return `${game.title} has no knobs for a director to turn.`;
  const quoted = heard.map((name) => `"${name}"`);
  return `No output of the director turns a knob of ${game.title}. Name one ${listWords(quoted, 'or')}.`;
}

/** A level, and the forms that directors have given it. Turning a knob can take a search, so they are kept. */
export class LevelForms<One extends Game = Game> {
  private readonly forms = new Map<string, Turned>();

  constructor(
    readonly game: One,
    readonly level: unknown,
    readonly plan: Plan,
  ) {}

  /** The same object for the same knobs, so callers can keep a `Sim` for each. */
  under(outputs: Params): Turned {
    const wanted = wantedKnobs(this.game, this.level, outputs);
    const key = JSON.stringify(wanted);
    let form = this.forms.get(key);
    if (!form) this.forms.set(key, (form = turnKnobs(this.game, this.level, this.plan, wanted)));
    return form;
  }
}

export interface SavedPlayer {
  readonly run: SavedState;
  readonly streak: number;
  readonly losses: number;
}

/** One row of signals, and what the director made of it. */
export interface Heard {
  readonly signals: Params;
  readonly row: Row;
}

/** A director at work on one player. Knobs leave it only through `begin` and a game's safe points. */
export class DirectedPlayer {
  private readonly run: DirectorRun;
  private streak: number;
  private losses: number;

  /** Throws a `DirectorError` if the director does not fit the game. */
  constructor(
    director: Director,
    private readonly game: Game,
    seed: number,
    saved?: SavedPlayer,
  ) {
    const problem = misfit(director, game);
    if (problem) throw new DirectorError(problem);
    this.run = new DirectorRun(director, seed, saved?.run);
    this.streak = saved?.streak ?? 0;
    this.losses = saved?.losses ?? 0;
  }

  get outputs(): Params {
    return this.run.outputs;
  }

  /** The director's own measure of its settings: its output `difficulty`, or else a state entry of that name. */
  get difficulty(): number | undefined {
    return own(this.outputs, DIFFICULTY) ?? this.run.stateOf(DIFFICULTY);
  }

  /** The level for the next attempt. */
  begin(forms: LevelForms): Turned {
    return forms.under(this.outputs);
  }

  /** Lets a game with safe points report inside an attempt. `moves` counts the move being played. */
  listen(forms: LevelForms, sim: Sim, moves: () => number, onHeard?: (heard: Heard) => void): void {
    sim.onSafePoint?.((reported) => {
      const signals = { ...this.common(sim, moves(), 0), ...reported };
      const row = this.run.next(signals);
      onHeard?.({ signals, row });
      return forms.under(row.outputs).knobs;
    });
  }

  /** Listens to a game in real time, which counts its own moves, and lists the knobs of each safe point. */
  steer(forms: LevelForms, sim: Sim, knobChanges: Params[]): Sim {
    this.listen(
      forms,
      sim,
      () => sim.inputChanges!,
      ({ row }) => knobChanges.push(forms.under(row.outputs).knobs),
    );
    return sim;
  }

  /** Reports an attempt at `level`, as `begin` gave it. One that was given up counts as lost. */
  end(level: unknown, sim: Sim, moves: number): Heard {
    const won = sim.status === 'won';
    this.streak = won ? this.streak + 1 : 0;
    this.losses = won ? 0 : this.losses + 1;
    const efficiency = won ? (this.game.directing?.efficiency?.(level, moves) ?? 0) : 0;
    const signals = { ...this.common(sim, moves, efficiency), ...sim.signals?.() };
    return { signals, row: this.run.next(signals) };
  }

  save(): SavedPlayer {
    return { run: this.run.save(), streak: this.streak, losses: this.losses };
  }

  private common({ status, progress }: Sim, moves: number, efficiency: number): Params {
    return {
      won: Number(status === 'won'),
      progress,
      moves,
      streak: this.streak,
      losses: this.losses,
      efficiency,
    };
  }
}
