import { useMemo, type ReactNode } from 'react';
import { DEFAULT_SEED } from '../../../../shared/check/report';
import type { JsonObject } from '../../../../shared/base/json';
import { experimentSchema } from '../../../../shared/lab/experiment';
import { identityOf } from '../../../../shared/lab/owner';
import { MAX_PLAYERS, usualPlayersOf } from '../../../../shared/lab/limits';
import { FORMAT } from '../../../../shared/level/format';
import { normalise } from '../../../../shared/level/normalise';
import { shapeOf } from '../../../../shared/level/shape';
import { Choice, type Option } from '../../../ui/controls/Choice';
import { Field } from '../../../ui/controls/Field';
import { NumberInput } from '../../../ui/controls/NumberInput';
import { Toggle } from '../../../ui/controls/Toggle';
import { campaignsOf, libraryOrder } from '../../../session/documents/libraryOrder';
import { notify } from '../../../session/notices';
import { useWorkspace, type WorkspaceState } from '../../../session/documents/workspace';
import { typingField } from '../../../ui/focus';
import { experimentDocuments } from '../../../session/documents/documentStores';
import { ArmFields, firstChange } from './ArmFields';
import { levelOptions } from './ChangeRow';
import { Detectable } from './Detectable';
import { readDraft } from './experimentState';
import { MetricFields, metricsOf } from './MetricFields';
import { OwnSettings } from './OwnSettings';
import { objectsIn, subjectOf, textIn, tidyPath, type Subject } from './subject';
import { gamesOf } from '../../../session/games';
import { useSession, type Session } from '../../../session/session';

/** The metric and the arms that an experiment on this subject starts with. */
function startingDesign(subject: Subject): JsonObject {
  return {
    primary: { metric: metricsOf(subject)[0].id },
    guardrails: [],
    arms: [
      { name: 'As designed', changes: [] },
      { name: 'Changed', changes: [firstChange(subject)] },
    ],
  };
}

/** On the game's campaign, or else on its first level. Undefined if it has neither. */
export function newExperiment(session: Session, state: WorkspaceState, name: string): JsonObject | undefined {
  const folder = campaignsOf(state, state.game).at(0)?.folder;
  const on =
    folder === undefined
      ? { level: libraryOrder(session, state, state.game).at(0)?.file }
      : { campaign: folder || '.' };
  const subject = subjectOf(session, state, on);
  return subject && { format: FORMAT, name, hypothesis: '', ...on, ...startingDesign(subject) };
}

/** Only the levels of one game are listed, since a workspace may have thousands. */
function subjectOptions(session: Session, state: WorkspaceState, subject: Subject | undefined): Option[] {
  const game = subject?.game ?? gamesOf(session).find(({ id }) => id === state.game)!;
  return [
    ...gamesOf(session).flatMap(({ id, title }) =>
      campaignsOf(state, id).map(({ folder, name }) => ({
        group: 'A whole campaign',
        value: `campaign ${folder}`,
        label: name === title ? `The ${title} campaign` : `${title}: ${name}`,
      })),
    ),
    ...levelOptions(libraryOrder(session, state, game.id)).map(({ value, label }) => ({
      group: `One ${game.title} level`,
      value: `level ${value}`,
      label,
    })),
  ];
}

/** What still makes sense of the design when it moves to another subject. */
function movedDesign(draft: JsonObject, from: Subject | undefined, to: Subject): JsonObject {
  if (!from) return {};
  if (from.game !== to.game) return { ...startingDesign(to), population: undefined, economy: undefined };
  if (to.campaign !== null && from.campaign !== null) return {};
  const fits = ({ metric }: JsonObject): boolean => metricsOf(to).some(({ id }) => id === metric);
  const [primary, ...guardrails] = objectsIn([draft.primary ?? {}, ...objectsIn(draft.guardrails)]).map(
    (measure): JsonObject => ({ ...measure, level: undefined }),
  );
  const wasChosen = primary.metric !== metricsOf(from)[0].id;
  const kept = wasChosen && fits(primary) ? primary : { metric: metricsOf(to)[0].id };
  return {
    primary: kept,
    guardrails: guardrails.filter((one) => fits(one) && one.metric !== kept.metric),
    arms: objectsIn(draft.arms).map((arm) => ({
      ...arm,
      buckets: undefined,
      changes: objectsIn(arm.changes).map((change) => ({ ...change, level: undefined })),
    })),
  };
}

