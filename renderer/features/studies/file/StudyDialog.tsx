import './studyDialog.css';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { valueAt } from '../../../../shared/base/json';
import { messageOf, plural } from '../../../../shared/base/text';
import { z } from '../../../../shared/base/validation';
import { readExperiment, type Experiment } from '../../../../shared/lab/experiment';
import { campaignFolderOf } from '../../../../shared/lab/prepare';
import { LevelsRefused } from '../../../../shared/studies/make';
import { DEFAULT_QUESTIONS, questionSchema, type Question } from '../../../../shared/level/questions';
import { Choice } from '../../../ui/controls/Choice';
import { Field } from '../../../ui/controls/Field';
import { Modal } from '../../../ui/Modal';
import { documentTitle, type LabDocument } from '../../../session/documents/labDocuments';
import { experimentDocuments } from '../../../session/documents/documentStores';
import { titleOf, type Entry } from '../../../session/documents/entry';
import { librarySections } from '../../../session/documents/libraryOrder';
import { prefer, preferencesStore } from '../../../session/preferences';
import { selectionStore } from '../../../session/selection';
import {
  entryByFile,
  useWorkspace,
  workspaceStore,
  type WorkspaceState,
} from '../../../session/documents/workspace';
import { LevelChooser, type GameShelf } from './LevelChooser';
import { exportStudy } from './making';
import { QuestionsEditor } from './QuestionsEditor';
import { closeDialog } from '../../../session/view';
import { gamesOf } from '../../../session/games';
import { useSession, type Session } from '../../../session/session';

export function StudyDialog(): ReactNode {
  const session = useSession();
  const entries = useWorkspace((workspace) => workspace.entries);
  const campaigns = useWorkspace((workspace) => workspace.campaigns);
  const experiments = experimentDocuments(session).use((state) => state.documents);
  const shelves = useMemo(() => shelvesOf(session, { entries, campaigns }), [session, entries, campaigns]);
  const [chosen, setChosen] = useState(() => firstChoice(session, shelves));
  const [title, setTitle] = useState(() => rememberedTitle(session));
  const [pickedFile, setPickedFile] = useState<string>();
  const [usualQuestions, setUsualQuestions] = useState(() => rememberedQuestions(session));
  /** An experiment's own questions as edited here, by its file. They hold for this playtest alone. */
  const [edited, setEdited] = useState<Readonly<Record<string, readonly Question[] | undefined>>>({});
  const [busy, setBusy] = useState(false);
  const [checked, setChecked] = useState(0);
  const [problems, setProblems] = useState<readonly string[]>([]);
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  const levels = shelves
    .flatMap(({ sections }) => sections.flatMap((section) => section.entries))
    .filter(({ id }) => chosen.has(id));
  const experiment = experiments.find((one) =>
    pickedFile === undefined ? isStudyOf(one, levels) : one.file === pickedFile,
  );
  const ownQuestions = experiment && (edited[experiment.file] ?? readOf(experiment)?.questions);
  const questions = ownQuestions ?? usualQuestions;
  const choose = (some: readonly Entry[], on: boolean): void => {
    const next = new Set(chosen);
    for (const { id } of some) next[on ? 'add' : 'delete'](id);
    setChosen(next);
    setProblems([]);
  };
  const ask = (next: readonly Question[]): void => {
    if (ownQuestions) return setEdited({ ...edited, [experiment.file]: next });
    setUsualQuestions(next);
    prefer(session, { playtestQuestions: asked(next) });
  };
  const retitle = (text: string): void => {
    setTitle(text);
    prefer(session, { playtestTitle: { [workspaceStore(session).getState().path]: text } });
  };
  const make = (): void => {
    setBusy(true);
    setChecked(0);
    setProblems([]);
    exportStudy(
      session,
      { levels, title, experiment, questions: asked(questions) },
      () => isOpen.current,
      setChecked,
    )
      .then(() => isOpen.current && closeDialog(session))
      .catch((error: unknown) => setProblems(problemsOf(session, error)))
      .finally(() => setBusy(false));
  };

  return (
    <Modal title="Playtest file for testers" look="wide">
      <div className="study-dialog">
        <section>
          <h3>Levels, in the order of play</h3>
          <LevelChooser shelves={shelves} chosen={chosen} onChoose={choose} />
        </section>
        <section>
          <div className="field-row">
            <Field label="Title that testers see">
              <input
                className="input"
                dir="auto"
                placeholder="The campaign’s name"
                value={title}
                onChange={({ target }) => retitle(target.value)}
              />
            </Field>
            <Field label="Experiment (testers never see their arm)">
              <Choice
                label="Experiment"
                value={experiment?.file ?? ''}
                options={[
                  { value: '', label: 'None: everyone plays the same' },
                  ...experiments.map((one) => ({ value: one.file, label: documentTitle(one) })),
                ]}
                onChange={setPickedFile}
              />
            </Field>
          </div>
          <QuestionsEditor questions={questions} onChange={ask} />
        </section>
      </div>
      {problems.length > 0 && (
        <div className="study-dialog-problems" role="alert">
          <ul className="reasons">
            {problems.map((problem, i) => (
              <li key={i}>{problem}</li>
            ))}
          </ul>
        </div>
      )}
      <footer className="row">
        <p className="grow small soft">
          One file that plays offline, on a phone or a desktop. Testers send back their results as a file.
        </p>
        <button type="button" className="button" onClick={() => closeDialog(session)}>
          Cancel
        </button>
        <button
          type="button"
          className="button primary"
          disabled={busy || levels.length === 0}
          onClick={make}
        >
          {busy
            ? `Checked ${checked} of ${plural(levels.length, 'level')}…`
            : `Export ${plural(levels.length, 'level')}`}
        </button>
      </footer>
    </Modal>
  );
}

