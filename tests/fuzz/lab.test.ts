import { expect, test } from 'vitest';
import { readExperiment, writeExperiment } from '../../shared/lab/experiment';
import { prepareExperiment } from '../../shared/lab/prepare';
import { LabRefused } from '../../shared/lab/limits';
import { simulate } from '../../shared/lab/simulate';
import { readCampaign, writeCampaign } from '../../shared/level/campaign';
import { setUp, simulated } from '../shared/lab/engine';
import { LONG_ENOUGH, Refused, damagedJson, expectSound, fuzz } from './damage';
import { CAMPAIGNS, EXPERIMENTS, EXPERIMENT_FILES } from './samples';
import { shown } from './shown';

const refusals = [LabRefused];

test.each(Object.keys(CAMPAIGNS))(
  'a damaged %s campaign is refused, or is simulated',
  LONG_ENOUGH,
  (folder) =>
    fuzz(damagedJson([CAMPAIGNS[folder]]), { count: 150, refusals }, async (text) => {
      const { document, chapters } = readCampaign(text);
      if (document) expect(readCampaign(writeCampaign(document)).chapters).toEqual(chapters);
      const run = await simulated(folder, { players: 2, files: { [`${folder}/campaign.json`]: text } });
      expect(run.tables.players.length).toBe(2);
      expectSound(shown(run));
    }),
);

test('a damaged experiment is refused, or is run', LONG_ENOUGH, () =>
  fuzz(damagedJson(EXPERIMENTS), { count: 300, refusals }, async (text) => {
    const read = readExperiment(text);
    if (read.problem !== undefined) throw new Refused(read.problem);
    const { experiment } = read;
    expect(writeExperiment(read.document, text)).toBe(text);
    const setup = setUp({ files: EXPERIMENT_FILES, players: 4 });
    expectSound(shown((await simulate(await prepareExperiment(experiment, setup), setup))!));
  }),
);
