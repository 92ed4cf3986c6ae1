import type { Inspection } from '../check/inspect';
import type { Finding } from '../core/finding';
import type { Game, Yardstick } from '../core/game';
import { settled } from '../stats/target';

export const EFFECTS = ['breaks', 'harder', 'easier', 'same', 'unknown'] as const;
export type Effect = (typeof EFFECTS)[number];

export const EFFECT_NAMES: Readonly<Record<Effect, string>> = {
  breaks: 'Breaks the level',
  harder: 'Harder',
  easier: 'Easier',
  same: 'No change',
  unknown: 'Cannot tell',
};

export interface Verdict {
  readonly effect: Effect;
  /** The figures behind the effect, as a sentence or two. */
  readonly reason: string;
}

/** What the solver measures a level by, or undefined for a game that only bots can judge. */
export function yardstickOf(game: Game): Yardstick | undefined {
  if (!game.hasSolver) return undefined;
  return (
    game.yardstick ?? {
      label: 'Difficulty score',
      bounds(metrics) {
        const score = game.difficulty(metrics);
        return score === null ? null : [score, score];
      },
    }
  );
}

/** Those that only doubt that the level can be won are left out: they show nothing to be broken. */
export function errorsOf({ findings }: Inspection): Finding[] {
  return findings.filter(({ severity, untilWon }) => severity === 'error' && !untilWon);
}

function isWon(game: Game, { fingerprint, metrics }: Inspection): boolean {
  return fingerprint !== null && game.provesWin(metrics);
}

/** What the checks of two levels show. Undefined when both can be played, and it is for bots to say. */
export function solverVerdict(game: Game, before: Inspection, after: Inspection): Verdict | undefined {
  const [had, has] = [errorsOf(before), errorsOf(after)];
  const added = has.find(({ code }) => !had.some((error) => error.code === code));
  // A level that has an error, and no known win, has nothing left to break.
  if (had.length > 0 && !isWon(game, before)) {
    if (isWon(game, after)) return { effect: 'easier', reason: 'The level can then be won.' };
    if (has.length > 0) return { effect: 'same', reason: `It stays broken: ${has[0].message}` };
    return game.hasSolver ? unsettled('the changed level') : undefined;
  }
  if (added) return { effect: 'breaks', reason: added.message };
  const yardstick = yardstickOf(game);
  if (!yardstick) return undefined;
  const [from, to] = [before, after].map((one) => (isWon(game, one) ? yardstick.bounds(one.metrics) : null));
  if (!from || !to) return unsettled(from ? 'the changed level' : 'the level as it is');
  const [[fromLow, fromHigh], [toLow, toHigh]] = [from, to].map((bounds) => bounds.map(settled));
  const [was, is] = describeBoth(from, to);
  const change = `${yardstick.label}: ${was} → ${is}.`;
  if (toLow > fromHigh) return { effect: 'harder', reason: change };
  if (toHigh < fromLow) return { effect: 'easier', reason: change };
  return fromLow === fromHigh && toLow === toHigh
    ? { effect: 'same', reason: `${yardstick.label}: still ${is}.` }
    : { effect: 'unknown', reason: change };
}

function unsettled(which: string): Verdict {
  return { effect: 'unknown', reason: `The solver could not settle ${which}.` };
}

const MOST_DECIMALS = 6;

/** With two decimals, or as many more as it takes to show a difference. */
function describeBoth(...both: (readonly number[])[]): string[] {
  for (let decimals = 2; ; decimals++) {
    const texts = both.map((bounds) =>
      [...new Set(bounds.map((value) => Number(value.toFixed(decimals))))].join(' to '),
    );
    if (texts[0] !== texts[1] || settled(both[0][0]) === settled(both[1][0]) || decimals === MOST_DECIMALS)
      return texts;
  }
}
