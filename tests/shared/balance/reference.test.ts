// Seeded random levels, played and solved by the game and by the plain reference.
import { expect, test } from 'vitest';
import { replay } from '../../../shared/core/replay';
import { Rng } from '../../../shared/base/rng';
import { arrangement } from '../../../shared/games/balance/arrangement';
import { balance } from '../../../shared/games/balance/playable';
import { stepToMove } from '../../../shared/games/balance/moves';
import type { BalanceLevel, BalanceView } from '../../../shared/games/balance/types';
import { Rules, solve } from '../../reference/balance';
import { moveOf, runPlainBots } from '../../reference/balanceBots';
import { check, plan, runBots } from './helpers';
import { randomLevels } from './randomLevel';

const withKnobs = (level: BalanceLevel, i: number) =>
  balance.applyKnobs(level, { preview: i % 4 === 0 ? 0 : 1, slipBonus: i % 3 }, plan);

test('the solver agrees with trying every placement', () => {
  let solvable = 0;
  for (const level of randomLevels(1, 700, { least: 2 })) {
    const { emptyArm, difficulty, ...counts } = solve(level);
    const { metrics, findings } = check({ ...level, checks: [{ kind: 'cards' }, { kind: 'loose-arm' }] });
    const has = (code: string) => findings.some((finding) => finding.code === code);
    const name = JSON.stringify(level);
    expect(metrics, name).toMatchObject(counts);
    expect(metrics.difficulty, name).toEqual(difficulty === null ? null : expect.closeTo(difficulty, 9));
    expect(has('empty-arm'), name).toBe(emptyArm);
    const cardsMatter = level.cards.length > 0 && solve({ ...level, cards: [] }).solutions > counts.solutions;
    expect(has('lesson-cards'), name).toBe(!cardsMatter);
    const looseMatters = level.looseArms.length > 0 && solve({ ...level, looseArms: [] }).solutions === 0;
    expect(has('lesson-loose-arm'), name).toBe(!looseMatters);
    if (counts.solutions > 0) solvable++;
  }
  expect(solvable).toBeGreaterThan(100);
});

test('random play gives the same actions, previews, positions and wins', () => {
  const rng = new Rng(2);
  let slips = 0;
  for (const level of randomLevels(2, 80, { least: 1, most: Infinity, pieces: 10 }).map(withKnobs)) {
    const rules = new Rules(level);
    const sim = balance.createSim(level);
    let position = rules.start();
    for (let turn = 0; turn < 20 && sim.status === 'playing'; turn++) {
      const acts = rules.actions(position);
      const { actions, pieces } = sim.view();
      expect(actions.map(({ move }) => move).join()).toBe(acts.map((act) => moveOf(position, act)).join());
      const chosen = rng.int(acts.length);
      const act = acts[chosen];
      const played = rules.play(position, act);
      const isBlind = !level.preview || (act.kind === 'pieces' && pieces[act.index].weight === null);
      const { torques } = rules.weigh(rules.after(position, act));
      expect(actions[chosen].preview).toEqual(isBlind ? null : { torques, slipping: played.slipped });
      sim.play(actions[chosen].move);
      position = played.position;
      const view = sim.view();
      expect(view.pieces.map(({ place }) => place)).toEqual(position.pieces);
      expect({
        torques: view.arms.map(({ torque }) => torque),
        loads: view.arms.map(({ load }) => load),
      }).toEqual(rules.weigh(position));
      expect(view.cards.map(({ holds }) => holds)).toEqual(
        level.cards.map((card) => rules.holds(position, card)),
      );
      expect([view.won, sim.progress === 1]).toEqual([rules.wins(position), rules.wins(position)]);
      expect(sim.progress).toBeGreaterThanOrEqual(0);
      slips += Number(played.slipped.length > 0);
    }
  }
  expect(slips).toBeGreaterThan(200);
});

test('bots play the same attempts as plain bots', () => {
  for (const level of randomLevels(3, 45, { most: 1e5 }).map(withKnobs)) {
    const { profiles, heatmap } = runBots(level, 2, 7);
    const wins = Object.values(profiles).map((profile) => profile.wins);
    expect({ wins, heatmap }, JSON.stringify(level)).toEqual(runPlainBots(level, 2, 7));
  }
});

const solvable = randomLevels(4, 300, { least: 10, most: 20_000 })
  .map((level) => ({ level, metrics: check(level).metrics }))
  .filter(({ metrics }) => metrics.solutions! > 0);
const safe = solvable.filter(({ metrics }) => metrics.safeOrderRatio! > 0);
const viewAfter = (level: BalanceLevel, moves: readonly number[]) =>
  replay(balance, level, { seed: 0, moves })?.view as BalanceView | undefined;

test('the hint begins a win by hangs alone, with no slip', () => {
  expect(safe.length).toBeGreaterThan(50);
  for (const { level, metrics } of safe) {
    const first = stepToMove(metrics.hint!);
    const moves = [first, ...balance.solve!(level, [first])!];
    expect('loose' in metrics.hint!).toBe(level.looseArms.length > 0);
    expect(moves).toHaveLength(level.tray.length - level.decoys + level.looseArms.length);
    expect(viewAfter(level, moves)).toMatchObject({ won: true, slips: 0 });
  }
});

test('after any muddle, one hint after another leads to a win', () => {
  const rng = new Rng(5);
  for (const level of safe.map(({ level }, i) => withKnobs(level, i))) {
    const moves: number[] = [];
    for (let turn = 0; turn < 8; turn++) {
      const { legal } = replay(balance, level, { seed: 0, moves })!;
      if (legal.length > 0) moves.push(legal[rng.int(legal.length)]);
    }
    expect(viewAfter(level, [...moves, ...balance.solve!(level, moves)!])?.won).toBe(true);
    for (let hints = 0; hints < 30; hints++) moves.push(...balance.solve!(level, moves)!.slice(0, 1));
    expect(viewAfter(level, moves)?.won, JSON.stringify(level)).toBe(true);
  }
});

test('the pages of arrangements add up to the metrics, with the safe ones first', () => {
  for (const { level, metrics } of solvable.filter(({ metrics }) => metrics.arrangements! <= 12)) {
    const pages = Array.from({ length: metrics.arrangements! }, (_, index) => arrangement(level, { index })!);
    const sum = (value: (page: (typeof pages)[number]) => number) =>
      pages.reduce((total, page) => total + value(page), 0);
    expect(arrangement(level, { index: pages.length })).toBeNull();
    expect(sum((page) => page.solutions)).toBe(metrics.solutions);
    const ratio = sum((page) => (page.solutions * page.safeOrders) / page.orders) / metrics.solutions!;
    expect(ratio).toBeCloseTo(metrics.safeOrderRatio!, 9);
    expect(pages.map((page) => Number(page.safe)).join('')).toMatch(/^1*0*$/);
    for (const page of pages) {
      const end = viewAfter(level, page.steps.map(stepToMove));
      expect(end?.won === true && end.slips === 0).toBe(page.safe);
      expect(page.positions.map(({ won }) => won)).toEqual([...page.steps.map(() => false), true]);
      expect(page.positions[0].pieces.map(({ weight }) => weight)).toEqual(
        level.tray.map(({ weight }) => weight),
      );
    }
  }
});
