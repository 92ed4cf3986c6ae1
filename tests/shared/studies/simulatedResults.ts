import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Rng } from '../../../shared/base/rng';
import { startOf } from '../../../shared/core/replay';
import { LabService } from '../../../shared/lab/service';
import { levelAsPlayed } from '../../../shared/studies/attempts';
import { armOf, type Bundle } from '../../../shared/studies/bundle';
import { makeStudy, type StudyOrder } from '../../../shared/studies/make';
import { DEFAULT_QUESTIONS, type Answers } from '../../../shared/level/questions';
import { Recorder } from '../../../shared/studies/recorder';
import { Referee } from '../../../shared/studies/referee';
import type { Results } from '../../../shared/studies/results';
import { gameIn } from '../../../shared/core/catalogue';
import { PLAYABLE_GAMES } from '../../../shared/games/playable';

export const filesIn = (workspace: string) => ({
  games: PLAYABLE_GAMES,
  read: (path: string) => readFile(join(workspace, path), 'utf8'),
});

export async function bundleOf(workspace: string, levels: string[], more: Partial<StudyOrder> = {}) {
  const service = new LabService(PLAYABLE_GAMES);
  const { bundle } = await makeStudy({
    ...filesIn(workspace),
    levels,
    questions: DEFAULT_QUESTIONS,
    survey: (game, task) => service.survey(game, task),
    sourceOf: () => Promise.resolve(undefined),
    ...more,
  });
  return bundle;
}

interface Habits {
  profile?: number;
  tries?: number;
  answers?: Answers;
}

/** A bot plays a playtest through the real recorder. Its results are labelled simulated. */
export async function simulatedResults(
  bundle: Bundle,
  seed: number,
  { profile = 0, tries = 2, answers }: Habits = {},
): Promise<Results> {
  const [tester, rng] = [`simulated-${seed}`, new Rng(seed)];
  const recorder = new Recorder(
    bundle,
    { tester, events: [] },
    {
      referee: new Referee(armOf(bundle, tester), seed, PLAYABLE_GAMES),
      now: () => '2026-01-01T00:00:00.000Z',
      lap: () => 2,
      newSeed: () => rng.int(2 ** 31),
      keep: () => undefined,
    },
  );
  await recorder.arrive({ touch: false, width: 390, height: 800 });
  const pick = rng.float();
  for (const entry of recorder.arm.levels) {
    const game = gameIn(PLAYABLE_GAMES, entry.game);
    const group = game.bots.population(1234).at(profile)!;
    for (let tried = 0; tried < tries && recorder.nextLevel === entry; tried++) {
      await recorder.start(entry);
      const played = recorder.attempts.at(-1)!;
      const level = levelAsPlayed(game, entry, played.knobs);
      const [sim, bot] = [
        startOf(game, level, played),
        game.createBot(level, group[Math.floor(pick * group.length)]),
      ];
      bot.reset();
      while (sim.status === 'playing') {
        const move = bot.choose(sim, rng);
        if (move === null) break;
        sim.play(move);
        await recorder.move(move);
      }
      await recorder.leave('restart');
    }
    if (recorder.nextLevel === entry) await recorder.giveUp('too_hard');
  }
  await recorder.finish();
  if (answers) await recorder.answer(answers);
  return { ...recorder.results(), simulated: true };
}
