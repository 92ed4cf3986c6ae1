import { expect, test, vi } from 'vitest';
import type { EditableEntry } from '../../renderer/session/documents/entry';
import { botsStore } from '../../renderer/session/live/liveBots';
import { searches } from '../../renderer/session/live/searches';
import { solverWorker } from '../../renderer/session/workers/pool';
import { finish } from '../../shared/base/job';
import { BotRunner } from '../../shared/check/botRunner';
import { inspect } from '../../shared/check/inspect';
import { PLAYABLE_GAMES } from '../../shared/games/playable';
import { collapseLevel, eventually, projectWith } from './testSession';

const collapse = PLAYABLE_GAMES.find(({ id }) => id === 'collapse')!;

async function opened() {
  const window = await projectWith({ 'a.json': collapseLevel('A', ['RBY..']) }).open({ watching: false });
  const entry = () => window.level() as EditableEntry;
  const answer = () => (entry().checked?.draft === entry().draft ? entry().checked?.inspection : undefined);
  await eventually(answer).toBeDefined();
  const withRows = (...rows: string[]) => ({ game: entry().game, draft: { ...entry().draft, rows } });
  return {
    ...window,
    entry,
    answer,
    withRows,
    rightAnswer: () => finish(inspect(collapse, entry().draft)),
    solver: searches(window.session),
    sent: vi.spyOn(solverWorker(window.session), 'job'),
  };
}

test('a foreseen click and an undo have their answers at once, and any other draft gets its own', async () => {
  const { paint, undo, answer, rightAnswer, withRows, solver, sent } = await opened();
  solver.lookAhead(withRows('RBYR.'));
  await eventually(() => solver.recall(withRows('RBYR.'))).toBeDefined();
  expect(answer()).toEqual(rightAnswer());
  paint('RBYR.');
  expect(answer()).toEqual(rightAnswer());
  undo();
  expect(answer()).toEqual(rightAnswer());
  expect(sent).toHaveBeenCalledTimes(1);

  // A click that comes during its search takes it over.
  solver.lookAhead(withRows('RBYB.'));
  paint('RBYB.');
  solver.lookAhead(withRows('RBYBB'));
  await eventually(answer).toEqual(rightAnswer());
  expect(sent).toHaveBeenCalledTimes(2);

  solver.lookAhead(withRows('RBYBB'));
  paint('RBYBY');
  expect(answer()).toBeUndefined();
  await eventually(answer).toEqual(rightAnswer());
  expect(solver.recall({ ...withRows('RBYBY'), game: { ...collapse } })).toBeUndefined();
});

test('a fast stroke queues no searches, and ends with the exact figures of its last draft', async () => {
  const { session, entry, paint, answer, rightAnswer, sent } = await opened();
  for (let length = 1; length <= 20; length++) paint('RBY'.repeat(7).slice(0, length).padEnd(20, '.'));
  await eventually(answer).toEqual(rightAnswer());
  expect(sent).toHaveBeenCalledTimes(3);
  const latest = () => botsStore(session).getState().latest;
  await eventually(latest).toMatchObject({ fingerprint: answer()!.fingerprint, done: 1000 });
  const { level } = collapse.parse(entry().draft);
  const tallies = new BotRunner(collapse, level, latest()!.seed).play(0, 1000);
  expect(latest()!.results).toEqual(collapse.bots.summarise(level, tallies));
});

test('a worker that hangs on a draft that was only foreseen is replaced, and the real one is answered', async () => {
  const { session, paint, answer, rightAnswer, withRows, solver, sent } = await opened();
  const worker = solverWorker(session);
  const stopped = vi.spyOn(worker, 'stop');
  sent.mockImplementationOnce(() => new Promise(() => undefined));
  solver.lookAhead(withRows('RBYR.'));
  await eventually(() => stopped.mock.calls.length).toBe(1);
  solver.lookAhead(withRows('RBYB.'));
  expect(sent).toHaveBeenCalledTimes(1);
  paint('RBYB.');
  await eventually(answer).toEqual(rightAnswer());
});
