// Plain bots: every action is played out and its position weighed from scratch. They take the same random
// draws as the game's, which number each action's noise by its move, so both must play the very same attempts.
import { drawAt, Rng } from '../../shared/base/rng';
import { pack } from '../../shared/games/balance/moves';
import type { BalanceLevel, Spot } from '../../shared/games/balance/types';
import { Rules, type Act, type Position } from './balance';

const PROFILES = [
  { misdrop: 0.08, patience: 10, attention: 0.7, noise: 7 },
  { misdrop: 0.04, patience: 13, attention: 0.9, noise: 5 },
  { misdrop: 0.01, patience: 16, attention: 0.98, noise: 2 },
];

export function moveOf(position: Position, { kind, index, to }: Act) {
  if (!to)
    return pack(kind === 'pieces' ? { type: 'remove', piece: index } : { type: 'remove', loose: index });
  const type = position[kind][index] ? 'move' : 'hang';
  const { arm, hook } = to;
  return pack(kind === 'pieces' ? { type, piece: index, arm, hook } : { type, loose: index, arm, hook });
}

/** One letter for each thing's place. */
function keyOf(hooks: Spot[], { pieces, loose }: Position) {
  let key = '';
  for (const spot of pieces.concat(loose)) key += String.fromCharCode(spot ? 1 + hooks.indexOf(spot) : 0);
  return key;
}

function inTray(spots: (Spot | null)[]) {
  return spots.filter((spot) => spot === null).length;
}

function playAttempt(rules: Rules, profile: (typeof PROFILES)[number], rng: Rng, slips: Map<string, number>) {
  const { level } = rules;
  const hooks = rules.arms.flatMap(({ open }) => open);
  const unknown = level.tray.map((piece) => piece.hidden);
  const visits = new Map<string, number>();
  const turns = profile.patience * (level.tray.length - level.decoys + level.looseArms.length);
  let position = rules.start();
  for (let turn = 0; turn < turns; turn++) {
    const watching = level.preview && rng.float() < profile.attention;
    const noiseSeed = rng.int(2 ** 31);
    const believed = rules.weights.map((weight, i) => (unknown[i] ? 3 : weight));
    const before = rules.weigh(position, believed).torques;
    let best: Act | undefined;
    let lowest = Infinity;
    for (const act of rules.actions(position)) {
      const next = rules.after(position, act);
      const { torques } = rules.weigh(next, believed);
      const isGuess = act.kind === 'pieces' && unknown[act.index];
      const price =
        torques.reduce((sum, torque) => sum + Math.abs(torque), 0) +
        2 * (Math.abs(inTray(next.pieces) - level.decoys) + inTray(next.loose)) +
        4 * level.cards.filter((card) => !rules.holds(next, card)).length +
        4 * (visits.get(keyOf(hooks, next)) ?? 0) +
        (watching && !isGuess && rules.slipping(before, torques).length > 0 ? 20 : 0) +
        (profile.noise * drawAt(noiseSeed, moveOf(position, act))) / 2 ** 32;
      if (price < lowest) [best, lowest] = [act, price];
    }
    if (!best) return false;
    const aim = best.to;
    if (aim && rng.float() < profile.misdrop) {
      const others = rules
        .freeHooks(position, best.kind)
        .filter((spot) => spot.arm === aim.arm && spot !== aim);
      if (others.length > 0) best = { ...best, to: others[rng.int(others.length)] };
    }
    const key = keyOf(hooks, rules.after(position, best));
    visits.set(key, (visits.get(key) ?? 0) + 1);
    if (best.kind === 'pieces') unknown[best.index] = false;
    const { arm, hook } = best.to ?? position[best.kind][best.index]!;
    const played = rules.play(position, best);
    if (played.slipped.length > 0) slips.set(`${arm} ${hook}`, (slips.get(`${arm} ${hook}`) ?? 0) + 1);
    position = played.position;
    if (rules.wins(position)) return true;
  }
  return false;
}

/** The wins of each profile, and the slips at each open hook. */
export function runPlainBots(level: BalanceLevel, runs: number, seed: number) {
  const rules = new Rules(level);
  const slips = new Map<string, number>();
  const wins = PROFILES.map((profile, i) => {
    let won = 0;
    for (let run = 0; run < runs; run++) {
      if (playAttempt(rules, profile, new Rng(drawAt(seed, run * PROFILES.length + i)), slips)) won++;
    }
    return won;
  });
  const hooks = rules.arms.flatMap(({ open }) => open);
  return {
    wins,
    heatmap: hooks.map((spot) => ({ ...spot, slips: slips.get(`${spot.arm} ${spot.hook}`) ?? 0 })),
  };
}
