import { isObject, valueAt, type JsonObject } from '../base/json';
import { describeValue, type z } from '../base/validation';
import { resembledKey } from '../level/typos';
import { blankFaults, descriptionFaults } from './descriptionFaults';
import { KNOWN_KEYS, descriptionSchema, type Description } from './descriptionSchema';

export { A_FUNCTION, LOOKS } from './descriptionSchema';
export { ACTION_RULES, OPTIONAL_RULES, REQUIRED_RULES } from './ruleNames';
export type {
  ActionDescription,
  ArtDescription,
  Description,
  FieldDescription,
  ListDescription,
  ObjectDescription,
  PieceDescription,
} from './descriptionSchema';

/** `exported` is a game file's default export as JSON, with `A_FUNCTION` for each function. */
export function describeGame(exported: unknown): { description: Description } | { problem: string } {
  if (!isObject(exported)) return { problem: 'It has no game: it must end with "export default { … }".' };
  const { data, error } = descriptionSchema.safeParse(exported);
  const problems = data
    ? [...descriptionFaults(data)]
    : error.issues.flatMap((issue) => explain(exported, issue));
  if (data && problems.length === 0) problems.push(...blankFaults(data));
  return data && problems.length === 0 ? { description: data } : { problem: problems.slice(0, 3).join(' ') };
}

function explain(exported: JsonObject, issue: z.core.$ZodIssue): string[] {
  const path = issue.path as string[];
  if (issue.code !== 'unrecognized_keys')
    return [`"${path.join('.')}" is ${describeValue(valueAt(exported, path))}; it must be ${issue.message}.`];
  return issue.keys.map((key) => {
    const meant = resembledKey(
      key,
      KNOWN_KEYS.filter((name) => name !== key),
      valueAt(exported, path) as JsonObject,
    );
    return `"${[...path, key].join('.')}" is not known${meant ? `; did you mean "${meant}"?` : '.'}`;
  });
}
