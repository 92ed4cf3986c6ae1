import type { ImportSummary } from '../../../../shared/lab/run';
import type { Study } from '../../../../shared/studies/people/study';

/** A study as the cards show it. */
export interface Shown {
  readonly study: Study;
  /** By form: the level in the window is no longer the one that was played. */
  readonly older: readonly boolean[];
  /** Simulated results are never called people's. */
  readonly people: string;
  readonly person: string;
}

export function wordsFor(source: ImportSummary['source']): Pick<Shown, 'people' | 'person'> {
  return source === 'simulated'
    ? { people: 'simulated testers', person: 'Simulated tester' }
    : { people: 'people', person: 'Player' };
}

export function formName({ study, older }: Shown, form: number): string {
  const { level, arm } = study.forms[form];
  const notes = [arm, older[form] && 'older version'].filter(Boolean);
  return notes.length > 0 ? `${level.name} (${notes.join(', ')})` : level.name;
}
