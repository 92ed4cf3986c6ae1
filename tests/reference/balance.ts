// Balance as plainly as it can be written: torques are recounted from the tree, and the solver tries every
// placement. It shares no code with the game. Property tests and the benchmark compare the two.
import type { Arm, BalanceLevel, Card, Spot } from '../../shared/games/balance/types';

/** Where each piece and each loose arm hangs; null is the tray. */
export interface Position {
  pieces: (Spot | null)[];
  loose: (Spot | null)[];
}
export type Handled = Readonly<{ kind: 'pieces' | 'loose'; index: number }>;
export type Act = Handled & Readonly<{ to: Spot | null }>;

interface FlatArm {
  readonly id: string;
  readonly arm: Arm;
  readonly depth: number;
  /** Where a built arm hangs. */
  readonly from: Spot | null;
  /** The index of a loose arm. */
  readonly loose?: number;
  readonly open: Spot[];
}

export class Rules {
  readonly arms: FlatArm[] = [];
  readonly weights: number[];
  readonly threshold: number;

  constructor(readonly level: BalanceLevel) {
    const add = (id: string, arm: Arm, depth: number, from: Spot | null, loose?: number) => {
      const used = [...arm.locked, ...arm.fixed.map((one) => one.hook), ...arm.arms.map((one) => one.hook)];
      const open = arm.hooks.filter((hook) => !used.includes(hook)).sort((a, b) => a - b);
      this.arms.push({ id, arm, depth, from, loose, open: open.map((hook) => ({ arm: id, hook })) });
      for (const sub of arm.arms.toSorted((a, b) => a.hook - b.hook)) {
        add(`${id}/${sub.hook}`, sub, depth + 1, { arm: id, hook: sub.hook });
      }
    };
    add('root', level.arm, 1, null);
    level.looseArms.forEach(({ hooks }, i) =>
      add(`loose${i}`, { hooks, wind: 0, locked: [], fixed: [], arms: [] }, 0, null, i),
    );
    this.weights = level.tray.map((piece) => piece.weight);
    this.threshold = level.slipThreshold > 0 ? level.slipThreshold + level.slipBonus : 0;
  }

  start(): Position {
    return { pieces: this.level.tray.map(() => null), loose: this.level.looseArms.map(() => null) };
  }

  hangsFrom(position: Position, arm: FlatArm) {
    return arm.loose === undefined ? arm.from : position.loose[arm.loose];
  }

  /** The torque and the load of every arm, in the order of `arms`. */
  weigh(position: Position, weights = this.weights) {
    const torques = this.arms.map(() => 0);
    const loads = this.arms.map(() => 0);
    // An arm is listed after the one that it hangs from.
    for (let i = this.arms.length - 1; i >= 0; i--) {
      const { id, arm } = this.arms[i];
      const add = (hook: number, weight: number) => {
        torques[i] += hook * weight;
        loads[i] += weight;
      };
      torques[i] = arm.wind;
      for (const { hook, weight } of arm.fixed) add(hook, weight);
      position.pieces.forEach((spot, piece) => spot?.arm === id && add(spot.hook, weights[piece]));
      this.arms.forEach((other, j) => {
        const from = this.hangsFrom(position, other);
        if (from?.arm === id) add(from.hook, loads[j]);
      });
    }
    return { torques, loads };
  }

  holds(position: Position, card: Card) {
    const { tray } = this.level;
    const spots = position.pieces.filter(
      (spot, i): spot is Spot => spot !== null && tray[i].color === card.color,
    );
    if (card.kind === 'side') return spots.every(({ hook }) => hook < 0 === (card.side === 'left'));
    if (card.kind === 'distance') return spots.every(({ hook }) => Math.abs(hook) === card.distance);
    const arms = new Set(spots.map((spot) => spot.arm));
    return card.kind === 'together' ? arms.size <= 1 : arms.size === spots.length;
  }

  wins(position: Position) {
    return (
      this.weigh(position).torques.every((torque) => torque === 0) &&
      position.loose.every((spot) => spot !== null) &&
      position.pieces.filter((spot) => spot === null).length === this.level.decoys &&
      this.level.cards.every((card) => this.holds(position, card))
    );
  }

  freeHooks(position: Position, kind: Handled['kind']) {
    const taken = [...position.pieces, ...position.loose];
    return this.arms
      .filter(({ loose }) => loose === undefined || (kind === 'pieces' && position.loose[loose] !== null))
      .flatMap(({ open }) => open)
      .filter((spot) => !taken.some((one) => one?.arm === spot.arm && one.hook === spot.hook));
  }

  actions(position: Position): Act[] {
    return (['pieces', 'loose'] as const).flatMap((kind) => {
      const free = this.freeHooks(position, kind);
      return position[kind].flatMap((spot, index) =>
        (spot ? [...free, null] : free).map((to) => ({ kind, index, to })),
      );
    });
  }

