import type { CampaignFile } from '../api/protocol';
import type { Job } from '../base/job';
import type { JsonObject } from '../base/json';
import { rulesVersionsOf } from '../core/game';
import { nameOf } from '../level/envelope';
import { FORMAT } from '../level/format';
import type { TextFile } from '../level/jsonSchema';
import { layOut } from '../level/layout';
import { exportedLevels, INDEX_FILE, TRACES_FOLDER, type Placing } from './exportLevels';
import type { LevelRow } from '../check/table';
import { type PlayableGame, hasRules } from '../core/playable';

export const TRACES_INDEX = `${TRACES_FOLDER}/${INDEX_FILE}`;

export interface TraceEntry extends JsonObject {
  readonly level: string;
}

export interface Traces {
  /** With paths from the export's folder. Their index comes last. */
  readonly files: TextFile[];
  readonly entries: TraceEntry[];
  readonly warnings: string[];
}

interface WinningLine extends JsonObject {
  readonly start: JsonObject;
  readonly steps: readonly Readonly<{ move: JsonObject; state: JsonObject }>[];
}

/** The solver's line, played on the real rules. Null if no line wins; undefined if that is not known. */
function winningLine(game: PlayableGame, level: unknown, metrics: object): WinningLine | null | undefined {
  const { trace } = game;
  const moves = trace && (game.lineIn?.(metrics) ?? game.solve?.(level, []));
  if (!moves) return moves;
  const sim = game.createSim(level);
  sim.reset(0);
  const state = (): JsonObject => ({ status: sim.status, ...trace.state(sim) });
  const start = state();
  const steps = moves.map((move) => {
    const written = trace.move(move, sim);
    if (!sim.play(move)) throw new Error(`The ${game.title} solver gave an illegal move.`);
    return { move: written, state: state() };
  });
  if (sim.status !== 'won') throw new Error(`The ${game.title} solver gave a line that does not win.`);
  return { start, steps };
}

/** The traces that go with `buildExport` of the same rows and campaigns. It runs a solver on each level. */
export function* buildTraces(
  rows: readonly LevelRow[],
  campaigns: readonly CampaignFile[],
  placing?: Placing,
): Job<Traces> {
  const levels = exportedLevels(rows, campaigns, placing).filter(({ row }) => row.game.hasTraces);
  const files: TextFile[] = [];
  const listed: TraceEntry[] = [];
  const warnings: string[] = [];
  for (const [i, { row, path }] of levels.entries()) {
    yield { tried: i, total: levels.length };
    const { game, document, file } = row;
    const { level } = game.parse(document);
    const line =
      level === undefined || !hasRules(game) ? null : winningLine(game, level, row.inspection.metrics);
    if (!line) {
      const reason = line === null ? 'no line wins it' : 'it is too large to search';
      warnings.push(`${file}: it has no trace, as ${reason}.`);
      continue;
    }
    const about = { game: game.id, name: nameOf(document, file), level: path };
    const tracePath = `${TRACES_FOLDER}/${path}`;
    files.push({
      path: tracePath,
      text: layOut({ format: FORMAT, ...about, rulesVersion: rulesVersionsOf(game)[0], ...line }),
    });
    listed.push({ file: tracePath, ...about });
  }
  return { files: [...files, tracesIndex(listed)], entries: listed, warnings };
}

export function tracesIndex(traces: readonly TraceEntry[]): TextFile {
  return { path: TRACES_INDEX, text: layOut({ format: FORMAT, traces }) };
}
