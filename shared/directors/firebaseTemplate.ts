import type { JsonObject } from '../base/json';
import { sumBy } from '../base/numbers';
import { fold, formatCount } from '../base/text';
import { describeIssues, z } from '../base/validation';
import type { Game } from '../core/game';
import type { Params } from '../core/sim';
import { parseObject } from '../level/parseJson';
import { patchJson } from '../level/patch';
import { ANYTHING } from '../level/shape';
import { own } from './run';
import { tidy } from './table';

/** Its message gives the cause, but not the file. */
export class TemplateRefused extends Error {}

/** Firebase's limits for one project. */
const MOST = { parameters: 3000, conditions: 2000, valueCharacters: 1_000_000 };
const LONGEST_KEY = 256;
const LONGEST_DESCRIPTION = 256;
const KEY = /^[A-Za-z_]\w*$/;
const PARTS = ['conditions', 'parameters', 'parameterGroups'];

const GROUP = { error: 'a group of fields in { }' };
const valueSchema = z.looseObject({ value: z.string({ error: 'text in quotes' }).optional() }, GROUP);
const parameterSchema = z.looseObject(
  {
    defaultValue: valueSchema.optional(),
    conditionalValues: z.record(z.string(), valueSchema, GROUP).optional(),
    valueType: z.string({ error: 'text in quotes' }).optional(),
  },
  GROUP,
);
const holder = { parameters: z.record(z.string(), parameterSchema, GROUP).optional() };
const templateSchema = z.looseObject({
  ...holder,
  conditions: z.array(z.unknown(), { error: 'a list in [ ]' }).optional(),
  parameterGroups: z.record(z.string(), z.looseObject(holder, GROUP), GROUP).optional(),
});
type Template = z.infer<typeof templateSchema>;
type Parameter = z.infer<typeof parameterSchema>;

export interface TemplateChange {
  readonly key: string;
  /** Null where the game's own value applies. `from` is left out for a new parameter. */
  readonly from?: string | null;
  readonly to: string | null;
}

/**
 * A Remote Config template with a parameter for each knob. A deploy replaces a project's whole template, so all else
 * in `earlier` stays, and so does the value of a knob that is not among `turned`. Throws `TemplateRefused`.
 */
export function withKnobs(
  earlier: string | undefined,
  game: Game,
  values: Params,
  turned: readonly string[],
): { text: string; changes: TemplateChange[] } {
  // Firebase's command line wants all three, but leaves the empty ones out of what it downloads.
  const template = { conditions: [], parameters: {}, parameterGroups: {}, ...templateIn(earlier ?? '{}') };
  const holders = [template, ...Object.values(template.parameterGroups)].map((one) => one.parameters ?? {});
  const changes: TemplateChange[] = [];
  for (const [key, name] of keysOf(game)) {
    const home = holders.find((one) => Object.hasOwn(one, key));
    const old = home?.[key];
    if (old?.valueType !== undefined && ['BOOLEAN', 'JSON'].includes(old.valueType))
      throw new TemplateRefused(
        `Its parameter "${key}" is of type ${old.valueType}, and a knob is a number.`,
      );
    const value = own(values, name);
    const [from, to] = [
      old && (old.defaultValue?.value ?? null),
      value === undefined ? null : `${tidy(value)}`,
    ];
    if (old && (from === to || !turned.includes(name))) continue;
    const { label, min, max } = game.knobs[name];
    const description = [...`${game.title}: ${label}, from ${min} to ${max}.`].slice(0, LONGEST_DESCRIPTION);
    const defaultValue = to === null ? { useInAppDefault: true } : { value: to };
    (home ?? template.parameters)[key] = old
      ? { ...old, defaultValue }
      : { defaultValue, description: description.join(''), valueType: 'NUMBER' };
    changes.push({ key, from, to });
  }
  assertWithinQuotas(holders.flatMap(Object.entries<Parameter>), template.conditions.length);
  const kind = { shape: ANYTHING, read: (fields: JsonObject): JsonObject => fields };
  return { text: patchJson(earlier, template as JsonObject, kind), changes };
}

function templateIn(text: string): Template {
  const parsed = parseObject(text);
  if (parsed.problem !== undefined) throw new TemplateRefused(parsed.problem);
  const keys = Object.keys(parsed.value).filter((key) => key !== 'version' && key !== 'etag');
  if (keys.length > 0 && (!keys.some((key) => PARTS.includes(key)) || 'game' in parsed.value))
    throw new TemplateRefused('It is not a Remote Config template.');
  const { error } = templateSchema.safeParse(parsed.value);
  if (error) throw new TemplateRefused(describeIssues(parsed.value, error.issues)[0].message);
  return parsed.value;
}

/** By parameter key, the knob's name. The game's id comes first, as one project may serve several games. */
function keysOf({ id, knobs }: Game): Map<string, string> {
  const keys = new Map<string, string>();
  for (const name of Object.keys(knobs)) {
    const key = `${fold(id)}_${name.normalize('NFKD').replace(/\p{M}/gu, '')}`
      .replace(/[ -]/g, '_')
      .replace(/\W/gu, (letter) => `u${letter.codePointAt(0)!.toString(16)}`)
      .replace(/^(?=\d)/, '_');
    if (keys.has(key))
      throw new TemplateRefused(
        `The knobs "${keys.get(key)}" and "${name}" would both be the parameter ${key}. Rename one.`,
      );
    keys.set(key, name);
  }
  return keys;
}

function assertWithinQuotas(parameters: readonly [string, Parameter][], conditions: number): void {
  const bad = parameters.find(([key]) => !KEY.test(key) || key.length > LONGEST_KEY);
  if (bad)
    throw new TemplateRefused(
      `Firebase refuses the key "${bad[0]}". A key has up to ${LONGEST_KEY} English letters, digits and _, and starts with no digit.`,
    );
  const values = parameters.flatMap(([, { defaultValue, conditionalValues = {} }]) => [
    defaultValue,
    ...Object.values(conditionalValues),
  ]);
  for (const [count, most, what] of [
    [parameters.length, MOST.parameters, 'parameters'],
    [conditions, MOST.conditions, 'conditions'],
    [sumBy(values, (one) => one?.value?.length ?? 0), MOST.valueCharacters, 'characters of values'],
  ] as const) {
    if (count > most)
      throw new TemplateRefused(
        `It would have ${formatCount(count)} ${what}, and Firebase allows ${formatCount(most)}.`,
      );
  }
}
