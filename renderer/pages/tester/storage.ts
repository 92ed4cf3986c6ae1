import { isObject } from '../../../shared/base/json';
import { z } from '../../../shared/base/validation';
import type { SavedPlayer } from '../../../shared/directors/player';
import { FORMAT } from '../../../shared/level/format';
import { eventSchema } from '../../../shared/studies/events';
import { answersSchema } from '../../../shared/level/questions';

const keptSchema = z.object({
  format: z.literal(FORMAT),
  log: z.object({
    tester: z.string(),
    events: z.array(eventSchema),
    director: z.custom<SavedPlayer>(isObject).optional(),
  }),
  /** The questionnaire as it is being filled in. */
  answers: answersSchema,
  /** How many of the events the last saved file has. */
  saved: z.number().default(0),
  /** An attempt in real time as it stood when the page was last left, which the events may lag behind. */
  interrupted: z.object({ level: z.number(), attempt: z.number(), moves: z.array(z.number()) }).optional(),
});

export type Kept = Omit<z.output<typeof keptSchema>, 'format'>;

/** One playtest's progress in the browser's storage, which a browser may refuse at any time. */
export class Shelf {
  private readonly key: string;

  constructor(build: string) {
    this.key = `levelwright-playtest:${build}`;
  }

  read(): Kept | undefined {
    try {
      return keptSchema.parse(JSON.parse(localStorage.getItem(this.key) ?? ''));
    } catch {
      return undefined;
    }
  }

  /** False if it could not be stored. */
  write(kept: Readonly<{ log: object; answers: object; saved: number; interrupted?: object }>): boolean {
    try {
      localStorage.setItem(this.key, JSON.stringify({ format: FORMAT, ...kept }));
      return true;
    } catch {
      return false;
    }
  }

  onWrittenElsewhere(listener: () => void): void {
    addEventListener('storage', ({ key }) => key === this.key && listener());
  }
}
