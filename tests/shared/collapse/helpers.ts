import { expect } from 'vitest';
import { BotRunner } from '../../../shared/check/botRunner';
import type { Role } from '../../../shared/core/game';
import { finish } from '../../../shared/base/job';
import type { JsonObject } from '../../../shared/base/json';
import { collapse } from '../../../shared/games/collapse/playable';
import type { CollapseLevel } from '../../../shared/games/collapse/types';
import vectors from '../../fixtures/collapse-vectors.json';

export function parsed(document: object) {
  const { level, findings } = collapse.parse(document as JsonObject);
  if (!level) throw new Error(findings[0].message);
  return level;
}

/** Buttons written as "R3 B1". */
export function queue(text: string) {
  return text.split(' ').map((word) => ({ color: word[0], count: Number(word.slice(1)) }));
}

export function vectorLevel(name: string) {
  return parsed(vectors.cases.find((one) => one.name === name)!.level);
}

export function check(level: CollapseLevel, role = 'regular') {
  return finish(collapse.check(level, { role: role as Role }));
}

export function runBots(level: CollapseLevel, runs: number, seed: number) {
  return collapse.bots.summarise(level, new BotRunner(collapse, level, seed).play(0, runs));
}

/** A matcher for `value` in which fractions may be off by 1e-9, and all else must be equal. */
export function nearly(value: unknown): object {
  if (typeof value === 'number' && !Number.isInteger(value)) return expect.closeTo(value, 9);
  if (Array.isArray(value)) return value.map(nearly);
  if (typeof value !== 'object' || value === null) return value as object;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, nearly(item)]));
}
