import { readdirSync, readFileSync } from 'node:fs';
import { finish } from '../../shared/base/job';
import type { JsonObject } from '../../shared/base/json';
import { inspect } from '../../shared/check/inspect';
import { DEFAULT_RUNS, DEFAULT_SEED } from '../../shared/check/report';
import { collapse } from '../../shared/games/collapse/playable';
import { fillMap } from '../../shared/whatIf/fillMap';
import { pieceSites } from '../../shared/whatIf/pieceSites';
import { Scales } from '../../shared/whatIf/weigh';
import { solve } from '../reference/collapse';
import type { Row } from './row';

const GOAL_MS = 1000;
const FOLDER = 'levels/collapse';

/** The processor's time, which other programs on the machine hardly change. */
function busyMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** On one thread, from the document to the last answer. */
async function timeMap(document: JsonObject) {
  const start = busyMs();
  const inspection = finish(inspect(collapse, document));
  const baseline = { game: collapse.id, document, inspection, seed: DEFAULT_SEED };
  const sites = pieceSites(collapse, document, { piece: 'R' });
  const scales = new Scales();
  await fillMap(baseline, sites, {
    lanes: [async (changed, runs) => finish(scales.weigh(collapse, baseline, changed, runs))],
    runs: DEFAULT_RUNS,
    onAnswer: () => undefined,
  });
  return { sites, ms: busyMs() - start };
}

export async function run(): Promise<Row[]> {
  const maps = [];
  for (const file of readdirSync(FOLDER).filter((name) => name !== 'campaign.json'))
    maps.push({ file, ...(await timeMap(JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8')))) });
  maps.sort((a, b) => a.ms - b.ms);
  const { file, sites, ms } = maps.at(-1)!;
  const start = busyMs();
  for (const site of sites) solve(collapse.parse(site.after()).level!);
  const plain = busyMs() - start;
  return [
    {
      name: `Median of ${maps.length} collapse samples, one thread`,
      result: `${maps[maps.length >> 1].ms.toFixed(0)} ms`,
    },
    {
      name: `The slowest: ${file}, ${sites.length} cells`,
      result: `${ms.toFixed(0)} ms`,
      goal: { text: `at most ${GOAL_MS} ms`, met: ms <= GOAL_MS },
    },
    {
      name: 'The plain reference on the same cells',
      result: `${plain.toFixed(0)} ms, ${(plain / ms).toFixed(0)}×`,
    },
  ];
}
