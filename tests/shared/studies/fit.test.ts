import { describe, expect, test } from 'vitest';
import { Rng } from '../../../shared/base/rng';
import { LabService } from '../../../shared/lab/service';
import { defaultSettings } from '../../../shared/lab/settings';
import { besideBots } from '../../../shared/studies/people/beside';
import { playBeside } from '../../../shared/studies/people/botTries';
import { fitMix } from '../../../shared/studies/people/fit';
import { importResults } from '../../../shared/studies/people/importResults';
import { knownLevels } from '../../../shared/studies/people/knownLevels';
import { studyOf } from '../../../shared/studies/people/study';
import { testersOf } from '../../../shared/studies/people/store';
import { gameIn } from '../../../shared/core/catalogue';
import { PLAYABLE_GAMES } from '../../../shared/games/playable';
import { bundleOf, filesIn, simulatedResults } from './simulatedResults';

const SAMPLES = 'tests/fixtures/samples';

describe('results simulated from a known mix', async () => {
  const game = gameIn(PLAYABLE_GAMES, 'collapse');
  const levels = await knownLevels(filesIn(SAMPLES), [], ['collapse']);
  const bundle = await bundleOf(
    SAMPLES,
    levels.map(({ file }) => file),
  );
  const counts = game.bots.profiles.map((_, i, all) => (i === 0 ? 90 : i === all.length - 1 ? 30 : 0));
  const mix = counts.map((count) => count / 120);
  const profiles = counts.flatMap((count, profile) => Array<number>(count).fill(profile));
  const results = await Promise.all(
    profiles.map((profile, seed) => simulatedResults(bundle, seed, { profile, tries: 1 })),
  );
  const wrongMix = mix.map((_, i) => +(i === mix.length - 1));

  async function studied(some: typeof results) {
    const files = some.map((one) => ({ file: one.tester, bytes: Buffer.from(JSON.stringify(one)) }));
    const run = importResults(null, files, { known: levels, date: '2026-01-01' }).run!;
    expect(run.record.imported!.source).toBe('simulated');
    const { forms } = studyOf(testersOf(run), 0, run.record.imported!.levels);
    const lanes = [new LabService(PLAYABLE_GAMES)];
    return { forms, bots: (await playBeside(game, forms, defaultSettings(game).economy, { lanes }))! };
  }

  test('the fit recovers it, and only a wrong population disagrees on any level', async () => {
    const { forms, bots } = await studied(results);
    const { shares, error } = fitMix(bots, wrongMix).fit!;
    shares.forEach(({ low, high }, i) => {
      expect(mix[i]).toBeGreaterThanOrEqual(low);
      expect(mix[i]).toBeLessThanOrEqual(high);
    });
    expect(shares.at(-1)!.high).toBeLessThan(0.5);
    expect(error.leftOut).toBeLessThan(error.present / 2);
    const verdicts = (shares: number[]) =>
      besideBots(forms, game.id, bots, shares).flatMap(({ verdict }) => verdict ?? []);
    expect(verdicts(mix)).toEqual([]);
    expect(new Set(verdicts(wrongMix))).toEqual(new Set(['harder']));
  });

  test('with too few attempts there is no fit', async () => {
    const { bots } = await studied(results.slice(0, 4));
    expect(fitMix(bots, mix)).toEqual({ sample: { players: 4, levels: 10, tries: 40 }, fit: null });
  });
});

function drawn(seed: number, mix: number[], levels: number[][]) {
  const rng = new Rng(seed);
  const tries = Array.from({ length: 60 }, (_, player) => {
    let rest = rng.float();
    const profile = mix.findIndex((share) => (rest -= share) < 0);
    const won = levels.map((chances) => rng.float() < chances[profile]);
    // A player leaves after a third loss.
    return levels.flatMap((chances, form) =>
      won.slice(0, form).filter((one) => !one).length < 3 ? { player, form, chances, won: won[form] } : [],
    );
  }).flat();
  return { tries, runs: new Map(levels.map((_, form) => [form, 2000])) };
}

test('about 95% of the intervals hold the true share, though weak players drop out', () => {
  const mix = [0.3, 0.5, 0.2];
  const levels = Array.from({ length: 12 }, (_, i) => [0.7 - i * 0.05, 0.85 - i * 0.03, 0.98 - i * 0.01]);
  const held = Array.from({ length: 60 }, (_, seed) =>
    fitMix(drawn(seed, mix, levels), mix).fit!.shares.map(
      ({ low, high }, i) => low <= mix[i] && mix[i] <= high,
    ),
  ).flat();
  const share = held.filter(Boolean).length / held.length;
  expect(share).toBeGreaterThan(0.89);
  expect(share).toBeLessThan(1);
});

test('levels on which the profiles play alike cannot pin a mix down', () => {
  const { fit } = fitMix(drawn(1, [0.5, 0.5], Array(8).fill([0.8, 0.8])), [0.5, 0.5]);
  expect(fit).toMatchObject({
    isLoose: true,
    shares: [
      { low: 0, high: 1 },
      { low: 0, high: 1 },
    ],
  });
});
