import type { CampaignFile } from '../api/protocol';
import type { Role } from '../core/game';
import type { JsonObject } from '../base/json';
import { nameOf, planOf } from '../level/envelope';
import { inCampaignOrder } from './order';
import { toCsv, type CsvCell } from '../csv/writeCsv';
import type { Status } from '../check/status';
import { judgementOf, type LevelRow } from '../check/table';

export interface CurvePoint {
  /** From 1. */
  readonly number: number;
  readonly file: string;
  readonly name: string;
  /** Null for an unsorted level. */
  readonly chapter: string | null;
  readonly role: Role;
  readonly target: number | undefined;
  readonly status: Status;
  readonly difficulty: number | null;
  /** The bot result with its 95% interval, from a fresh report only. */
  readonly result: Readonly<{ rate: number; low: number; high: number }> | null;
  readonly mechanics: readonly string[];
}

/** What a point says about its level, wherever the level stands. */
export type LevelFigures = Omit<CurvePoint, 'number' | 'chapter'>;

/** A point for each row: in campaign order, then the unsorted in natural order. A missing level has none. */
export function curveOf(campaigns: readonly CampaignFile[], rows: readonly LevelRow[]): CurvePoint[] {
  return inCampaignOrder(rows, campaigns).map(({ row, chapter }, i) => ({
    number: i + 1,
    chapter,
    ...figuresOf(row),
  }));
}

export function figuresOf(row: LevelRow): LevelFigures {
  const { file, game, document, inspection, status } = row;
  const { role, target } = planOf(document ?? {});
  const result = judgementOf(row)?.result;
  return {
    file,
    name: nameOf(document, file),
    role,
    target,
    status,
    difficulty: game && inspection.fingerprint !== null ? game.difficulty(inspection.metrics) : null,
    result: result ? { rate: result.rate, low: result.low, high: result.high } : null,
    mechanics: mechanicsOf(row),
  };
}

/** Documents are immutable, so an edit to one level does not parse all the others again. */
const knownMechanics = new WeakMap<JsonObject, readonly string[]>();

function mechanicsOf({ game, document }: LevelRow): readonly string[] {
  if (!game || !document) return [];
  let mechanics = knownMechanics.get(document);
  if (!mechanics) {
    const { level } = game.parse(document);
    mechanics = level === undefined ? [] : game.mechanics(level);
    knownMechanics.set(document, mechanics);
  }
  return mechanics;
}

const COLUMNS: Readonly<Record<string, (point: CurvePoint) => CsvCell>> = {
  number: (point) => point.number,
  file: (point) => point.file,
  name: (point) => point.name,
  chapter: (point) => point.chapter,
  role: (point) => point.role,
  status: (point) => point.status,
  difficulty: (point) => point.difficulty,
  target: (point) => point.target,
  botResult: (point) => point.result?.rate,
  'botResult.low': (point) => point.result?.low,
  'botResult.high': (point) => point.result?.high,
  mechanics: (point) => point.mechanics.join(', '),
};

export function curveCsv(points: readonly CurvePoint[]): string {
  const cells = Object.values(COLUMNS);
  return toCsv([Object.keys(COLUMNS), ...points.map((point) => cells.map((cell) => cell(point)))]);
}
