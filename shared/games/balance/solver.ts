import { finish, type Job } from '../../base/job';
import { canonicalJson } from '../../base/json';
import { bitCount } from '../../base/numbers';
import { Board } from './board';
import { Casting } from './casting';
import { factorial } from './difficulty';
import { playFields } from './fields';
import { hangsOf } from './hangs';
import { asDesigned } from './knobs';
import { MAX_PLACEMENTS } from './level';
import { Mobile } from './mobile';
import { FIRST_LOOSE } from './moves';
import { Orders } from './orders';
import { layouts, type Layout } from './search';
import type { BalanceLevel, Step } from './types';

/** A layout that the cards allow. */
export interface Arrangement extends Layout {
  readonly solutions: number;
  /** Of any one of its solutions. */
  readonly safeOrders: number;
}

/** All that the search finds. It is empty when `truncated`. */
export interface Survey {
  /** With the switches at their defaults. */
  readonly mobile: Mobile;
  readonly placements: number;
  readonly truncated: boolean;
  /** Those with a safe order first. */
  readonly arrangements: readonly Arrangement[];
  readonly solutionsWithoutCards: number;
}

/** About two milliseconds of work. */
const STEPS_PER_SLICE = 50_000;

export function placementsOf(mobile: Mobile): number {
  const { toHang, weights, slotArm, level } = mobile;
  const loose = level.looseArms.length;
  const choicesOfPieces = permutations(weights.length, toHang) / factorial(toHang);
  const ways = permutations(bitCount(mobile.builtSlots), loose);
  return ways * choicesOfPieces * permutations(slotArm.length - loose, toHang);
}

function permutations(items: number, taken: number): number {
  if (taken > items) return 0;
  return taken === 0 ? 1 : items * permutations(items - 1, taken - 1);
}

/** Finds every arrangement, or stops at `limit` of them. */
export function* survey(level: BalanceLevel, limit = Infinity): Job<Survey> {
  const mobile = new Mobile(asDesigned(level));
  const placements = placementsOf(mobile);
  const truncated = placements > MAX_PLACEMENTS;
  const casting = new Casting(new Board(mobile));
  const orders = new Orders();
  const safe: Arrangement[] = [];
  const unsafe: Arrangement[] = [];
  let solutionsWithoutCards = 0;
  let searchSteps = 0;
  let sliceEnd = STEPS_PER_SLICE;
  for (const found of truncated ? [] : layouts(mobile)) {
    if (typeof found === 'number') searchSteps += found;
    else {
      const hangs = hangsOf(found);
      const solutions = casting.count(hangs);
      solutionsWithoutCards += level.cards.length > 0 ? casting.countWithoutCards(hangs) : solutions;
      if (solutions > 0) {
        const { frame, fillings, emptyArms } = found;
        const safeOrders = orders.count(frame, hangs);
        (safeOrders > 0 ? safe : unsafe).push({ frame, fillings, emptyArms, solutions, safeOrders });
        if (safe.length + unsafe.length >= limit) break;
      }
    }
    const tried = searchSteps + casting.steps + orders.steps;
    if (tried < sliceEnd) continue;
    sliceEnd = tried + STEPS_PER_SLICE;
    yield { tried };
  }
  return { mobile, placements, truncated, arrangements: safe.concat(unsafe), solutionsWithoutCards };
}

let latest: { readonly key: string; readonly survey: Survey } | undefined;

/** Hints and the pages of arrangements ask about one level many times over, so the last survey is kept. */
export function rememberedSurvey(level: BalanceLevel): Survey {
  const key = canonicalJson(playFields(asDesigned(level)));
  if (latest?.key !== key) latest = { key, survey: finish(survey(level)) };
  return latest.survey;
}

/** One of its solutions: the loose arms, then the pieces, in a safe order if there is one. */
export function stepsOf(arrangement: Arrangement): Step[] {
  const { frame } = arrangement;
  const { mobile } = frame;
  const hangs = hangsOf(arrangement);
  const pieces = new Casting(frame).first(hangs) ?? [];
  const order = new Orders().first(frame, hangs) ?? [...hangs.keys()];
  const loose = mobile.things.filter((thing) => thing >= FIRST_LOOSE);
  return [
    ...loose.map((thing) => mobile.step(thing, frame.place[thing])),
    ...order.map((i) => mobile.step(pieces[i], hangs[i].slot)),
  ];
}
