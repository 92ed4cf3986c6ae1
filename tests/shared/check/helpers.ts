import { BotRunner } from '../../../shared/check/botRunner';
import { inspect, uninspectable } from '../../../shared/check/inspect';
import { makeReport, reportOf } from '../../../shared/check/report';
import { standingOf } from '../../../shared/check/status';
import type { LevelRow } from '../../../shared/check/table';
import type { Game } from '../../../shared/core/game';
import { finish } from '../../../shared/base/job';
import type { JsonObject } from '../../../shared/base/json';
import { collapse } from '../../../shared/games/collapse/playable';
import { planOf } from '../../../shared/level/envelope';
import { unreadable } from '../../../shared/level/read';

export const game: Game = collapse;

export function measured(document: JsonObject, runs = 40, rules = game) {
  const { level } = rules.parse(document);
  const results = rules.bots.summarise(level, new BotRunner(rules, level, 7).play(0, runs));
  return { ...document, report: makeReport(rules, level, results, { runs, seed: 7 }) };
}

export function rowOf(document: JsonObject, file = 'level.json', rules = game): LevelRow {
  const inspection = finish(inspect(rules, document));
  const report = reportOf(rules, document);
  return { file, game: rules, document, ...standingOf(rules, inspection, report, planOf(document)) };
}

export function unreadableRow(file: string): LevelRow {
  return {
    file,
    game: null,
    document: null,
    inspection: uninspectable([unreadable('Broken.')]),
    status: 'error',
  };
}
