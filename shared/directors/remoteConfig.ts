import type { Game } from '../core/game';
import type { Params } from '../core/sim';
import type { Director } from './director';
import { own, type Row } from './run';
import { tidy } from './table';

/** Every knob of a game. One that is not turned has its default, unless that would replace a level's own value. */
export function knobConfig({ knobs }: Game, turned: Params): Params {
  const entries = Object.entries(knobs).flatMap(([name, knob]): [string, number][] => {
    const value = own(turned, name) ?? (knob.replacesOwn ? undefined : knob.default);
    return value === undefined ? [] : [[name, value]];
  });
  return Object.fromEntries(entries);
}

/** A table's settings under flat keys that end with the swept inputs, such as `goal_d_3`. */
export function tableConfig<Settled extends Pick<Row, 'inputs' | 'outputs'>>(
  { inputs }: Director,
  rows: readonly Settled[],
  settings = (row: Settled): Params => row.outputs,
): Params {
  const swept = inputs.filter(({ values }) => values);
  const entries = rows.flatMap((row) => {
    const ending = swept.map(({ name }) => `_${name}_${keyPart(row.inputs[name])}`).join('');
    return Object.entries(settings(row)).map(([name, value]): [string, number] => [name + ending, value]);
  });
  return Object.fromEntries(entries);
}

/** Remote-config services take only letters, digits and _ in a key. */
function keyPart(value: number): string {
  return String(value).replace('.', 'p').replaceAll('-', 'm').replace('+', '');
}

export function configText(config: Params): string {
  return `${JSON.stringify(config, (_key, value: unknown) => (typeof value === 'number' ? tidy(value) : value), 2)}\n`;
}
