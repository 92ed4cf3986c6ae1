import { useMemo, type ReactNode } from 'react';
import type { Experiment } from '../../../../shared/lab/experiment';
import { identityOf } from '../../../../shared/lab/owner';
import { withNumberedMetrics, type Course } from '../../../../shared/lab/places';
import { showChange } from '../../../../shared/stats/verdict';
import { helperWorker } from '../../../session/workers/pool';
import { loadRun, useRuns, type ListedRun } from '../runs';
import { useLoaded } from '../../../session/useAsked';
import type { Subject } from './subject';
import { useSession, type Session } from '../../../session/session';

interface Question {
  readonly game: string;
  readonly experiment: Experiment;
  readonly course: Course;
  readonly earlier?: ListedRun;
}

async function answer(
  session: Session,
  { game, experiment: designed, course, earlier }: Question,
): Promise<string> {
  const experiment = withNumberedMetrics(designed, course);
  // In a run of another order, the metric's number is another level's.
  const at = Number(experiment.primary.level ?? 0) - 1;
  const fits = at < 0 || earlier?.record?.levels.at(at)?.file === course.levels.at(at)?.file;
  const run = earlier && fits ? await loadRun(session, earlier).catch(() => undefined) : undefined;
  const { kind, difference, isWorstCase } = await helperWorker(session).call((service) =>
    service.detectableDifference(game, experiment, run),
  );
  if (difference === null) {
    return 'How small a difference this sample can detect depends on how much players differ. The first run will tell.';
  }
  const size = showChange(difference, kind).slice(1) + (kind === 'proportion' ? ' points' : '');
  const basis = isWorstCase
    ? 'That is the worst case, until a run shows the rate.'
    : 'That is judged from an earlier run.';
  return `This sample detects a true difference of ${size} or more in the primary metric, four times in five. ${basis}`;
}

export function Detectable({
  subject,
  experiment,
}: {
  readonly subject: Subject;
  readonly experiment: Experiment;
}): ReactNode {
  const session = useSession();
  const { game, campaign, played } = subject;
  const earlier = useRuns(({ runs }) => {
    const alike = runs.filter(
      ({ record }) =>
        record?.campaign === campaign && (campaign !== null || record.levels[0]?.file === played[0].file),
    );
    return (
      alike.find(
        ({ record }) =>
          record?.experiment && identityOf(record.experiment) === identityOf(experiment) && !record.aa,
      ) ?? alike.at(0)
    );
  });
  // Typing a hypothesis must not send a run's tables to the worker at each key.
  const bearing = JSON.stringify({
    course: { campaign, levels: played.map(({ file }) => ({ file })) },
    experiment: {
      ...experiment,
      name: '',
      hypothesis: '',
      arms: experiment.arms.map(({ buckets }, i) => ({ name: String(i), buckets, changes: [] })),
    },
  });
  const question = useMemo(
    () => ({ game: game.id, ...(JSON.parse(bearing) as Pick<Question, 'course' | 'experiment'>), earlier }),
    [game, bearing, earlier],
  );
  const { value, problem } = useLoaded(question, (question) => answer(session, question));
  return (
    <p
      className={`small detectable ${problem === undefined ? 'soft' : 'bad'}`}
      role="status"
      aria-label="Detectable difference"
    >
      {value ?? problem}
    </p>
  );
}
