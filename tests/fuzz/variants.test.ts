import { describe, expect, test } from 'vitest';
import { readCsvBytes } from '../../shared/csv/csvTable';
import { decodeText } from '../../shared/base/decode';
import type { JsonObject } from '../../shared/base/json';
import { directorOf, readDirector } from '../../shared/directors/file';
import { DirectorRun } from '../../shared/directors/run';
import { readSavedState } from '../../shared/directors/savedState';
import { readSignals } from '../../shared/directors/signals';
import { followSignals } from '../../shared/directors/table';
import { compareTable } from '../../shared/lab/compare';
import { readExperiment } from '../../shared/lab/experiment';
import { prepareExperiment } from '../../shared/lab/prepare';
import { readSettings } from '../../shared/lab/settings';
import { readCampaign } from '../../shared/level/campaign';
import { readLevel } from '../../shared/level/read';
import { setUp } from '../shared/lab/engine';
import { gameIn } from '../../shared/core/catalogue';
import { PLAYABLE_GAMES } from '../../shared/games/playable';
import { CAMPAIGNS, DIRECTOR, EXPERIMENTS, EXPERIMENT_FILES, documentsIn } from './samples';
import { ANY_JSON, ANY_TABLE } from './savings';

const NAME = 'Café 橋 جسر';

function textOf(saved: string | Uint8Array) {
  const decoded = decodeText(Buffer.from(saved));
  if ('problem' in decoded) throw new Error(decoded.problem);
  return decoded.text;
}

function following(run: DirectorRun) {
  return [run.director.name, followSignals(run, [{ won: 1 }, { won: 0 }])];
}
const stopped = new DirectorRun(directorOf(DIRECTOR));
following(stopped);

const KINDS: [string, JsonObject, (text: string) => unknown][] = [
  ...PLAYABLE_GAMES.map(({ id }): (typeof KINDS)[number] => {
    const [{ report, ...design }] = documentsIn(`tests/fixtures/samples/${id}`);
    return [
      `a ${id} level`,
      { ...design, target: 0.86 },
      (text) => readLevel(text, PLAYABLE_GAMES).document!,
    ];
  }),
  [
    'a campaign',
    CAMPAIGNS.balance,
    (text) => {
      const { document, game, name, chapters } = readCampaign(text);
      return [name, chapters, readSettings(gameIn(PLAYABLE_GAMES, game!), document!)];
    },
  ],
  [
    'an experiment',
    EXPERIMENTS[0],
    async (text) => {
      const setup = setUp({ files: EXPERIMENT_FILES });
      const { record, plan } = await prepareExperiment(readExperiment(text).experiment!, setup);
      return [record.name, plan, record.experiment?.guardrails[0].better];
    },
  ],
  ['a director', DIRECTOR, (text) => following(new DirectorRun(readDirector(text).director!))],
  [
    "a director's saved state",
    stopped.save(),
    (text) => following(new DirectorRun(directorOf({ ...DIRECTOR, name: NAME }), 1, readSavedState(text))),
  ],
];

describe.each(KINDS)('%s reads as the clean file', (_kind, document, read) => {
  const clean = JSON.stringify({ ...document, name: NAME }, null, 2);
  test.each(Object.entries(ANY_JSON))('with %s', async (_name, save) => {
    expect(save(clean)).not.toBe(clean);
    const result = await read(textOf(save(clean)));
    expect(result).toEqual(await read(clean));
    expect(JSON.stringify(result)).toContain(NAME);
  });
});

const TABLE = `group,won,spent\n${NAME},1,2.5\nB,0,0.25\n${NAME},0,12\nB,1,7\n`;

test.each(Object.entries(ANY_TABLE))('a table and signals read as the clean file with %s', (_name, save) => {
  const saved = save(TABLE);
  const request = { group: 'group', control: NAME, metrics: ['spent'], seed: 1 };
  const [contrast] = compareTable(readCsvBytes(Buffer.from(saved)), request).contrasts;
  expect(contrast).toMatchObject({ arm: 'B', test: { control: 7.25, treatment: 3.625 } });
  const director = directorOf({ inputs: { spent: {} }, outputs: { same: { value: 'spent' } } });
  expect(readSignals(textOf(saved), director).map(({ spent }) => spent)).toEqual([2.5, 0.25, 12, 7]);
});
