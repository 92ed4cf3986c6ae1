import { KnobRefused } from '../../core/game';
import type { JsonObject } from '../../base/json';
import type { Params } from '../../core/sim';
import type { BalanceLevel } from './types';
import type { Knob } from '../../core/knob';

export const KNOBS = {
  preview: { label: 'Tilt preview', min: 0, max: 1, step: 1, default: 1 },
  slipBonus: { label: 'Slip bonus', min: 0, max: 4, step: 1, default: 0 },
} satisfies Record<string, Knob>;

type KnobName = keyof typeof KNOBS;
type Switches = Pick<BalanceLevel, KnobName>;

export function applyKnobs(level: BalanceLevel, knobs: Params): BalanceLevel {
  const value = (name: KnobName): number => {
    const { min, max } = KNOBS[name];
    const given = knobs[name] ?? KNOBS[name].default;
    if (fits(name, given)) return given;
    throw new KnobRefused(`"${name}" is ${knobs[name]}; it must be a whole number from ${min} to ${max}.`);
  };
  return { ...level, preview: value('preview') === 1, slipBonus: value('slipBonus') };
}

/** The level as metrics and findings see it. */
export function asDesigned(level: BalanceLevel): BalanceLevel {
  return applyKnobs(level, {});
}

/** Turned knobs count in a fingerprint. `parseLevel` never reads them back: a file cannot turn a knob. */
export function writeSwitches({ preview, slipBonus }: Switches): JsonObject {
  return preview && slipBonus === 0 ? {} : { knobs: { preview: Number(preview), slipBonus } };
}

function fits(name: KnobName, value: unknown): value is number {
  const { min, max } = KNOBS[name];
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}
