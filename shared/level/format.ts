import type { JsonObject } from '../base/json';
import { z } from '../base/validation';

/** The newest file format that this version reads, and the one it writes. */
export const FORMAT = 1;

export const formatSchema = z.literal(FORMAT, { error: String(FORMAT) }).optional();
export const textSchema = z.string({ error: 'text in quotes' });

/** Checked before all else, since nothing is known about the other fields of a newer file. */
export function newerFormatProblem({ format }: JsonObject, newest = FORMAT): string | undefined {
  if (typeof format !== 'number' || format <= newest) return undefined;
  return `"format" is ${format}: the file was made by a newer version of Levelwright. This version reads format ${newest}.`;
}
