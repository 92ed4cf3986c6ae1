// A workspace of any size, as a studio would have it: campaigns of ten-level chapters, and stored reports.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BotRunner } from '../../shared/check/botRunner';
import { DEFAULT_SEED, makeReport } from '../../shared/check/report';
import type { Game, Role } from '../../shared/core/game';
import type { JsonObject } from '../../shared/base/json';
import { CAMPAIGN_FILE, writeCampaign } from '../../shared/level/campaign';
import { FORMAT } from '../../shared/level/format';
import { writeLevel } from '../../shared/level/write';
import { PLAYABLE_GAMES } from '../../shared/games/playable';
import { generatedLevels } from '../reference/generatedLevels';

const SEED = 2024;
/** The reports are real, and as large as any. Few runs keep them quick to make. */
const RUNS = 4;
const CHAPTER: readonly Role[] = [
  'tutorial',
  'regular',
  'regular',
  'regular',
  'checkpoint',
  'breather',
  'regular',
  'regular',
  'regular',
  'finale',
];

/** Writes `count` levels in all, shared evenly between the games, as `GAME/level-N.json`. Gives their paths. */
export function writeBigWorkspace(folder: string, count: number, gameIds: readonly string[]): string[] {
  return gameIds.flatMap((id, i) => {
    const game = PLAYABLE_GAMES.find((one) => one.id === id);
    if (!game) throw new Error(`There is no game called "${id}".`);
    const share = Math.ceil((count - i) / gameIds.length);
    return writeGame(join(folder, id), game, share).map((name) => `${id}/${name}`);
  });
}

function writeGame(folder: string, game: Game, count: number): string[] {
  mkdirSync(folder, { recursive: true });
  const names = generatedLevels(game.id, count, SEED).map((design, i) => {
    const name = `level-${i + 1}.json`;
    const plan = { role: CHAPTER[i % CHAPTER.length], target: 0.7 };
    writeFileSync(join(folder, name), writeLevel(game, measured(game, { ...design, ...plan })));
    return name;
  });
  const chapters = Array.from({ length: Math.ceil(count / CHAPTER.length) }, (_, i) => ({
    name: `Chapter ${i + 1}`,
    levels: names.slice(i * CHAPTER.length, (i + 1) * CHAPTER.length),
  }));
  const campaign = { format: FORMAT, game: game.id, name: `The Long ${game.title} Tour`, chapters };
  writeFileSync(join(folder, CAMPAIGN_FILE), writeCampaign(campaign));
  return names;
}

function measured(game: Game, design: JsonObject): JsonObject {
  const { level } = game.parse(design);
  const results = game.bots.summarise(level, new BotRunner(game, level, DEFAULT_SEED).play(0, RUNS));
  const settings = { runs: RUNS, seed: DEFAULT_SEED };
  return { ...design, report: makeReport(game, level, results, settings) };
}
