import { hasError } from '../core/finding';
import type { Budget, Game } from '../core/game';
import { withValue, type JsonObject } from '../base/json';
import { messageOf } from '../base/text';
import { planOf } from '../level/envelope';
import { missOf } from '../stats/target';
import { uninspectable } from '../check/inspect';
import { unreadStatus } from '../check/status';
import { judgementOf, type LevelRow } from '../check/table';
import { expectedRuns, searchBudget } from './budgetSearch';
import { Cancelled, Trials, type Team } from './trials';
import type { TuneSettings, TuneSubject, Tuning } from './types';

/** Tunes one level. Null if cancelled; a fault is the level's own row, so that the others go on. */
export async function tuneLevel(
  subject: TuneSubject,
  settings: TuneSettings,
  team: Team,
): Promise<Tuning | null> {
  const { file, game, document, findings = [], refusal } = subject;
  const unchecked: LevelRow = {
    file,
    game,
    document,
    inspection: uninspectable(findings),
    status: unreadStatus(findings),
  };
  if (!game || !document) {
    return skipped(
      unchecked,
      findings.length > 0 ? `It cannot be read. ${findings[0].message}` : 'Its file is gone.',
    );
  }
  try {
    const trials = new Trials(file, game, settings, team);
    const stored = await trials.storedRow(document);
    const reason = refusal ?? whyUnplayable(stored);
    if (reason) return skipped(stored, reason);
    if (settings.mode !== 'verify') return await tuneBudget(trials, stored, document);
    return { ...unchanged(await trials.measuredRow(document)), outcome: 'measured' };
  } catch (error) {
    if (error instanceof Cancelled) return null;
    return { ...skipped(unchecked, `It could not be measured. ${messageOf(error)}`), outcome: 'failed' };
  }
}

/** From the parsed level, since a file may leave the field to its default. */
function budgetOf(game: Game | null, document: JsonObject | null): number | undefined {
  if (!game?.budget || !document) return undefined;
  const { level } = game.parse(document);
  const value = level === undefined ? undefined : game.playFields(level)[game.budget.field];
  return typeof value === 'number' ? value : undefined;
}

function unchanged(row: LevelRow): Omit<Tuning, 'outcome'> {
  const budget = budgetOf(row.game, row.document);
  return { ...row, before: row, oldBudget: budget, newBudget: budget };
}

/** A report from the file is dropped, so that it is never taken for a result of this run. */
function skipped(row: LevelRow, note: string): Tuning {
  return { ...unchanged({ ...row, report: undefined }), outcome: 'skipped', note };
}

function whyUnplayable({ inspection }: LevelRow): string | undefined {
  if (inspection.playable) return undefined;
  return `Bots cannot play it. ${inspection.findings.at(0)?.message ?? ''}`.trim();
}

async function tuneBudget(trials: Trials, stored: LevelRow, document: JsonObject): Promise<Tuning> {
  const { game, settings } = trials;
  const { budget } = game;
  const { target } = planOf(document);
  const old = budgetOf(game, document);
  if (!budget || old === undefined) return skipped(stored, `${game.title} has no budget to balance.`);
  if (target === undefined) return skipped(stored, 'It has no target.');
  // A value outside the range is a choice of another kind, such as a rule switched off.
  if (old < budget.min || old > budget.max) {
    return skipped(stored, `${budget.label} is ${old}, and balancing covers ${budget.min} to ${budget.max}.`);
  }

  const values = valuesOf(budget).filter((value) => settings.mode === 'budget' || Math.abs(value - old) <= 1);
  const versions = new Map(
    values.map((value) => [value, value === old ? document : withValue(document, [budget.field], value)]),
  );
  const inspections = await trials.inspectAll([...versions.values()]);
  // A broken lesson is an error finding too.
  const allowed = values.filter((_, i) => inspections[i].playable && !hasError(inspections[i].findings));
  // Fine-tuning promises the full run to both steps.
  const neverFalls = budget.onlyCutsShort && settings.mode === 'budget';
  trials.expected = expectedRuns(allowed.length, settings.runs, neverFalls) + settings.runs;

  const before = await trials.measuredRow(document);
  const value = await searchBudget({
    old,
    allowed,
    target,
    runs: settings.runs,
    neverFalls,
    estimate: async (one, runs) =>
      game.bots.judge(await trials.play(versions.get(one)!, runs), target).result,
  });
  const after = value === old ? before : await trials.measuredRow(versions.get(value)!);
  const notes = [shortfall(after, target, allowed.length < values.length), newWarnings(before, after)];
  return {
    ...after,
    outcome: value === old ? 'kept' : 'changed',
    note: notes.filter(Boolean).join(' ') || undefined,
    oldBudget: old,
    newBudget: value,
    before,
  };
}

function valuesOf({ min, max }: Budget): number[] {
  return Array.from({ length: max - min + 1 }, (_, i) => min + i);
}

function shortfall(row: LevelRow, target: number, someRuledOut: boolean): string | undefined {
  if (hasError(row.inspection.findings)) return 'No value that was tried clears its errors.';
  const { result, tolerance } = judgementOf(row)!;
  if (missOf(result.rate, target) <= tolerance) return undefined;
  const side = `Still too ${result.rate > target ? 'easy' : 'hard'}.`;
  return someRuledOut ? `${side} Values that give it an error were left out.` : side;
}

function newWarnings(before: LevelRow, after: LevelRow): string | undefined {
  const known = new Set(before.inspection.findings.map(({ code }) => code));
  const titles = after.inspection.findings.filter(({ code }) => !known.has(code)).map(({ title }) => title);
  return titles.length === 0
    ? undefined
    : `New warning${titles.length > 1 ? 's' : ''}: ${titles.join('; ')}.`;
}
