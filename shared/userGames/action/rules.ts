import { isList, isObject } from '../../base/json';
import type { Part } from '../gameFile';
import type { ActionGame } from '../public';
import { guardEach, type Expectation, type Fields, type Watch } from '../rules';
import type { RuleName } from '../timeLimit';

export type ActionDefinition = ActionGame<unknown, unknown, Fields>;
/** An action game's functions. Each throws only a `GameFault`. */
export type ActionRules = {
  readonly [Name in keyof Pick<ActionDefinition, RuleName & keyof ActionDefinition>]: OmitThisParameter<
    ActionDefinition[Name]
  >;
} & { readonly file: string };

const IN_PLACE: Expectation = [(answer) => answer === undefined, 'nothing, and change the state in place'];

const EXPECTED: Partial<Record<RuleName, Expectation>> = {
  tick: IN_PLACE,
  resume: IN_PLACE,
  draw: [(picture) => isObject(picture) && isList(picture.sprites), '{ sprites: [ … ] }'],
  aim: [() => true, 'anything'],
  steer: [
    (controls) => isObject(controls) && (controls.hold === undefined || isList(controls.hold)),
    '{ hold: [ … ] }, { tap: n } or { }',
  ],
};

export function guardActionRules(
  file: string,
  definition: ActionDefinition,
  watch?: Watch,
  parts?: readonly Part[],
): ActionRules {
  return { file, ...guardEach(file, definition, EXPECTED, watch, parts) } as ActionRules;
}