export function ExperimentForm({
  file,
  document,
}: {
  readonly file: string;
  readonly document: JsonObject;
}): ReactNode {
  const session = useSession();
  const state = useWorkspace();
  const draft = useMemo(() => normalise(document, shapeOf(experimentSchema)), [document]);
  const read = useMemo(() => readDraft(document), [document]);
  const subject = subjectOf(session, state, draft);
  const set = (fields: JsonObject): void =>
    experimentDocuments(session).edit(file, (latest) => ({ ...latest, ...fields }), typingField());
  const [scope, path] = draft.campaign === undefined ? ['level', draft.level] : ['campaign', draft.campaign];
  const choose = (value: string): void => {
    const chosen = value.slice(value.indexOf(' ') + 1);
    const on = value.startsWith('level') ? { level: chosen } : { campaign: chosen || '.' };
    const to = subjectOf(session, state, on);
    const before = document;
    set({ campaign: undefined, level: undefined, ...on, ...(to && movedDesign(draft, subject, to)) });
    if (to && subject && to.game !== subject.game) {
      notify(session, `The arms and metrics were started afresh for ${to.game.title}.`, {
        label: 'Undo',
        run: () => experimentDocuments(session).edit(file, () => before),
      });
    }
  };
  const notes = read.experiment ? read.warnings : [read.problem];
  return (
    <div className="lab-scroll experiment-form">
      <section className="lab-card" aria-label="Question">
        <h3>What do you want to find out?</h3>
        <div className="field-row">
          <Field label="Name">
            <input
              className="input"
              dir="auto"
              value={textIn(draft.name)}
              onChange={({ target }) =>
                set({ name: target.value, id: identityOf(draft) || crypto.randomUUID() })
              }
            />
          </Field>
          <Field label="Played on">
            <Choice
              label="Played on"
              value={`${scope} ${tidyPath(path)}`}
              otherwise={path === undefined ? 'Choose…' : `${textIn(path)} (not found)`}
              options={subjectOptions(session, state, subject)}
              onChange={choose}
            />
          </Field>
        </div>
        <Field label="Hypothesis">
          <textarea
            className="input"
            rows={1}
            dir="auto"
            placeholder="If we change this, then that will happen, because…"
            value={textIn(draft.hypothesis)}
            onChange={({ target }) => set({ hypothesis: target.value })}
          />
        </Field>
      </section>
      {subject && (
        <>
          <section className="lab-card" aria-label="Arms">
            <h3>What changes?</h3>
            <p className="small soft">
              {subject.campaign === null
                ? 'Every arm plays the same starting scenarios, and is compared with the control.'
                : 'Each player is in one arm for the whole campaign. Each arm is compared with the control.'}
            </p>
            <ArmFields subject={subject} arms={objectsIn(draft.arms)} onChange={(arms) => set({ arms })} />
          </section>
          <section className="lab-card" aria-label="Metrics">
            <h3>How will you judge it?</h3>
            <MetricFields subject={subject} draft={draft} set={set} />
            <Toggle
              label="Also compare within each bot profile"
              on={draft.byProfile === true}
              onChange={(on) => set({ byProfile: on || undefined })}
            />
          </section>
          <section className="lab-card" aria-label="Sample">
            <h3>Who plays?</h3>
            <div className="sample">
              <Field label={subject.campaign === null ? 'Players in each arm' : 'Players'}>
                <NumberInput
                  value={draft.players ?? usualPlayersOf(subject?.game)}
                  min={2}
                  max={MAX_PLAYERS}
                  onCommit={(players) => set({ players })}
                />
              </Field>
              <Field label="Seed">
                <NumberInput
                  value={draft.seed ?? DEFAULT_SEED}
                  min={0}
                  max={2 ** 32 - 1}
                  onCommit={(seed) => set({ seed })}
                />
              </Field>
              {read.experiment && <Detectable subject={subject} experiment={read.experiment} />}
            </div>
            <OwnSettings subject={subject} draft={draft} set={set} />
          </section>
        </>
      )}
      {notes.length > 0 && (
        <p
          className="lab-note form-problem"
          data-tone={read.experiment ? 'warn' : 'bad'}
          role="status"
          aria-label="Problem"
        >
          {!read.experiment && <strong>It cannot run yet. </strong>}
          {notes.join(' ')}
        </p>
      )}
    </div>
  );
}
