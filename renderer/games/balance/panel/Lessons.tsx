import { Check, OctagonX, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { isObject, sameJson, type Json, type JsonObject } from '../../../../shared/base/json';
import { plural } from '../../../../shared/base/text';
import { moveToStep, readStep, stepToMove } from '../../../../shared/games/balance/moves';
import type { BalanceView } from '../../../../shared/games/balance/types';
import { IconButton } from '../../../ui/controls/IconButton';
import { Section } from '../../../ui/controls/Section';
import { Toggle } from '../../../ui/controls/Toggle';
import { WatchLink } from '../../../board/figures/WatchLink';
import type { PlayToolsProps } from '../../../board/play/playView';
import { edit } from '../../../session/documents/editing';
import { selectOpen, useWorkspace } from '../../../session/documents/workspace';
import { listAt } from '../../../../shared/games/balance/draft';
import { withOptional } from '../../../../shared/games/balance/draftSteps';
import { useSession, type Session } from '../../../session/session';

const RECORDED: Readonly<Record<string, string>> = { slip: 'Must slip', order: 'Must solve' };
const SWITCHES = [
  { kind: 'loose-arm', label: 'The loose arms are needed', detail: 'Without them nothing balances.' },
  { kind: 'cards', label: 'The cards matter', detail: 'They rule out at least one solution.' },
  {
    kind: 'weigh',
    label: 'A hidden piece can be weighed',
    detail: 'It is safe near the top pivot, and slips further out.',
  },
];

const kindOf = (check: Json): unknown => (isObject(check) ? check.kind : undefined);

function changeChecks(
  session: Session,
  label: string,
  change: (checks: readonly Json[]) => readonly Json[],
): void {
  edit(session, label, (draft) => withOptional(draft, ['checks'], change(listAt(draft, 'checks'))));
}

function useChecks(): readonly Json[] {
  return listAt({ checks: useWorkspace((state) => selectOpen(state)?.draft?.checks) }, 'checks');
}

export function describeCheck(check: Json): string {
  const recorded = RECORDED[String(kindOf(check))];
  if (recorded) return `${recorded}, ${plural(listAt(check, 'steps').length, 'step')}`;
  return SWITCHES.find(({ kind }) => kind === kindOf(check))?.label ?? 'An unknown check';
}

export function Lessons(): ReactNode {
  const session = useSession();
  const checks = useChecks();
  const checked = useWorkspace((state) => selectOpen(state)?.checked);
  const mark = (index: number): ReactNode => {
    if (index < 0 || !sameJson(listAt(checked?.draft, 'checks')[index], checks[index])) return null;
    const broken = checked?.inspection.findings.some(({ place }) =>
      place?.fields?.some((field) => sameJson(field.slice(0, 2), ['checks', index])),
    );
    const Icon = broken ? OctagonX : Check;
    return (
      <Icon
        className={broken ? 'bad' : 'good'}
        role="img"
        aria-hidden={false}
        aria-label={broken ? 'Broken' : 'Holds'}
      />
    );
  };
  return (
    <Section title="Lesson checks">
      <ul className="lessons">
        {checks.map((check, index) => {
          if (!(String(kindOf(check)) in RECORDED)) return null;
          const moves = listAt(check, 'steps')
            .flatMap((step) => readStep(step) ?? [])
            .map(stepToMove);
          const title = describeCheck(check);
          return (
            <li key={index} className="row">
              <span className="grow">{title}</span>
              <WatchLink compact text={`Watch: ${title}`} request={{ mode: 'line', title, moves }} />
              <IconButton
                icon={Trash2}
                label={`Remove: ${title}`}
                onClick={() => changeChecks(session, 'Remove lesson', (all) => all.toSpliced(index, 1))}
              />
              {mark(index)}
            </li>
          );
        })}
        {SWITCHES.map(({ kind, label, detail }) => {
          const index = checks.findIndex((check) => kindOf(check) === kind);
          const set = (on: boolean): void =>
            changeChecks(session, 'Change lessons', (all) =>
              on ? [...all, { kind }] : all.filter((check) => kindOf(check) !== kind),
            );
          return (
            <li key={kind} className="row">
              <span className="grow">
                <Toggle label={label} detail={detail} on={index >= 0} onChange={set} />
              </span>
              {mark(index)}
            </li>
          );
        })}
      </ul>
      <p>
        <WatchLink text="Record a lesson in the playtest" request={{ mode: 'play' }} />
      </p>
    </Section>
  );
}

/** In the playtest: keeps the moves so far as a lesson that every later edit is checked against. */
export function KeepAsLesson({ moves, frames }: PlayToolsProps): ReactNode {
  const session = useSession();
  const checks = useChecks();
  const steps = moves.map(moveToStep);
  const [before, now] = [frames.at(-2), frames.at(-1)].map((frame) => frame?.view as BalanceView | undefined);
  const allHangs = steps.length > 0 && !steps.includes(null);
  const possible = {
    slip: allHangs && now?.slips === 1 && before?.slips === 0,
    order: allHangs && now?.won === true && now.slips === 0,
  };
  const advice =
    possible.slip || possible.order
      ? 'Any edit that breaks it will say so.'
      : steps.includes(null) || (now?.slips ?? 0) > 0
        ? 'A lesson is made of hangs alone, up to the first slip. Restart to record one.'
        : 'Hang pieces until one slips, or until you win.';
  return (
    <div className="playtest-part" role="group" aria-label="Keep as a lesson">
      <h3 className="playtest-heading">Keep as a lesson</h3>
      <div className="field-row">
        {(['slip', 'order'] as const).map((kind) => {
          const check = { kind, steps } as JsonObject;
          const kept = checks.some((other) => sameJson(other, check));
          return (
            <button
              key={kind}
              type="button"
              className="button"
              disabled={!possible[kind] || kept}
              onClick={() => changeChecks(session, 'Keep lesson', (all) => [...all, check])}
            >
              {kept && <Check />}
              {kept ? 'Kept' : RECORDED[kind]}
            </button>
          );
        })}
      </div>
      <p className="soft small">{advice}</p>
    </div>
  );
}
