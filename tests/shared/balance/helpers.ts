import { readFileSync } from 'node:fs';
import { BotRunner } from '../../../shared/check/botRunner';
import { finish } from '../../../shared/base/job';
import type { JsonObject } from '../../../shared/base/json';
import type { BalanceResults } from '../../../shared/games/balance/bots';
import { balance } from '../../../shared/games/balance/playable';
import { pack } from '../../../shared/games/balance/moves';
import type { BalanceEvent, BalanceLevel, Command } from '../../../shared/games/balance/types';

export const plan = { role: 'regular' } as const;

export const VECTORS: {
  name: string;
  level: JsonObject;
  metrics: Record<string, unknown>;
  findings: string[];
}[] = JSON.parse(readFileSync(new URL('../../fixtures/balance-vectors.json', import.meta.url), 'utf8')).cases;

export function parsed(document: object): BalanceLevel {
  const { level, findings } = balance.parse(document as JsonObject);
  if (!level) throw new Error(findings[0].message);
  return level;
}

export const vector = (name: string) => parsed(VECTORS.find((one) => one.name === name)!.level);
export const check = (level: BalanceLevel) => finish(balance.check(level, plan));
export const tray = (...weights: number[]) => weights.map((weight) => ({ weight }));
export const hang = (piece: number, hook: number, arm = 'root') =>
  ({ type: 'hang', piece, arm, hook }) as const;

export function runBots(level: BalanceLevel, runs: number, seed = 1234) {
  return balance.bots.summarise(level, new BotRunner(balance, level, seed).play(0, runs)) as BalanceResults;
}

/** An attempt. `play` throws on an illegal command, and returns the events of the last one. */
export function attempt(level: BalanceLevel) {
  const sim = balance.createSim(level);
  const legal = () => {
    const moves = new Int32Array(sim.moveCapacity);
    return [...moves.subarray(0, sim.moves(moves))];
  };
  const play = (...commands: Command[]) => {
    let events: BalanceEvent[] = [];
    for (const command of commands) {
      if (!sim.play(pack(command), (events = []))) throw new Error(`Illegal: ${JSON.stringify(command)}`);
    }
    return events;
  };
  return {
    sim,
    legal,
    play,
    allows: (command: Command) => legal().includes(pack(command)),
    torques: () => sim.view().arms.map(({ torque }) => torque),
    hooks: () => sim.view().pieces.map(({ place }) => place?.hook ?? null),
  };
}
