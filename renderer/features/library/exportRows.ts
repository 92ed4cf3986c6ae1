import type { Inspection } from '../../../shared/check/inspect';
import { makeReport } from '../../../shared/check/report';
import { standingOf } from '../../../shared/check/status';
import type { LevelRow } from '../../../shared/check/table';
import { TimeLeft } from '../../../shared/base/timeLeft';
import { planOf } from '../../../shared/level/envelope';
import { isEditable, type EditableEntry, type Entry } from '../../session/documents/entry';
import { rowOf } from '../../session/documents/rows';
import { entryById, updateEntry } from '../../session/documents/workspace';
import { inspected } from '../../session/live/backgroundChecks';
import { inspectDeeply } from '../../session/live/deepChecks';
import { botSettingsFor } from '../../session/live/liveBots';
import { measureLevel } from '../../session/live/measurements';
import { progressNotice } from '../../session/notices';
import type { Session } from '../../session/session';

const PROGRESS_MS = 1500;

/** `onShare` hears how much of the present level is done. Null if `signal` was aborted. */
type Work<Level> = (
  level: Level,
  signal: AbortSignal,
  onShare: (share: number) => void,
) => Promise<LevelRow | null>;

/** While that takes long, a notice counts the levels and can cancel. Null if it did. */
async function oneByOne<Level>(
  session: Session,
  doing: string,
  levels: readonly Level[],
  work: Work<Level>,
): Promise<LevelRow[] | null> {
  const rows: LevelRow[] = [];
  const stop = new AbortController();
  const notice = progressNotice(session, () => stop.abort());
  const forecast = new TimeLeft();
  let left: string | undefined;
  const onShare = (share: number): void => {
    left = forecast.after((rows.length + share) / levels.length, performance.now());
  };
  const timer = setInterval(
    () =>
      notice.tell(
        `${doing} for the export: level ${rows.length + 1} of ${levels.length}${left ? `, ${left}` : ''}.`,
      ),
    PROGRESS_MS,
  );
  try {
    for (const level of levels) {
      const row = await work(level, stop.signal, onShare);
      if (!row || stop.signal.aborted) return null;
      rows.push(row);
    }
    return rows;
  } finally {
    clearInterval(timer);
    notice.end();
  }
}

/** A level is not refused, or let through, on a first look that left it in doubt. */
async function settled(
  session: Session,
  entry: EditableEntry,
  signal: AbortSignal,
): Promise<Inspection | null> {
  const { id, game, draft } = entry;
  // The library's own checks go on meanwhile.
  const { checked } = entryById(session, id) ?? entry;
  const quick = await inspected(session, checked?.draft === draft ? { ...entry, checked } : entry);
  if (!quick.isPartial || game.provesWin(quick.metrics)) return quick;
  const inspection = await inspectDeeply(session, entry, signal);
  if (inspection)
    updateEntry(session, id, (now) =>
      now.draft === draft && now.game === game ? { checked: { draft, inspection } } : {},
    );
  return inspection;
}

/** Null if the designer cancels. */
export function checkedRows(session: Session, entries: readonly Entry[]): Promise<LevelRow[] | null> {
  return oneByOne(session, 'Checking the levels', entries, async (entry, signal) => {
    if (!isEditable(entry)) return rowOf({ ...entry, checked: undefined })!;
    const inspection = await settled(session, entry, signal);
    return inspection && rowOf({ ...entry, checked: { draft: entry.draft, inspection } })!;
  });
}

/** The rows as the live check shows them: with the bots' figures, at the runs and seed that are set. Null if cancelled. */
export function measuredRows(session: Session, rows: readonly LevelRow[]): Promise<LevelRow[] | null> {
  return oneByOne(session, 'Bots are playing', rows, async (row, signal, onShare) => {
    const { game, document, inspection, report } = row;
    if (!game || !document || !inspection.playable) return row;
    const settings = botSettingsFor(session, game);
    const isShown =
      report?.fingerprint === inspection.fingerprint &&
      report.runs === settings.runs &&
      report.seed === settings.seed;
    if (isShown) return row;
    const { level } = game.parse(document);
    const measured = await measureLevel(session, game, level, settings, {
      signal,
      onProgress: ({ done }) => onShare(done / settings.runs),
    });
    if (!measured) return null;
    const fresh = makeReport(game, level, measured.results, settings);
    return { ...row, ...standingOf(game, inspection, fresh, planOf(document)) };
  });
}
