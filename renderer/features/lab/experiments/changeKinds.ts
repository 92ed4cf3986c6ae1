import type { Game } from '../../../../shared/core/game';
import { isList, isObject, valueAt, type Json, type JsonObject } from '../../../../shared/base/json';
import { capitalise } from '../../../../shared/base/text';
import { campaignRulesOf } from '../../../../shared/lab/settings';
import { toJsonSchema } from '../../../../shared/level/shape';
import type { NumberRules } from '../../../ui/controls/typedNumber';

export type ValueInput =
  | { readonly type: 'number'; readonly rules: NumberRules }
  | { readonly type: 'switch' }
  | { readonly type: 'word'; readonly words: readonly string[] };

/** One entry of the list of things that an arm can change. */
interface ChangeKind {
  readonly group: string;
  readonly label: string;
  /** The change as it starts out. Its `kind` and `name` identify the entry. */
  readonly first: JsonObject;
  readonly input?: ValueInput;
}

const LARGEST = 1_000_000;

export function keyOf({ kind, name }: JsonObject): string {
  return [kind, name].filter((part) => typeof part === 'string').join(' ');
}

/** `rules.protectPainted` as "Protect painted". */
export function inWords(name: string): string {
  const steps = name.replace(/^rules\./, '').replace(/[._]/g, ' ');
  return capitalise(steps.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase());
}

/** `sample` is a level's play fields, from which a change takes its first value. */
export function changeKinds(game: Game, inCampaign: boolean, sample: JsonObject): ChangeKind[] {
  const knobs = Object.entries(game.knobs).map(([name, knob]): ChangeKind => {
    const isSwitch = knob.min === 0 && knob.max === 1 && knob.step === 1;
    // At its default the arm would be the control again.
    const turned = Number((knob.default + (knob.default < knob.max ? knob.step : -knob.step)).toFixed(6));
    return {
      group: 'Knobs',
      label: knob.label,
      first: { kind: 'knob', name, value: isSwitch ? knob.default === 0 : turned },
      input: isSwitch ? { type: 'switch' } : { type: 'number', rules: knob },
    };
  });
  const economy = Object.entries(inCampaign ? campaignRulesOf(game).economy : {}).map(
    ([name, setting]): ChangeKind => ({
      group: 'Economy',
      label: setting.label,
      first: { kind: 'economy', name, value: setting.default },
      input: { type: 'number', rules: setting },
    }),
  );
  return [
    ...knobs,
    ...fieldKinds(toJsonSchema(game.schema), [], sample),
    ...economy,
    { group: 'Files', label: 'Play another level instead', first: { kind: 'variant', file: '' } },
    { group: 'Files', label: 'Run under a director', first: { kind: 'director', file: '' } },
  ];
}

function fieldKinds(schema: JsonObject, path: readonly string[], sample: JsonObject): ChangeKind[] {
  if (isObject(schema.properties)) {
    return Object.entries(schema.properties).flatMap(([key, field]) =>
      isObject(field) ? fieldKinds(field, [...path, key], sample) : [],
    );
  }
  const name = path.join('.');
  const now = valueAt(sample, path);
  const group = path[0] === 'rules' ? 'Rules' : 'The level';
  if (isList(now) && now.length > 1 && now.every(isObject)) {
    const label = `Swap two entries of ${inWords(name).toLowerCase()}`;
    return [{ group, label, first: { kind: 'swap', name, first: 1, second: 2 } }];
  }
  const input = inputFor(schema);
  if (!input) return [];
  const value = firstValue(input, now ?? schema.default);
  return [{ group, label: inWords(name), first: { kind: 'field', name, value }, input }];
}

function inputFor({ type, minimum, maximum, enum: words }: JsonObject): ValueInput | undefined {
  if (type === 'boolean') return { type: 'switch' };
  if (type === 'string' && isList(words)) return { type: 'word', words: words.map(String) };
  if (type !== 'integer' && type !== 'number') return undefined;
  const min = Math.max(-LARGEST, typeof minimum === 'number' ? minimum : -LARGEST);
  const max = Math.min(LARGEST, typeof maximum === 'number' ? maximum : LARGEST);
  return { type: 'number', rules: { min, max, step: type === 'integer' ? 1 : 0.01 } };
}

function firstValue(input: ValueInput, now: Json | undefined): Json {
  if (input.type === 'switch') return now !== true;
  return now ?? (input.type === 'word' ? input.words[0] : Math.max(0, input.rules.min));
}
