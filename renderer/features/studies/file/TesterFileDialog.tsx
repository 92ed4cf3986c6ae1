import './testerFile.css';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { valueAt } from '../../../../shared/base/json';
import { messageOf, plural } from '../../../../shared/base/text';
import { z } from '../../../../shared/base/validation';
import { GAMES } from '../../../../shared/games/registry';
import { LevelsRefused } from '../../../../shared/studies/make';
import { DEFAULT_QUESTIONS, questionSchema, type Question } from '../../../../shared/studies/questions';
import { Choice } from '../../../ui/controls/Choice';
import { Field } from '../../../ui/controls/Field';
import { closeDialog, Modal } from '../../../ui/Modal';
import { documentTitle } from '../../lab/documents';
import { experimentDocuments } from '../../lab/documentStores';
import { titleOf, type Entry } from '../../../session/documents/entry';
import { librarySections } from '../../../session/documents/libraryOrder';
import { prefer, usePreferences } from '../../../session/preferences';
import { useSelection } from '../../../session/selection';
import { entryByFile, useWorkspace, type WorkspaceState } from '../../../session/documents/workspace';
import { LevelChooser, type GameShelf } from './LevelChooser';
import { exportTesterFile } from './making';
import { QuestionsEditor } from './QuestionsEditor';

export function TesterFileDialog(): ReactNode {
  const entries = useWorkspace((workspace) => workspace.entries);
  const campaigns = useWorkspace((workspace) => workspace.campaigns);
  const experiments = experimentDocuments.use((state) => state.documents);
  const shelves = useMemo(() => shelvesOf({ entries, campaigns }), [entries, campaigns]);
  const [chosen, setChosen] = useState(() => firstChoice(shelves));
  const [title, setTitle] = useState(rememberedTitle);
  const [experimentFile, setExperimentFile] = useState('');
  const [questions, setQuestions] = useState(rememberedQuestions);
  const [busy, setBusy] = useState(false);
  const [problems, setProblems] = useState<readonly string[]>([]);
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  const levels = shelves
    .flatMap(({ sections }) => sections.flatMap((section) => section.entries))
    .filter(({ id }) => chosen.has(id));
  const choose = (some: readonly Entry[], on: boolean): void => {
    const next = new Set(chosen);
    for (const { id } of some) next[on ? 'add' : 'delete'](id);
    setChosen(next);
    setProblems([]);
  };
  const ask = (next: readonly Question[]): void => {
    setQuestions(next);
    prefer({ playtestQuestions: asked(next) });
  };
  const retitle = (text: string): void => {
    setTitle(text);
    prefer({ playtestTitle: { [useWorkspace.getState().path]: text } });
  };
  const make = (): void => {
    setBusy(true);
    setProblems([]);
    const experiment = experiments.find(({ file }) => file === experimentFile);
    exportTesterFile({ levels, title, experiment, questions: asked(questions) }, () => isOpen.current)
      .then(() => isOpen.current && closeDialog())
      .catch((error: unknown) => setProblems(problemsOf(error)))
      .finally(() => setBusy(false));
  };

  return (
    <Modal title="Playtest file for testers" look="wide">
      <div className="tester-file">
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
                value={experimentFile}
                options={[
                  { value: '', label: 'None: everyone plays the same' },
                  ...experiments.map((one) => ({ value: one.file, label: documentTitle(one) })),
                ]}
                onChange={setExperimentFile}
              />
            </Field>
          </div>
          <QuestionsEditor questions={questions} onChange={ask} />
        </section>
      </div>
      {problems.length > 0 && (
        <div className="tester-file-problems" role="alert">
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
        <button type="button" className="button" onClick={closeDialog}>
          Cancel
        </button>
        <button
          type="button"
          className="button primary"
          disabled={busy || levels.length === 0}
          onClick={make}
        >
          {busy ? 'Checking the levels…' : `Export ${plural(levels.length, 'level')}`}
        </button>
      </footer>
    </Modal>
  );
}

function shelvesOf(workspace: Pick<WorkspaceState, 'entries' | 'campaigns'>): GameShelf[] {
  return GAMES.filter(({ unavailable }) => !unavailable)
    .map(({ id, title }) => ({
      id,
      title,
      sections: librarySections(workspace, id)
        .map((section) => ({ ...section, entries: section.entries.filter(({ game }) => game?.id === id) }))
        .filter(({ entries }) => entries.length > 0),
    }))
    .filter(({ sections }) => sections.length > 0);
}

/** The library's selection, or else the open level's chapter. */
function firstChoice(shelves: readonly GameShelf[]): ReadonlySet<number> {
  const { ids } = useSelection.getState();
  if (ids.size > 1) return ids;
  const { openId } = useWorkspace.getState();
  const chapter = shelves
    .flatMap(({ sections }) => sections)
    .find(({ entries }) => entries.some(({ id }) => id === openId));
  return new Set(chapter?.entries.map(({ id }) => id));
}

/** It outlives the dialog, but never goes along to another workspace. */
function rememberedTitle(): string {
  const title = valueAt(usePreferences.getState(), ['playtestTitle', useWorkspace.getState().path]);
  return typeof title === 'string' ? title : '';
}

function rememberedQuestions(): readonly Question[] {
  return (
    z.array(questionSchema).safeParse(usePreferences.getState().playtestQuestions).data ?? DEFAULT_QUESTIONS
  );
}

function asked(questions: readonly Question[]): Question[] {
  return questions.filter(({ text }) => text.trim() !== '');
}

function problemsOf(error: unknown): string[] {
  if (!(error instanceof LevelsRefused)) return [messageOf(error)];
  return error.refusals.map(({ file, reason }) => {
    const entry = entryByFile(file);
    return `“${entry ? titleOf(entry) : file}” has an error. ${reason}`;
  });
}
