import { describe, expect, test } from 'vitest';
import blocksFile from '../../../levels/games/blocks';
import { Rng } from '../../../shared/base/rng';
import type { Params } from '../../../shared/core/sim';
import type { GridSim } from '../../../shared/userGames/sim';
import { checked, gameFrom } from './helpers';

const blocks = gameFrom(blocksFile, 'blocks');
const EMPTY_BOARD = Array<string>(8).fill('........');
const simOf = (fields: object) => blocks.createSim(blocks.parse({ board: EMPTY_BOARD, ...fields }).level!);
const sizeOf = (rows: readonly string[] | null) => rows!.join('').replaceAll('.', '').length;
const filled = (rows: readonly string[]) => rows.map((row) => [...row].map((letter) => letter !== '.'));

/** The rules again, on a plain grid: every way to put each shape of the tray, and what it leaves. */
function plainMoves({ layers, tray }: ReturnType<GridSim['view']>) {
  const eight = [0, 1, 2, 3, 4, 5, 6, 7];
  return tray.flatMap((shape, slot) =>
    eight.flatMap((top) =>
      eight.flatMap((left) => {
        if (!shape) return [];
        const board = filled(layers.board);
        for (const [y, row] of filled(shape).entries()) {
          for (const [x, isBlock] of row.entries()) {
            if (!isBlock) continue;
            if (board[top + y]?.[left + x] !== false) return [];
            board[top + y][left + x] = true;
          }
        }
        const rows = eight.filter((y) => board[y].every(Boolean));
        const columns = eight.filter((x) => board.every((row) => row[x]));
        const after = board.map((row, y) =>
          row.map((is, x) => is && !rows.includes(y) && !columns.includes(x)),
        );
        return [{ click: { tray: slot, cell: [left, top] }, after, lines: rows.length + columns.length }];
      }),
    ),
  );
}

test('it plays as the same rules do on a plain grid', () => {
  const sim = simOf({
    goal: 5,
    shapes: 10,
    board: ['RRRRR...', 'YY..YYYY', ...Array(5).fill('G......B'), 'PPP..PPP'],
  });
  const rng = new Rng(1234);
  const endings = new Set<string>();
  for (let seed = 0; seed < 40; seed++) {
    const bot = blocks.createBot(blocks.parse(blocks.blank()).level!, { depth: seed % 2 });
    let lines = 0;
    for (sim.reset(seed); sim.status === 'playing';) {
      const expected = plainMoves(sim.view());
      expect(sim.view().choices.map(({ clicks }) => clicks[0])).toEqual(expected.map(({ click }) => click));
      const move = bot.choose(sim, rng)!;
      sim.play(move);
      lines += expected[move].lines;
      expect(filled(sim.view().layers.board)).toEqual(expected[move].after);
      expect(sim.signals().lines).toBe(lines);
    }
    const ending = lines >= 5 ? 'won' : sim.played === 10 ? 'out of shapes' : 'stuck';
    expect(sim.status).toBe(ending === 'won' ? 'won' : 'lost');
    if (ending === 'stuck') expect(plainMoves(sim.view())).toEqual([]);
    endings.add(ending);
  }
  expect(endings.size).toBe(3);
});

describe('the dealer', () => {
  const DEALS = 3000;
  function hands(difficulty: number, board = EMPTY_BOARD) {
    const sim = simOf({ board, knobs: { difficulty } });
    return Array.from({ length: DEALS }, (_, seed) => {
      sim.reset(seed * 7919);
      return blocksFile.draw(sim.state as never, sim.level as never).tray;
    });
  }
  const share = <T>(items: T[], holds: (item: T) => boolean) => items.filter(holds).length / items.length;

  test('deals 30%, 50% and 20% of the three sizes when normal, smaller when easy and larger when hard', () => {
    const [easy, normal, hard, expert] = [0.1, 0.5, 0.75, 1].map((difficulty) => {
      const sizes = hands(difficulty).flat().map(sizeOf);
      return { small: share(sizes, (size) => size <= 2), large: share(sizes, (size) => size >= 6) };
    });
    expect(Math.abs(normal.small - 0.3)).toBeLessThan(0.015);
    expect(Math.abs(normal.large - 0.2)).toBeLessThan(0.015);
    expect(easy.small).toBeGreaterThan(0.5);
    expect(hard.large).toBeGreaterThan(0.3);
    expect(expert.large).toBeGreaterThan(hard.large + 0.1);
  });

  test.each([
    [0.1, 0.4],
    [0.5, 0.25],
    [0.75, 0.1],
    [1, 0.05],
  ])('at difficulty %d, adds a shape that clears a line with chance %d', (difficulty, chance) => {
    // Only the flat bar of five clears anything here. On the empty board it comes by luck alone.
    const hasBar = (hand: (readonly string[] | null)[]) => hand.some((rows) => rows![0].length === 5);
    const byLuck = share(hands(difficulty), hasBar);
    const helped = share(hands(difficulty, EMPTY_BOARD.with(0, 'RRR.....')), hasBar);
    expect(Math.abs((helped - byLuck) / (1 - byLuck) - chance)).toBeLessThan(0.025);
  });

  test('rereads its knob before each deal but the first, and reports its signals there', () => {
    const sim = simOf({ goal: 60, shapes: 9 });
    const heard: [number, Params][] = [];
    sim.onSafePoint((signals) => {
      heard.push([sim.played, signals]);
      return { difficulty: 0 };
    });
    const bot = blocks.createBot(blocks.parse(blocks.blank()).level!, { depth: 20 });
    const knobs = [];
    for (sim.reset(1); sim.status === 'playing'; sim.play(bot.choose(sim, new Rng(1))!))
      knobs.push(sim.level.knobs.difficulty);
    expect(knobs).toEqual([0.5, 0.5, 0.5, 0, 0, 0, 0, 0, 0]);
    expect(heard.map(([played]) => played)).toEqual([3, 6]);
    expect(Object.keys(heard[0][1])).toEqual([
      ...Object.keys(blocks.directing!.signals!),
      'progress',
      'streak',
    ]);
    sim.reset(1);
    expect(sim.level.knobs.difficulty).toBe(0.5);
  });
});

test('its signals on a known board', () => {
  const signals = simOf({ board: EMPTY_BOARD.with(3, '...RR...').with(4, '...RR...') }).signals();
  expect(signals).toMatchObject({ lines: 0, combo: 0, fill: 4 / 64, fragmentation: 8 / 112 });
  expect(simOf({}).signals().validShare).toBe(1);
  expect(signals.validShare).toBeLessThan(0.8);
});

test('a line that starts full is an error that lights it', () => {
  const [finding] = checked(blocks, { board: EMPTY_BOARD.with(2, 'RRRRYYYY') }).findings;
  expect(finding).toMatchObject({ code: 'full-line', severity: 'error' });
  expect(finding.place?.cells).toHaveLength(8);
});
