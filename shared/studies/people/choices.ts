import { LabRefused } from '../../lab/limits';

/** The questions that a file can raise, with a fixed list of answers. Each is a flag of `import`. */
export const ANSWERS = {
  dates: { 'day-first': 'The day comes first', 'month-first': 'The month comes first' },
  order: { 'oldest-first': 'The upper row came first', 'newest-first': 'The lower row came first' },
  time: { order: 'It says when', duration: 'It says how long' },
  overlap: { repeats: 'They are repeats', new: 'They are new events' },
  levels: { before: 'The level that it was before', now: 'The level that it is now' },
} as const;

type Fixed = keyof typeof ANSWERS;

/** What the designer has said about files that are ambiguous. */
export type Choices = { readonly [Name in Fixed]?: keyof (typeof ANSWERS)[Name] } & {
  readonly game?: string;
  readonly campaign?: string;
  /** A live game's players may share the run with a playtest's testers. */
  readonly mix?: boolean;
};

export interface Ask {
  readonly choice: keyof Choices;
  readonly answers: readonly Readonly<{ value: string | true; label: string }>[];
}

/** A refusal that one of `ask`'s answers would lift. The message gives the cause alone. */
export class Ambiguous extends LabRefused {
  constructor(
    cause: string,
    readonly ask: Ask,
  ) {
    super(cause);
  }
}

export function ambiguous(choice: Fixed, cause: string): Ambiguous {
  const answers = Object.entries(ANSWERS[choice]).map(([value, label]) => ({ value, label }));
  return new Ambiguous(cause, { choice, answers });
}
