import { plural } from '../base/text';
import { Refusal, type Notes } from './codec';

const MOST_WARNINGS = 200;

/** Gathers what could not be carried over. A message that many places share is given once. */
export class Warnings {
  private readonly places = new Map<string, Set<string>>();

  at(place: string): Notes {
    return {
      warn: (message) => void this.places.set(message, (this.places.get(message) ?? new Set()).add(place)),
    };
  }

  get all(): string[] {
    const lines = [...this.places].map(([message, [first, ...others]]) => {
      const place = others.length > 0 ? `${first} and ${others.length} more` : first;
      return place === '' ? message : `${place}: ${message}`;
    });
    const rest = lines.splice(MOST_WARNINGS);
    return rest.length > 0 ? [...lines, `And ${plural(rest.length, 'more warning')}.`] : lines;
  }
}

/** For `catch`: puts the place in front of a refusal. */
export function placed(place: string, error: unknown): unknown {
  return error instanceof Refusal ? new Refusal(`${place}: ${error.message}`) : error;
}
