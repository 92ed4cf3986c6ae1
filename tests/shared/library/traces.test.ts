import { expect, test } from 'vitest';
import { buildExport } from '../../../shared/library/exportLevels';
import { buildTraces } from '../../../shared/library/traces';
import { finish } from '../../../shared/base/job';
import { PLAYABLE_GAMES } from '../../../shared/games/playable';
import { generatedLevels } from '../../reference/generatedLevels';
import { IRON_SPAN } from '../level/fixtures';
import { game, rowOf } from '../check/helpers';

function tracesOf(id: string, count: number) {
  const rules = PLAYABLE_GAMES.find((one) => one.id === id)!;
  const rows = generatedLevels(id, count, 5).map((document, i) => rowOf(document, `${i}/level.json`, rules));
  const exported = new Map(buildExport(rows, []).files.map(({ path, text }) => [path, JSON.parse(text)]));
  const traces = finish(buildTraces(rows, [])).files.slice(0, -1);
  return traces
    .map(({ text }) => JSON.parse(text))
    .map((trace) => ({ trace, level: exported.get(trace.level) }));
}

test.each(PLAYABLE_GAMES.map((one) => [one.id, one.solve ? 4 : 0] as const))(
  '%s gives %i traces that end in a win',
  (id, count) => {
    const traces = tracesOf(id, 4);
    expect(traces).toHaveLength(count);
    for (const { trace, level } of traces) {
      expect(trace.name).toBe(level.name);
      const statuses = trace.steps.map(({ state }: { state: { status: string } }) => state.status);
      expect([trace.start.status, ...statuses]).toEqual([...statuses.map(() => 'playing'), 'won']);
    }
  },
);

test('a collapse trace starts from the level and counts down its moves and blocks', () => {
  for (const { trace, level } of tracesOf('collapse', 4)) {
    expect(trace.start).toMatchObject({ rows: level.rows, movesLeft: level.moves });
    let before = trace.start;
    for (const { move, state } of trace.steps) {
      expect(before.slots[move.slot].shown).toBeGreaterThan(0);
      expect(state).toMatchObject({
        movesLeft: before.movesLeft - 1,
        blocksLeft: state.rows.join('').replaceAll('.', '').length,
      });
      before = state;
    }
    expect(before.blocksLeft).toBe(0);
  }
});

test('a balance trace puts each piece where its move says, and ends level', () => {
  for (const { trace } of tracesOf('balance', 4)) {
    expect(trace.steps[0].move.type).toBe('hang');
    for (const { move, state } of trace.steps) {
      const { type, piece, ...spot } = move;
      if (state.slips === 0) expect(state.pieces[piece].place).toEqual(type === 'remove' ? null : spot);
    }
    for (const { torque } of trace.steps.at(-1).state.arms) expect(torque).toBe(0);
  }
});

test.each([
  [undefined, 'it is too large to search'],
  [null, 'no line wins it'],
])('a level whose line is %s is named, not traced', (line, reason) => {
  const { entries, warnings } = finish(
    buildTraces([rowOf(IRON_SPAN, 'a.json', { ...game, solve: () => line })], []),
  );
  expect({ entries, warnings }).toEqual({
    entries: [],
    warnings: [`a.json: it has no trace, as ${reason}.`],
  });
});
