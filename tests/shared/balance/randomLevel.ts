import { Rng } from '../../../shared/base/rng';
import { HOOKS, PIECE_COLORS } from '../../../shared/games/balance/level';
import { Mobile } from '../../../shared/games/balance/mobile';
import { placementsOf } from '../../../shared/games/balance/solver';
import type { BalanceLevel } from '../../../shared/games/balance/types';
import { parsed } from './helpers';

/** Any valid level, with every mechanic now and then. Light pieces keep a good share of them solvable. */
function randomLevel(rng: Rng, mostPieces: number): BalanceLevel {
  const chance = (share: number) => rng.float() < share;
  const pick = <T>(items: readonly T[]) => items[rng.int(items.length)];
  const someHooks = () => {
    const density = pick([0.5, 0.7, 0.9]);
    const hooks = HOOKS.filter(() => chance(density));
    return hooks.length === 0 ? [pick(HOOKS)] : chance(0.5) ? hooks.toReversed() : hooks;
  };
  const looseArms = Array.from({ length: pick([0, 0, 0, 1, 1, 2]) }, () => ({ hooks: someHooks() }));
  let armsLeft = 4 - looseArms.length;
  const arm = (depth: number): object => {
    const hooks = someHooks();
    const [locked, fixed, arms]: [number[], object[], object[]] = [[], [], []];
    for (const hook of hooks) {
      if (depth < 3 && chance(0.17) && armsLeft-- > 0) arms.push({ hook, ...arm(depth + 1) });
      else if (chance(0.08)) locked.push(hook);
      else if (chance(0.09)) fixed.push({ hook, weight: 1 + rng.int(3) });
    }
    return { hooks, locked, fixed, arms, wind: chance(0.2) ? rng.int(13) - 6 : 0 };
  };
  const heaviest = pick([2, 3, 4, 9]);
  const color = () => pick(PIECE_COLORS.slice(0, 3));
  const tray = Array.from({ length: 1 + rng.int(mostPieces) }, () => ({
    weight: 1 + rng.int(heaviest),
    color: color(),
    hidden: chance(0.2),
  }));
  const cards = Array.from({ length: pick([0, 0, 1, 1, 2, 4]) }, () => ({
    kind: pick(['side', 'distance', 'together', 'apart']),
    color: color(),
    side: pick(['left', 'right']),
    distance: 1 + rng.int(3),
  }));
  const decoys = Math.min(tray.length - 1, pick([0, 0, 1, 2, 3]));
  return parsed({ slipThreshold: pick([0, 2, 3, 4, 6, 9]), arm: arm(1), tray, decoys, looseArms, cards });
}

/** The first `count` levels of a seed's stream that have an allowed number of placements. */
export function randomLevels(seed: number, count: number, { least = 0, most = 4000, pieces = 6 } = {}) {
  const rng = new Rng(seed);
  const levels: BalanceLevel[] = [];
  while (levels.length < count) {
    const level = randomLevel(rng, pieces);
    const placements = placementsOf(new Mobile(level));
    if (placements >= least && placements <= most) levels.push(level);
  }
  return levels;
}