function readOf({ draft }: LabDocument): Experiment | undefined {
  return draft ? readExperiment(JSON.stringify(draft)).experiment : undefined;
}

/** An experiment with questions is meant for testers, so it is chosen along with its campaign's levels. */
function isStudyOf(document: LabDocument, levels: readonly Entry[]): boolean {
  const { questions, campaign } = readOf(document) ?? {};
  return (
    !!questions && !!campaign && levels.some(({ file }) => file.startsWith(`${campaignFolderOf(campaign)}/`))
  );
}

function shelvesOf(session: Session, workspace: Pick<WorkspaceState, 'entries' | 'campaigns'>): GameShelf[] {
  return gamesOf(session)
    .filter(({ unavailable }) => !unavailable)
    .map(({ id, title }) => ({
      id,
      title,
      sections: librarySections(session, workspace, id)
        .map((section) => ({ ...section, entries: section.entries.filter(({ game }) => game?.id === id) }))
        .filter(({ entries }) => entries.length > 0),
    }))
    .filter(({ sections }) => sections.length > 0);
}

/** The library's selection, or else the open level's chapter. */
function firstChoice(session: Session, shelves: readonly GameShelf[]): ReadonlySet<number> {
  const { ids } = selectionStore(session).getState();
  if (ids.size > 1) return ids;
  const { openId } = workspaceStore(session).getState();
  const chapter = shelves
    .flatMap(({ sections }) => sections)
    .find(({ entries }) => entries.some(({ id }) => id === openId));
  return new Set(chapter?.entries.map(({ id }) => id));
}

/** It outlives the dialog, but never goes along to another workspace. */
function rememberedTitle(session: Session): string {
  const title = valueAt(preferencesStore(session).getState(), [
    'playtestTitle',
    workspaceStore(session).getState().path,
  ]);
  return typeof title === 'string' ? title : '';
}

function rememberedQuestions(session: Session): readonly Question[] {
  return (
    z.array(questionSchema).safeParse(preferencesStore(session).getState().playtestQuestions).data ??
    DEFAULT_QUESTIONS
  );
}

function asked(questions: readonly Question[]): Question[] {
  return questions.filter(({ text }) => text.trim() !== '');
}

function problemsOf(session: Session, error: unknown): string[] {
  if (!(error instanceof LevelsRefused)) return [messageOf(error)];
  return error.refusals.map(({ file, reason }) => {
    const entry = entryByFile(session, file);
    return `“${entry ? titleOf(entry) : file}” has an error. ${reason}`;
  });
}
