import { readNumber } from '../level/normalise';
import type { Experiment, Measure } from './experiment';
import { joinPath } from './load';
import { LabRefused } from './limits';

/** The levels that are played, in order. `campaign` is their campaign's folder. */
export type Course = Readonly<{ campaign: string | null; levels: readonly { readonly file: string }[] }>;

/** Counts from 1. `named` is a path from the workspace or from the campaign's folder, or a level's number. */
export function placeIn({ campaign, levels }: Course, named: string | number): number | undefined {
  const number = typeof named === 'number' ? named : readNumber(named, false);
  if (number !== undefined) return levels[number - 1] && number;
  return [joinPath(String(named)), joinPath(campaign ?? '', String(named))]
    .map((path) => levels.findIndex(({ file }) => file.normalize() === path.normalize()) + 1)
    .find((place) => place > 0);
}

/** Throws `LabRefused`. */
export function requiredPlace(course: Course, named: string): number {
  const place = placeIn(course, named);
  if (place !== undefined) return place;
  throw new LabRefused(`"level" is "${named}", which is not among the levels that are played.`);
}

/** A run's tables know a level by its number, so its metrics do too. Throws `LabRefused`. */
export function withNumberedMetrics(experiment: Experiment, course: Course): Experiment {
  const numbered = (measure: Measure): Measure =>
    typeof measure.level === 'string' ? { ...measure, level: requiredPlace(course, measure.level) } : measure;
  return {
    ...experiment,
    primary: numbered(experiment.primary),
    guardrails: experiment.guardrails.map(numbered),
  };
}
