import { useMemo, useState, type ReactNode } from 'react';
import { TUNE_MODES, type TuneMode } from '../../../shared/tuning/types';
import type { Game } from '../../../shared/core/game';
import { plural } from '../../../shared/base/text';
import { planOf } from '../../../shared/level/envelope';
import { Field } from '../../ui/controls/Field';
import { NumberInput } from '../../ui/controls/NumberInput';
import { isUnsaved, type Entry } from '../../session/documents/entry';
import { librarySections } from '../../session/documents/libraryOrder';
import { botsStore } from '../../session/live/liveBots';
import { complain } from '../../session/notices';
import { useSelection } from '../../session/selection';
import { useWorkspace } from '../../session/documents/workspace';
import { startTuning, useTuning } from './tuningState';
import { modeWords } from './modeWords';
import { closeDialog } from '../../session/view';
import { useSession } from '../../session/session';

type Scope = 'selection' | 'chapter' | 'everything';

export function TuningSetup({ game }: { readonly game: Game }): ReactNode {
  const session = useSession();
  const entries = useWorkspace((workspace) => workspace.entries);
  const campaigns = useWorkspace((workspace) => workspace.campaigns);
  const openId = useWorkspace((workspace) => workspace.openId);
  const picked = useSelection((selection) => selection.ids);
  const last = useTuning((state) => state.tuningRun);
  const busy = useTuning((state) => state.work !== null);
  const chapters = useMemo(
    () => librarySections(session, { entries, campaigns }, game.id).filter((one) => one.entries.length > 0),
    [session, entries, campaigns, game],
  );
  const everything = chapters.flatMap((one) => one.entries);
  const selection = everything.filter(({ id }) => picked.has(id));

  const [scope, setScope] = useState<Scope>(selection.length > 0 ? 'selection' : 'everything');
  const [chapterKey, setChapterKey] = useState(
    () => chapters.find((one) => one.entries.some(({ id }) => id === openId))?.key,
  );
  const [mode, setMode] = useState<TuneMode>(game.budget ? (last?.settings.mode ?? 'verify') : 'verify');
  const [runs, setRuns] = useState(botsStore(session).getState().settings.runs);
  const [seed, setSeed] = useState(botsStore(session).getState().settings.seed);

  const chapter = chapters.find(({ key }) => key === chapterKey) ?? chapters.at(0);
  const levels = { selection, chapter: chapter?.entries ?? [], everything }[scope];
  const scopeChoice = (value: Scope, label: string, detail: string, disabled = false): ReactNode => (
    <Choice
      group="scope"
      {...{ label, detail, disabled }}
      on={scope === value}
      choose={() => setScope(value)}
    />
  );
  const start = (): void =>
    void startTuning(session, game, levels, { mode, runs, seed }).catch((problem) =>
      complain(session, problem),
    );

  return (
    <>
      <div className="tuning-setup">
        <fieldset className="stack">
          <legend>Which levels</legend>
          {scopeChoice('everything', 'Everything', plural(everything.length, `${game.title} level`))}
          {scopeChoice(
            'selection',
            'The selection',
            selection.length > 0 ? plural(selection.length, 'level') : 'Select levels in the library first',
            selection.length === 0,
          )}
          {scopeChoice('chapter', 'One chapter', plural(chapter?.entries.length ?? 0, 'level'), !chapter)}
          <select
            className="input"
            aria-label="Chapter"
            disabled={!chapter}
            value={chapter?.key}
            onChange={({ target }) => {
              setChapterKey(target.value);
              setScope('chapter');
            }}
          >
            {chapters.map(({ key, title }) => (
              <option key={key} value={key}>
                {title}
              </option>
            ))}
          </select>
        </fieldset>
        <fieldset className="stack">
          <legend>What to do</legend>
          {TUNE_MODES.map((one) => (
            <Choice
              key={one}
              group="mode"
              {...modeWords(game, one)}
              disabled={one !== 'verify' && !game.budget}
              on={mode === one}
              choose={() => setMode(one)}
            />
          ))}
          <div className="field-row">
            <Field label="Runs for each bot">
              <NumberInput min={10} max={1_000_000} value={runs} onCommit={setRuns} />
            </Field>
            <Field label="Seed">
              <NumberInput min={0} max={2 ** 32 - 1} value={seed} onCommit={setSeed} />
            </Field>
          </div>
        </fieldset>
      </div>
      <footer className="tuning-footer">
        <p className="grow small soft">
          Nothing is written until you accept it. <span className="warn">{skipWarning(levels, mode)}</span>
        </p>
        <button type="button" className="button" onClick={() => closeDialog(session)}>
          Close
        </button>
        <button
          type="button"
          className="button primary"
          disabled={busy || levels.length === 0}
          onClick={start}
        >
          Start on {plural(levels.length, 'level')}
        </button>
      </footer>
    </>
  );
}

function skipWarning(levels: readonly Entry[], mode: TuneMode): string {
  const unsaved = levels.filter(isUnsaved).length;
  const aimless = levels.filter(({ draft }) => draft && planOf(draft).target === undefined).length;
  const reasons = [
    ...(unsaved > 0 ? [`${plural(unsaved, 'level')} with unsaved changes`] : []),
    ...(aimless > 0 && mode !== 'verify' ? [`${plural(aimless, 'level')} with no target`] : []),
  ];
  return reasons.length === 0 ? '' : `${reasons.join(' and ')} will be skipped.`;
}

interface ChoiceProps {
  readonly group: string;
  readonly label: string;
  readonly detail: string;
  readonly on: boolean;
  readonly disabled: boolean;
  readonly choose: () => void;
}

function Choice({ group, label, detail, on, disabled, choose }: ChoiceProps): ReactNode {
  return (
    <label className="toggle tuning-choice">
      <input type="radio" name={group} checked={on} disabled={disabled} onChange={choose} />
      <span>
        <b>{label}</b>
        <span className="small soft">{detail}</span>
      </span>
    </label>
  );
}
