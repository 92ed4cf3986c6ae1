import { finish } from '../../base/job';
import { builtArms } from './arms';
import { hangsOf } from './hangs';
import { Mobile } from './mobile';
import { FIRST_LOOSE } from './moves';
import { survey } from './solver';
import type { Arm, BalanceLevel, Card, Piece } from './types';

/** A level seen from one side, with its loose arms in one order. Colour names, tray order and scale are left out. */
export interface Reading {
  readonly level: BalanceLevel;
  readonly mirrored: boolean;
  /** All that decides the solutions, except the open hooks. */
  readonly frame: string;
  readonly openHooks: readonly string[];
  /** The tray again, with its hidden pieces marked. */
  readonly secrets: string;
}

/** The greatest number that divides every weight and wind, and so every torque. */
export function unitOf({ arm, tray }: BalanceLevel): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  const arms = builtArms(arm).map((built) => built.arm);
  const weights = [...tray, ...arms.flatMap(({ fixed }) => fixed)].map(({ weight }) => weight);
  return [...weights, ...arms.map(({ wind }) => Math.abs(wind))].reduce(divisor);
}

/** The first is the level as it is written. */
export function readingsOf(level: BalanceLevel): Reading[] {
  const unit = unitOf(level);
  return [level, mirror(level)].flatMap((side) => {
    const orders =
      side.looseArms.length > 1 ? [side, { ...side, looseArms: side.looseArms.toReversed() }] : [side];
    return orders.map((one) => read(one, unit, side !== level));
  });
}

function read(level: BalanceLevel, unit: number, mirrored: boolean): Reading {
  const arms = builtArms(level.arm).map(({ id, arm }) => {
    const fixed = arm.fixed.map(({ hook, weight }) => `${weight / unit}@${hook}`).sort();
    return `${id} ${arm.wind / unit} ${fixed.join()}`;
  });
  const tray = describeTray(level, ({ weight }) => `${weight / unit}`);
  const mobile = new Mobile(level);
  return {
    level,
    mirrored,
    frame: [...arms, tray, level.decoys, level.looseArms.length].join(';'),
    openHooks: mobile.slotArm.map((_, slot) => hookName(mobile, slot)),
    secrets: describeTray(level, ({ weight, hidden }) => `${weight / unit}${hidden ? '?' : ''}`),
  };
}

/** Colour matters only as far as it ties pieces to cards, so each colour is described by its cards. */
function describeTray({ tray, cards }: BalanceLevel, describe: (piece: Piece) => string): string {
  const listed = (pieces: readonly Piece[]): string => pieces.map(describe).sort().join();
  const ruled = tray.filter(({ color }) => cards.some((card) => card.color === color));
  const groups = [...new Set(ruled.map(({ color }) => color))].map((color) => {
    const rules = new Set(cards.filter((card) => card.color === color).map(ruleOf));
    return `${listed(ruled.filter((piece) => piece.color === color))} ${[...rules].sort().join()}`;
  });
  return [listed(tray.filter((piece) => !ruled.includes(piece))), ...groups.sort()].join('|');
}

function ruleOf(card: Card): string {
  if (card.kind === 'side') return card.side;
  return card.kind === 'distance' ? `at ${card.distance}` : card.kind;
}

function hookName(mobile: Mobile, slot: number): string {
  const { arm, hook } = mobile.spot(slot);
  return `${arm} ${hook}`;
}

function mirror(level: BalanceLevel): BalanceLevel {
  return {
    ...level,
    arm: mirrorArm(level.arm),
    looseArms: level.looseArms.map(({ hooks }) => ({ hooks: hooks.map((hook) => -hook) })),
    cards: level.cards.map((card) =>
      card.kind === 'side' ? { ...card, side: card.side === 'left' ? 'right' : 'left' } : card,
    ),
    checks: [],
  };
}

function mirrorArm({ hooks, wind, locked, fixed, arms }: Arm): Arm {
  return {
    hooks: hooks.map((hook) => -hook),
    wind: 0 - wind,
    locked: locked.map((hook) => -hook),
    fixed: fixed.map(({ hook, weight }) => ({ hook: -hook, weight })),
    arms: arms.map((arm) => ({ ...mirrorArm(arm), hook: -arm.hook })),
  };
}

const solved = new WeakMap<Reading, string>();

/**
 * The hooks that some solution uses; empty if there is no solution, or the level is too large to search.
 * A search can take a second, so it waits until another level turns out to have the same frame.
 */
export function usedHooks(reading: Reading): string {
  const known = solved.get(reading);
  if (known !== undefined) return known;
  const { mobile, arrangements } = finish(survey(reading.level));
  const slots = new Set<number>();
  for (const arrangement of arrangements) {
    for (const { slot } of hangsOf(arrangement)) slots.add(slot);
    for (const i of reading.level.looseArms.keys()) slots.add(arrangement.frame.place[FIRST_LOOSE + i]);
  }
  const used = [...slots]
    .map((slot) => hookName(mobile, slot))
    .sort()
    .join();
  solved.set(reading, used);
  return used;
}
