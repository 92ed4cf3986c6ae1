import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '../../../shared/core/game';
import { readExperiment } from '../../../shared/lab/experiment';
import { prepareExperiment, prepareSimulation } from '../../../shared/lab/prepare';
import { analyse } from '../../../shared/lab/results';
import { LabService } from '../../../shared/lab/service';
import { simulate } from '../../../shared/lab/simulate';
import { rowsOf, type Table } from '../../../shared/lab/table';
import { PLAYABLE_GAMES } from '../../../shared/games/playable';

export const SAMPLES = join(import.meta.dirname, '../../fixtures/samples');

export const sample = (path: string) => JSON.parse(readFileSync(join(SAMPLES, path), 'utf8'));
type Row = ReturnType<typeof sample>;
export const rows = (table: Table): Row[] => rowsOf(table);
export const total = (some: Row[], key: string) => some.reduce((sum, row) => sum + row[key], 0);

export interface Options {
  /** Laid over the workspace. An object stands for its JSON. */
  files?: Record<string, object | string>;
  root?: string;
  games?: readonly Game[];
  players?: number;
  seed?: number;
  aa?: boolean;
  lanes?: number;
}

export function setUp({
  files = {},
  root = SAMPLES,
  games = PLAYABLE_GAMES,
  lanes = 1,
  ...rest
}: Options = {}) {
  const read = async (path: string) => {
    const given = files[path] ?? readFileSync(join(root, path), 'utf8');
    return typeof given === 'string' ? given : JSON.stringify(given);
  };
  const gameCalled = (id: string) => games.find((game) => game.id === id)!;
  const services = Array.from({ length: lanes }, () => new LabService(games));
  return { ...rest, read, games, gameCalled, lanes: services, date: '2026-01-01T00:00:00.000Z' };
}

export async function simulated(folder: string, options: Options = {}) {
  const setup = setUp({ players: 200, ...options });
  return (await simulate(await prepareSimulation(folder, setup), setup))!;
}

export function experimentOf(fields: object) {
  const read = readExperiment(JSON.stringify({ name: 'test', ...fields }));
  if (read.problem !== undefined) throw new Error(read.problem);
  return read.experiment;
}

export async function experimented(fields: object, options: Options = {}) {
  const setup = setUp(options);
  const prepared = await prepareExperiment(experimentOf(fields), setup);
  const run = (await simulate(prepared, setup))!;
  const game = setup.gameCalled(run.record.game);
  return { setup, prepared, run, game, results: analyse(game, run) };
}

/** A campaign file of one chapter. */
export function campaignOf(folder: string, levels: string[], fields: object = {}) {
  const chapters = [{ name: 'One', levels: levels.map((level) => `${level}.json`) }];
  return { [`${folder}/campaign.json`]: { chapters, ...fields } };
}
