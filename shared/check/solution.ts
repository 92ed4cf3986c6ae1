import { nameOfMove } from '../core/notation';
import { hasRules } from '../core/playable';
import type { LevelRow } from './table';

/** The names of the moves in the solver's win. Null if it has none. */
export function solutionOf({ game, document, inspection }: LevelRow): string[] | null {
  if (!game || !document || !hasRules(game)) return null;
  if (inspection.fingerprint === null || !game.provesWin(inspection.metrics)) return null;
  const { level } = game.parse(document);
  const line = game.lineIn?.(inspection.metrics) ?? game.solve?.(level, []);
  if (!line) return null;
  const sim = game.createSim(level);
  sim.reset(0);
  return line.map((move) => {
    const name = nameOfMove(game.notation, sim, move);
    if (name === undefined || !sim.play(move))
      throw new Error(`The ${game.title} solver gave an illegal move.`);
    return name;
  });
}
