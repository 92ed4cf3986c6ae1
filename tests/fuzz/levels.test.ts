import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BotRunner } from '../../shared/check/botRunner';
import { inspect } from '../../shared/check/inspect';
import { makeReport, reportOf } from '../../shared/check/report';
import { statusOf } from '../../shared/check/status';
import type { Game } from '../../shared/core/game';
import { finish } from '../../shared/base/job';
import type { JsonObject } from '../../shared/base/json';
import { planOf } from '../../shared/level/envelope';
import { readLevel } from '../../shared/level/read';
import { writeLevel } from '../../shared/level/write';
import { TWO_CRATES, cratesWith } from '../shared/userGames/helpers';
import { PLAYABLE_GAMES } from '../../shared/games/playable';
import { LONG_ENOUGH, Refused, damagedJson, damagedValues, expectSound, fuzz } from './damage';
import { documentsIn } from './samples';

const crates = cratesWith() as Game;
const GAMES = [...PLAYABLE_GAMES, crates];

function samplesOf(game: Game): JsonObject[] {
  if (game === crates) return [{ format: 1, game: 'crates', name: 'Two', target: 0.5, ...TWO_CRATES }];
  return documentsIn(`tests/fixtures/samples/${game.id}`).map(({ report, ...design }) => design);
}

const measured = (game: Game, level: unknown) =>
  game.bots.summarise(level, new BotRunner(game, level, 1).play(0, 2));

test.each(GAMES)('a damaged $id level is refused, or is saved, checked and played', LONG_ENOUGH, (sampled) =>
  fuzz(damagedJson(samplesOf(sampled)), { count: 150 }, (text) => {
    const { game, document, findings } = readLevel(text, GAMES);
    if (!game || !document) throw new Refused(findings[0].message);
    expect(readLevel(writeLevel(game, document), GAMES).document).toEqual(document);
    const inspection = finish(inspect(game, document));
    expectSound(inspection);
    if (!inspection.playable)
      throw new Refused(inspection.findings.find((one) => one.severity === 'error')?.message);
    expectSound(measured(game, game.parse(document).level));
  }),
);

test.each(GAMES)('a damaged $id report is dropped, or still says what was measured', LONG_ENOUGH, (game) => {
  const [design] = samplesOf(game);
  const { level } = game.parse(design);
  const inspection = finish(inspect(game, design));
  const report = makeReport(game, level, measured(game, level), { runs: 2, seed: 1 });
  const reports = fc.oneof(damagedValues([{ ...report }]), fc.constant({ ...report }));
  return fuzz(reports, { count: 100 }, (damaged) => {
    const { document } = readLevel(JSON.stringify({ ...design, report: damaged }), GAMES);
    const kept = reportOf(game, document!);
    if (statusOf(game, inspection, kept, planOf(design)).match(/stale|unmeasured/))
      throw new Refused('Measure again.');
    expect(kept?.profiles).toEqual(report.profiles);
  });
});
