import { Rng } from '../../base/rng';
import { hasError, type Finding } from '../../core/finding';
import type { Checked } from '../../core/playable';
import { asFinding, faultFinding, ownFindings } from '../check';
import type { ActionDescription } from '../description';
import type { GridLevel } from '../level';
import { UNKNOWN, type GridMetrics } from '../metrics';
import { publicLevel } from '../rules';
import { ActionBot } from './bot';
import type { ActionRules } from './rules';
import { ActionSim } from './sim';

const REHEARSED_SECONDS = 6;
const REHEARSER = { reaction: 0.2, errorRate: 0.1, memorySpan: 10 };

/** The game's own findings, then any fault that a few seconds of play bring out. */
export function checkAction(
  game: ActionDescription,
  rules: ActionRules,
  level: GridLevel,
): Checked<GridMetrics> {
  let findings: Finding[] = [];
  try {
    findings = ownFindings(rules, publicLevel(game, level));
    if (hasError(findings)) return { metrics: UNKNOWN, findings };
    const sim = new ActionSim(game, rules, level);
    const difficulty = rules.rating?.(sim.level) ?? null;
    if (replaysAlike(sim))
      return { metrics: { ...UNKNOWN, openingMoves: sim.buttons.length, difficulty }, findings };
    const problem = `${rules.file}: the same input gave two results. Use the random() that is passed in, never Math.random() or the time, keep nothing outside the state, and change the state only in tick() and resume().`;
    return { metrics: UNKNOWN, findings: [...findings, faultFinding(problem)] };
  } catch (error) {
    return { metrics: UNKNOWN, findings: [...findings, asFinding(error)] };
  }
}

/** A bot plays while the game is drawn, and then its moves are played again with neither. */
function replaysAlike(sim: ActionSim): boolean {
  const [bot, rng, moves] = [new ActionBot(REHEARSER), new Rng(1), [] as number[]];
  const outcome = (): string => JSON.stringify([sim.view(), sim.signals(), sim.progress]);
  sim.reset(1);
  while (sim.status === 'playing' && sim.seconds < REHEARSED_SECONDS) {
    if (Number.isInteger(sim.seconds)) outcome();
    moves.push(bot.choose(sim, rng));
    sim.play(moves.at(-1)!);
  }
  const first = outcome();
  sim.reset(1);
  return moves.every((move) => sim.play(move)) && outcome() === first;
}
