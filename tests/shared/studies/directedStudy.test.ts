import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { finish } from '../../../shared/base/job';
import { Rng } from '../../../shared/base/rng';
import { startOf } from '../../../shared/core/replay';
import { joinTimed } from '../../../shared/core/ticks';
import { readDirector } from '../../../shared/directors/file';
import { FLOW_BAND } from '../../../shared/directors/flowBand';
import { DirectedPlayer, LevelForms } from '../../../shared/directors/player';
import { Previewer } from '../../../shared/lab/directorPreview';
import { readExperiment } from '../../../shared/lab/experiment';
import { prepareComparison } from '../../../shared/lab/prepare';
import { LabService } from '../../../shared/lab/service';
import { levelAsPlayed } from '../../../shared/studies/attempts';
import { armOf } from '../../../shared/studies/bundle';
import { makeStudy } from '../../../shared/studies/make';
import { Recorder } from '../../../shared/studies/recorder';
import { Referee } from '../../../shared/studies/referee';
import dungeon from '../../../starters/games/dungeon';
import racer from '../../../starters/games/racer';
import { actionGameFrom } from '../userGames/helpers';

const game = actionGameFrom(dungeon, 'dungeon');
const files = { games: [game], read: (path) => readFile(`starters/${path}`, 'utf8') };

async function recorderIn(arm) {
  const { experiment } = readExperiment(await files.read('experiments/dungeon-study.json'));
  const service = new LabService(files.games);
  const { bundle } = await makeStudy({
    ...{ ...files, experiment, questions: experiment.questions },
    levels: ['dungeon/the-cellar.json', 'dungeon/flooded-crypt.json'],
    survey: (id, task) => service.survey(id, task),
    sourceOf: async () => undefined,
  });
  const tester = [...'abcdefghijkl'].find((id) => armOf(bundle, id).name === arm);
  const referee = new Referee(armOf(bundle, tester), 1, files.games);
  const around = { referee, now: () => '', lap: () => 0, newSeed: () => 3, keep: () => undefined };
  return new Recorder(bundle, { tester, events: [] }, around);
}

it.each([
  ['adaptive', 'dungeon'],
  ['random', 'dungeon-random'],
])(
  'the study’s %s arm turns knobs between rounds, replays, and goes on at the next level',
  async (arm, file) => {
    const recorder = await recorderIn(arm);
    const [first, second] = recorder.arm.levels;

    // A bot plays under the director apart from the playtest, which is then given its moves alone.
    const forms = new LevelForms(game, levelAsPlayed(game, first, {}), { role: 'tutorial' });
    const player = new DirectedPlayer(
      readDirector(await files.read(`directors/${file}.json`)).director,
      game,
      1,
    );
    const [knobChanges, moves, rng] = [[], [], new Rng(1)];
    const sim = player.steer(forms, game.createSim(player.begin(forms).level), knobChanges);
    sim.reset(3);
    const bot = game.createBot(forms.level, game.bots.population(1).at(-1)[0]);
    while (sim.status === 'playing') sim.play(moves[moves.push(bot.choose(sim, rng)) - 1]);
    player.end(forms.level, sim, moves.length);

    await recorder.start(first);
    for (const ticks of [100, 1500, Infinity])
      await recorder.playOn(joinTimed(moves.slice(0, ticks)), game.realTime);
    const [played] = recorder.attempts;
    expect(played.end).toMatchObject({ result: sim.status });
    expect(played.knobChanges).toEqual(knobChanges);
    expect(new Set(knobChanges.map(({ enemyRange }) => enemyRange)).size).toBeGreaterThan(2);

    const again = startOf(game, levelAsPlayed(game, first, played.knobs), played);
    for (const move of played.moves) again.play(move);
    expect(again.state).toEqual(sim.state);

    await recorder.start(second);
    expect(recorder.attempts[1].knobs).toEqual(player.begin(forms).knobs);
  },
);

it('bots that try a director in real time are fewer, and make fewer attempts', async () => {
  const { plan } = await prepareComparison('dungeon', { file: 'directors/dungeon.json' }, files);
  expect(plan.players).toBe(300);
  // One round of 90 seconds, in which nothing is pressed.
  const idle = actionGameFrom({
    ...dungeon,
    tick: (state) => void state.ticks++,
    aim: () => 0,
    steer: () => ({}),
  });
  const task = { director: plan.arms[1].director, attempts: 300, band: FLOW_BAND, seed: 1 };
  const { bots } = finish(new Previewer(idle, plan.arms[0]).preview(task));
  expect(bots.map(({ difficulty }) => difficulty.length)).toEqual([21, 21, 21]);
});

it('a table’s chart follows its row, and knobs that have no scale are given none', async () => {
  const racing = actionGameFrom(racer, 'racer');
  const setup = { file: 'directors/racer.json' };
  const [, arm] = (await prepareComparison('racer', setup, { ...files, games: [racing] })).plan.arms;
  const trailUnder = (director) =>
    finish(new Previewer(racing, arm).preview({ director, attempts: 2, band: FLOW_BAND, seed: 1 })).bots[2]
      .difficulty;
  expect(trailUnder(arm.director)).toEqual([0.5, expect.closeTo(2 / 3)]);
  expect(trailUnder({ outputs: { overtakes: { value: 10 } } })).toEqual([NaN, NaN]);
});
