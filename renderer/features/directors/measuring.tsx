import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { canonicalJson } from '../../../shared/base/json';
import type { Game } from '../../../shared/core/game';
import { knobMisfit } from '../../../shared/directors/player';
import { DEFAULT_SEED } from '../../../shared/directors/run';
import { loadLevel } from '../../../shared/lab/load';
import {
  MOST_TABLE_RUNS,
  TABLE_RUNS,
  measureTable,
  showRate,
  type MeasuredTable,
  type TableTask,
} from '../../../shared/lab/measuredTable';
import { planOf } from '../../../shared/level/envelope';
import { titleOf } from '../../session/documents/entry';
import { libraryOrder } from '../../session/documents/libraryOrder';
import { useWorkspace } from '../../session/documents/workspace';
import { sessionStore, storeHook, useSession } from '../../session/session';
import type { DataColumn } from '../../ui/charts/DataTable';
import { Choice } from '../../ui/controls/Choice';
import { NumberInput } from '../../ui/controls/NumberInput';
import { labLanes, windowFiles } from '../lab';
import { JobFailure, fingerprintOf, runJob, useBusy } from '../lab/kit';

/** By the level's fingerprint and the table's rows, so a result never stands beside other settings than its own. */
const measuredStore = sessionStore<Readonly<Record<string, MeasuredTable | undefined>>>(() => ({}));
const useMeasured = storeHook(measuredStore);

/** The controls that measure a table, and their result. A table that turns no knob of the game has neither. */
export function useMeasuring(
  file: string,
  game: Game,
  table: Pick<TableTask, 'director' | 'rows'> | undefined,
): { measured?: MeasuredTable; controls?: ReactNode } {
  const session = useSession();
  const levels = useWorkspace(useShallow((state) => libraryOrder(session, state, game.id)));
  const openId = useWorkspace((state) => state.openId);
  const [chosen, choose] = useState<string>();
  const [runs, setRuns] = useState(TABLE_RUNS);
  const isBusy = useBusy();
  const entry =
    levels.find((one) => one.file === chosen) ?? levels.find(({ id }) => id === openId) ?? levels.at(0);
  const settings = table?.rows.map(({ inputs, outputs }) => [inputs, outputs]);
  const key = canonicalJson([fingerprintOf(entry), settings]);
  const measured = useMeasured((state) => state[key]);
  if (!entry || (table && knobMisfit(table.director, game))) return {};
  const owner = `${file} table`;
  const measure = (): void =>
    void runJob(session, owner, 'Measuring the table', async (job) => {
      const { level, document } = await loadLevel(await windowFiles(session), entry.file);
      const task = { ...table!, game, level, plan: planOf(document), runs, seed: DEFAULT_SEED };
      const result = await measureTable(task, { ...job, lanes: labLanes(session, job.signal, job.games) });
      if (result) measuredStore(session).setState({ [key]: result });
    });
  const controls = (
    <>
      <div className="row director-runs">
        <Choice
          label="Level to measure on"
          value={entry.file}
          options={levels.map((one) => ({ value: one.file, label: titleOf(one) }))}
          onChange={choose}
        />
        <label className="row small soft director-players">
          Attempts
          <NumberInput min={10} max={MOST_TABLE_RUNS} value={runs} onCommit={setRuns} />
        </label>
        <button type="button" className="button" disabled={isBusy || !table} onClick={measure}>
          <Play /> Measure with bots
        </button>
      </div>
      <JobFailure owner={owner} />
    </>
  );
  return { measured, controls };
}

export function rateColumns({ profiles, rates }: MeasuredTable): DataColumn<{ readonly index: number }>[] {
  return profiles.map(({ id, label, description }) => ({
    label: `${label} wins`,
    meaning: description,
    value: ({ index }) => rates[index][id].rate,
    format: String,
    render: ({ index }) => {
      const [rate, interval] = showRate(rates[index][id]);
      return (
        <>
          {rate}
          <small className="soft director-interval">{interval}</small>
        </>
      );
    },
  }));
}
