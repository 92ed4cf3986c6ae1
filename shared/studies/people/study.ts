import { digest } from '../../check/report';
import { sameJson } from '../../base/json';
import type { Params } from '../../core/sim';
import type { Run } from '../../lab/run';
import { numbersOf } from '../../lab/table';
import { attemptsOf, type PlayedAttempt } from '../attempts';
import type { Question } from '../../level/questions';
import type { TestLevel } from '../results';
import { compareArms, type ArmsComparison } from './arms';
import { answersOf, wonOf } from './outcome';
import { testersOf } from './store';
import { hasDesign, isLive, levelKey, type Tester } from './tester';

/** One level in one version. Arms that play it differently each have their own. */
export interface Form {
  readonly level: TestLevel;
  /** Set when only some arms played it this way. */
  readonly arm: string | null;
  /** A director turned knobs in the middle of a first try, which the bots beside it do not meet. */
  readonly isSteered?: boolean;
  /** First attempts whose outcome is known. A win after a continue is not a first-try win. */
  readonly firstTries: readonly Readonly<{ player: number; won: boolean; knobs: Params }>[];
}

export interface ListedAttempt {
  readonly player: number;
  readonly arm: string | null;
  /** An index into `forms`. */
  readonly form: number;
  readonly played: PlayedAttempt;
  /** A CSV has no seed, so it cannot be played again. */
  readonly canReplay: boolean;
}

export interface Answered {
  readonly question: Question;
  readonly answers: readonly Readonly<{ player: number; arm: string | null; answer: number | string }>[];
}

export interface Person {
  readonly player: number;
  /** What their own results call them. */
  readonly id: string;
  readonly file: string;
  readonly arm: string | null;
  readonly attempts: number;
  readonly levelsWon: number;
}

/** What the lab shows of a run's imported results. `player` is the `player_id` of its tables. */
export interface Study {
  readonly people: readonly Person[];
  readonly forms: readonly Form[];
  readonly attempts: readonly ListedAttempt[];
  readonly questions: readonly Answered[];
  readonly experiments: readonly ArmsComparison[];
}

interface Gathered {
  readonly level: TestLevel;
  readonly arms: Set<string | null>;
  readonly firstTries: Form['firstTries'][number][];
  readonly attempts: Omit<ListedAttempt, 'form'>[];
}

/** The run must hold imported results. */
export function studyOfRun(run: Run): Study {
  return studyOf(
    testersOf(run),
    numbersOf(run.imported!.players, 'player_id')[0],
    run.record.imported!.levels,
  );
}

/** `order` lists the levels as the run numbers them. */
export function studyOf(
  testers: readonly Tester[],
  firstId: number,
  order: readonly Pick<TestLevel, 'game' | 'file'>[],
): Study {
  const gathered = new Map<string, Gathered>();
  const keys = new Map<TestLevel, string>();
  const people: Person[] = [];
  testers.forEach((tester, i) => {
    const { events, levels, arm, file, tester: id } = tester;
    const player = firstId + i;
    const attempts = attemptsOf(events);
    const won = new Set(
      attempts.filter((one) => wonOf(one) === 1).map(({ level }) => levelKey(levels[level - 1])),
    );
    people.push({ player, id, file, arm, attempts: attempts.length, levelsWon: won.size });
    for (const played of attempts) {
      const level = levels[played.level - 1];
      if (!keys.has(level)) keys.set(level, formKey(level));
      const key = keys.get(level)!;
      if (!gathered.has(key)) gathered.set(key, { level, arms: new Set(), firstTries: [], attempts: [] });
      const form = gathered.get(key)!;
      form.arms.add(arm);
      form.attempts.push({ player, arm, played, canReplay: !isLive(tester) && hasDesign(level) });
      if (played.attempt !== 1 || wonOf(played) === null) continue;
      form.firstTries.push({
        player,
        won: wonOf(played) === 1 && !played.end?.continued,
        knobs: played.knobs,
      });
    }
  });
  const places = new Map(order.map((level, i) => [levelKey(level), i]));
  const placeOf = ({ level }: Gathered): number => places.get(levelKey(level)) ?? 0;
  const all = [...gathered.values()].sort((a, b) => placeOf(a) - placeOf(b));
  const hasRival = (form: Gathered): boolean =>
    all.some(
      (other) =>
        other !== form &&
        placeOf(other) === placeOf(form) &&
        other.level.fingerprint === form.level.fingerprint,
    );
  return {
    people,
    forms: all.map((form) => ({
      level: form.level,
      arm: hasRival(form) ? [...form.arms].filter(Boolean).join(', ') || null : null,
      firstTries: form.firstTries,
      isSteered: form.attempts.some(({ played }) => played.attempt === 1 && isSteered(played)),
    })),
    attempts: all.flatMap(({ attempts }, form) => attempts.map((one) => ({ ...one, form }))),
    questions: answered(testers, firstId),
    experiments: compareArms(testers),
  };
}

function isSteered({ knobs, knobChanges }: PlayedAttempt): boolean {
  return knobChanges.some((change) => !sameJson({ ...knobs, ...change }, knobs));
}

/** Words about a level do not change how it plays. */
function formKey(level: TestLevel): string {
  const { name, lesson, role, target, ...design } = level.document;
  return digest([levelKey(level), level.fingerprint, design, level.knobs]);
}

function answered(testers: readonly Tester[], firstId: number): Answered[] {
  const found = new Map<string, { question: Question; answers: Answered['answers'][number][] }>();
  testers.forEach((tester, i) => {
    const given = new Map(Object.entries(answersOf(tester)));
    for (const question of tester.questions) {
      const [key, answer] = [
        JSON.stringify([question.id, question.kind, question.text]),
        given.get(question.id),
      ];
      if (!found.has(key)) found.set(key, { question, answers: [] });
      if (answer !== undefined && answer !== '')
        found.get(key)!.answers.push({ player: firstId + i, arm: tester.arm, answer });
    }
  });
  return [...found.values()].filter(({ answers }) => answers.length > 0);
}