  /** The position that an action gives, before anything falls. */
  after(position: Position, { kind, index, to }: Act): Position {
    const next = { pieces: [...position.pieces], loose: [...position.loose] };
    next[kind][index] = to;
    if (kind === 'pieces' || to !== null) return next;
    return { ...next, pieces: next.pieces.map((spot) => (spot?.arm === `loose${index}` ? null : spot)) };
  }

  slipping(before: number[], after: number[]) {
    return this.arms.filter(
      (_, i) =>
        this.threshold > 0 && Math.abs(after[i]) > this.threshold && Math.abs(after[i]) > Math.abs(before[i]),
    );
  }

  play(position: Position, act: Act) {
    const next = this.after(position, act);
    const slipped = this.slipping(this.weigh(position).torques, this.weigh(next).torques).map(({ id }) => id);
    const falls = (spot: Spot | null): boolean =>
      spot !== null &&
      (slipped.includes(spot.arm) ||
        falls(
          this.hangsFrom(
            next,
            this.arms.find(({ id }) => id === spot.arm)!,
          ),
        ));
    return { slipped, position: { ...next, pieces: next.pieces.map((spot) => (falls(spot) ? null : spot)) } };
  }

  /** Calls `visit` with every placement, in one position that it changes in place. */
  eachPlacement(visit: (position: Position) => void) {
    const position = this.start();
    const placePieces = (piece: number, free: Spot[], decoys: number) => {
      if (piece === position.pieces.length) return decoys === 0 ? visit(position) : undefined;
      if (decoys > 0) placePieces(piece + 1, free, decoys - 1);
      if (position.pieces.length - piece === decoys) return;
      for (const [i, spot] of free.entries()) {
        position.pieces[piece] = spot;
        placePieces(piece + 1, free.toSpliced(i, 1), decoys);
      }
      position.pieces[piece] = null;
    };
    const placeLoose = (index: number) => {
      if (index === position.loose.length) {
        return placePieces(0, this.freeHooks(position, 'pieces'), this.level.decoys);
      }
      for (const spot of this.freeHooks(position, 'loose')) {
        position.loose[index] = spot;
        placeLoose(index + 1);
        position.loose[index] = null;
      }
    };
    placeLoose(0);
  }

  /** Walks the orders of a solution, and remembers the count from each set of hung pieces. */
  safeOrders(solution: Position) {
    const known = new Map<string, number>();
    const from = (position: Position): number => {
      const left = [...solution.pieces.keys()].filter((i) => solution.pieces[i] && !position.pieces[i]);
      if (left.length === 0) return 1;
      if (known.has(left.join())) return known.get(left.join())!;
      const before = this.weigh(position).torques;
      let count = 0;
      for (const index of left) {
        const next = this.after(position, { kind: 'pieces', index, to: solution.pieces[index] });
        if (this.slipping(before, this.weigh(next).torques).length === 0) count += from(next);
      }
      known.set(left.join(), count);
      return count;
    };
    return from({ ...this.start(), loose: solution.loose });
  }
}

/** The metrics but `hint`, and whether some solution leaves an arm empty. */
export function solve(level: BalanceLevel) {
  const rules = new Rules(level);
  // Solutions of one arrangement have the same safe orders, so those are counted once for each.
  const safeByArrangement = new Map<string, number>();
  let [placements, solutions, safe, emptyArm] = [0, 0, 0, false];
  rules.eachPlacement((position) => {
    placements++;
    if (!rules.wins(position)) return;
    solutions++;
    const hung = position.pieces.flatMap((spot, i) =>
      spot ? `${spot.arm} ${spot.hook} ${rules.weights[i]}` : [],
    );
    const key = JSON.stringify([position.loose, hung.sort()]);
    if (!safeByArrangement.has(key)) safeByArrangement.set(key, rules.safeOrders(position));
    safe += safeByArrangement.get(key)!;
    emptyArm ||= rules.weigh(position).loads.includes(0);
  });
  let orders = 1;
  for (let i = 2; i <= level.tray.length - level.decoys; i++) orders *= i;
  const safeOrderRatio = solutions === 0 ? 0 : safe / (solutions * orders);
  const score =
    Math.log2(placements / solutions) +
    3 * (1 - safeOrderRatio) +
    1.5 * level.tray.filter((piece) => piece.hidden).length +
    level.decoys +
    1.5 * level.cards.length +
    (Math.max(...rules.arms.map((arm) => arm.depth)) - 1) +
    level.looseArms.length;
  const difficulty = solutions === 0 ? null : score;
  return {
    placements,
    solutions,
    arrangements: safeByArrangement.size,
    safeOrderRatio,
    difficulty,
    emptyArm,
  };
}
