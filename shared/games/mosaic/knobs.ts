import { KnobRefused } from '../../core/game';
import { clamp } from '../../base/numbers';
import type { Params } from '../../core/sim';
import { DEFAULT_RULES, MAX_MOVES, MIN_MOVES } from './level';
import type { MosaicLevel } from './types';
import type { Knob } from '../../core/knob';

export const KNOBS = {
  moveBonus: { label: 'Extra moves', min: -10, max: 10, step: 1, default: 0 },
  guidance: {
    label: 'Guidance',
    min: 0,
    max: 1,
    step: 0.05,
    default: DEFAULT_RULES.guidance,
    replacesOwn: true,
  },
} satisfies Record<string, Knob>;

/** A knob that is not given leaves the level as it is, so the level's own guidance stands. */
export function applyKnobs(level: MosaicLevel, knobs: Params): MosaicLevel {
  const { moveBonus = KNOBS.moveBonus.default, guidance = level.rules.guidance } = knobs;
  if (!Number.isInteger(moveBonus) || !isInRange(moveBonus, KNOBS.moveBonus)) {
    throw refusal('moveBonus', moveBonus, 'a whole number');
  }
  if (!isInRange(guidance, KNOBS.guidance)) throw refusal('guidance', guidance, 'a number');
  const moves = clamp(level.moves + moveBonus, MIN_MOVES, MAX_MOVES);
  return { ...level, moves, rules: { ...level.rules, guidance } };
}

function isInRange(value: number, { min, max }: Knob): boolean {
  return value >= min && value <= max;
}

function refusal(name: keyof typeof KNOBS, value: number, allowed: string): KnobRefused {
  const { min, max } = KNOBS[name];
  return new KnobRefused(`"${name}" is ${value}; it must be ${allowed} from ${min} to ${max}.`);
}
