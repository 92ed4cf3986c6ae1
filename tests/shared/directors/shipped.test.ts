import { describe, expect, it } from 'vitest';
import { directorOf, readDirector, withParams } from '../../../shared/directors/file';
import { DirectorRun } from '../../../shared/directors/run';
import { readSignals } from '../../../shared/directors/signals';
import { flatRow, sweep } from '../../../shared/directors/table';
import { follow, repeat, shipped, shippedDocument, shippedText } from './helpers';

const near = (fields) =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, expect.closeTo(value, 9)]));
const sample = (name, file = name) =>
  follow(shipped(name), readSignals(shippedText(`${file}.csv`), shipped(name)));

describe('success window', () => {
  const director = shipped('success-window');
  const [weak, middling, strong] = [
    { progress: 0.5, streak: 0, efficiency: 0 },
    { progress: 1, streak: 2, efficiency: 0.1 },
    { progress: 1, streak: 25, efficiency: 0.5 },
  ];

  it('eases under 0.3 and hardens over 0.7, a tenth of the way each time', () => {
    expect(follow(director, repeat(2, weak))[1]).toMatchObject(near({ score: 0.2, difficulty: 0.405 }));
    expect(follow(director, repeat(2, middling))[1]).toMatchObject(near({ score: 0.49, difficulty: 0.5 }));
    expect(follow(director, repeat(2, strong))[1]).toMatchObject(near({ score: 0.85, difficulty: 0.595 }));
  });

  it('scores the last ten rows', () => {
    const rows = follow(director, [...repeat(5, weak), ...repeat(10, strong)]);
    expect(rows.slice(-2).map(({ score }) => score)).toEqual([
      expect.closeTo(0.785, 9),
      expect.closeTo(0.85, 9),
    ]);
  });

  it('takes back its hardening at the second loss in a row, however near the losses came', () => {
    const nearMiss = (losses) => ({ progress: 0.95, streak: 0, efficiency: 0, losses });
    const rows = follow(director, [...repeat(10, strong), ...[1, 2, 3].map(nearMiss)]).slice(-3);
    expect(rows.every(({ score }) => score > 0.3)).toBe(true);
    expect(rows[0].difficulty).toBeGreaterThan(0.8);
    expect(rows.slice(1).map(({ difficulty }) => difficulty)).toEqual([0.5, 0.45]);
  });

  it('passes through its bands', () => {
    const bands = (row) =>
      follow(director, repeat(12, row)).map(({ band }) => director.outputs[1].names[band]);
    expect(bands(weak)).toEqual([...repeat(3, 'normal'), ...repeat(9, 'easy')]);
    expect(bands(strong)).toEqual([...repeat(3, 'normal'), ...repeat(8, 'hard'), 'expert']);
  });

  it('is gentler for casual players than for hardcore ones', () => {
    const under = (preset, row) =>
      follow(directorOf(withParams(shippedDocument('success-window'), director.presets.get(preset))), [
        row,
      ])[0].difficulty;
    const [nearMiss, good] = [
      { ...weak, progress: 0.9 },
      { ...middling, streak: 5 },
    ];
    expect([under('casual', nearMiss), under('hardcore', nearMiss)]).toEqual([0.425, 0.5]);
    expect([under('casual', good), under('hardcore', good)]).toEqual([0.5, 0.525]);
  });
});

describe('flow', () => {
  const director = shipped('flow');
  const win = (efficiency) => ({ won: 1, progress: 1, efficiency });
  const param = (name) => director.params.find((one) => one.name === name).value;

  it('raises the mean of pace and score to the power 7', () => {
    const [row] = follow(director, [win(0)]);
    expect(row.performance).toBeCloseTo(0.7, 2);
    expect(row.difficulty).toBeCloseTo(0.5 + param('speed') * (0.95 ** 7 - param('target')), 9);
  });

  it('gives relief from the second loss in a row, and takes it back after a win', () => {
    const gentle = directorOf(withParams(shippedDocument('flow'), { speed: 0.25, rescue: 0.3 }));
    const after = (losses) => new DirectorRun(gentle).next({ won: 0, progress: 1, efficiency: 0, losses });
    const { difficulty } = after(1).steps;
    expect([0, 1, 2, 3].map((losses) => after(losses).outputs.difficulty)).toEqual([
      difficulty,
      difficulty,
      difficulty - 0.3,
      0,
    ]);
    expect(after(3).steps.difficulty).toBe(difficulty);
  });

  it('counts the trend, and damps a change that did not help', () => {
    const rise = 1 - 0.95 ** 7;
    const error = 1 + param('lookAhead') * rise - param('target');
    expect(follow(director, [win(0), win(1)])[1]).toMatchObject(
      near({ helped: 0, gain: 1 - param('damping'), error }),
    );
    expect(follow(director, [win(1), win(0)])[1]).toMatchObject({ helped: 1, gain: 1 });
  });
});

describe.each([
  ['flow', (form) => ({ won: 1, progress: 1, efficiency: 0.3 * form }), [0, 0.2]],
  ['dungeon', (form) => ({ seconds: 60, coins: form }), [0.75, 0.88]],
])('the flow rules in %s', (name, rowFor, forms) => {
  const sizes = (rows) => follow(shipped(name), rows).map(({ change }) => Math.abs(change));

  it.each(forms)('make ever smaller changes for a steady player (%d)', (form) => {
    const changes = sizes(repeat(25, rowFor(form)));
    changes.slice(1).forEach((change, i) => expect(change).toBeLessThan(changes[i]));
    expect(changes[24]).toBeLessThan(changes[0] / 2);
  });

  it('make large changes again when the form changes', () => {
    const slump = { won: 0, progress: 0.5, efficiency: 0, seconds: 200, coins: 0.2 };
    const changes = sizes([...repeat(60, rowFor(1)), ...repeat(10, slump)]);
    expect(changes.at(-1)).toBeGreaterThan(2 * changes[59]);
  });
});

it('assist presses, eases, assists for a time and helps after a short loss', () => {
  const rows = sample('assist', 'attempts');
  expect(rows[0]).toMatchObject(near({ pressure: 1.3, hazard: 1, help: 1, difficulty: 0.65 }));
  expect(rows[4]).toMatchObject(near({ success: 0.6, pressure: 1, hazard: 1, difficulty: 0.5 }));
  expect(rows[5]).toMatchObject(near({ pressure: 1, hazard: 0.5, help: 1.4, difficulty: 0.375 / 1.4 }));
  const losses = [1, 2, 3, 0, 0, 0].map((losses) => ({ won: Number(losses === 0), losses, moves: 20 }));
  expect(follow(shipped('assist'), losses).map(({ pressure, hazard }) => [pressure, hazard])).toEqual([
    [0.7, 0.5],
    [0.7, 0.5],
    [0.7, 0.25],
    [0.7, 0.25],
    [1, 0.5],
    [1, 1],
  ]);
});

it('ramp holds 0.3 for 50 rows, then rises to 0.8 over 200', () => {
  const rows = follow(shipped('ramp'), repeat(300, {}));
  const expected = [
    [1, 0.3],
    [50, 0.3],
    [51, 0.3025],
    [150, 0.55],
    [250, 0.8],
    [300, 0.8],
  ];
  for (const [row, difficulty] of expected) expect(rows[row - 1].difficulty).toBeCloseTo(difficulty, 9);
  expect(new DirectorRun(shipped('ramp')).outputs).toEqual({ difficulty: 0.3 });
});

it('fixed never changes, and random changes whatever the player does', () => {
  expect(sample('fixed', 'attempts')).toEqual(repeat(12, { difficulty: 0.5 }));
  const rows = follow(shipped('random'), repeat(20, { won: 1 }));
  expect(follow(shipped('random'), repeat(20, { won: 0 }))).toEqual(rows);
  const changes = rows.map(({ difficulty }, i) => difficulty - (rows[i - 1]?.difficulty ?? 0.5));
  expect(changes.some((change) => change > 0) && changes.some((change) => change < 0)).toBe(true);
  expect(Math.max(...changes.map(Math.abs))).toBeLessThanOrEqual(0.1);
});

describe('the examples', () => {
  it('shooter: assists for half a minute after three deaths in 60 s', () => {
    const settings = sample('shooter').map(({ spawnRate, bulletSpeed, powerUpRate }) => [
      spawnRate,
      bulletSpeed,
      powerUpRate,
    ]);
    expect(settings.slice(0, 8)).toEqual([
      [1, 1, 1],
      [1.3, 1, 1],
      [1.3, 1, 1],
      [1, 1, 1],
      [0.7, 0.5, 1.4],
      [0.7, 0.25, 1.4],
      [1, 0.5, 1.4],
      [1, 0.5, 1],
    ]);
    expect(settings.slice(16, 18)).toEqual([
      [1, 0.5, 1],
      [1.3, 1, 1],
    ]);
  });

  it('dungeon: starts at its base settings and moves them together', () => {
    const base = { roomSize: 7, mapSize: 50, camera: 8, enemySpeed: 3, enemyRange: 7, coinReward: 15 };
    expect(new DirectorRun(shipped('dungeon')).outputs).toEqual(base);
    const shift = 2 * 0.25 * (0.95 ** 7 - 0.5);
    expect(sample('dungeon')[0]).toMatchObject(
      near({
        roomSize: 7,
        mapSize: 52,
        camera: 8 - 3 * shift,
        enemySpeed: 3 + 1.5 * shift,
        enemyRange: 7 + 3 * shift,
        coinReward: 16,
      }),
    );
  });

  it('collector: six different presets', () => {
    const { rows, findings } = sweep(shipped('collector'));
    expect(findings).toEqual([]);
    expect([0, 3, 5].map((d) => flatRow(rows[d]))).toEqual([
      near({ d: 0, goal: 18, spawnInterval: 0.52, fallSpeed: 150, hazardChance: 0.23 }),
      near({ d: 3, goal: 27, spawnInterval: 0.415, fallSpeed: 225, hazardChance: 0.275 }),
      near({ d: 5, goal: 33, spawnInterval: 0.345, fallSpeed: 275, hazardChance: 0.305 }),
    ]);
    expect(sample('collector')[1].goal).toBe(21);
  });

  it('memory: the table is flagged as repeating', () => {
    const { rows, findings } = sweep(shipped('memory'));
    expect(rows.map(({ outputs }) => outputs.pairs)).toEqual([6, 7, 8, 6, 7, 8]);
    expect(findings.map(({ code, message }) => `${code}: ${message}`)).toEqual([
      'repeated-settings: The settings repeat in rows 1 and 4: pairs 6.',
      'repeated-settings: The settings repeat in rows 2 and 5: pairs 7.',
      'repeated-settings: The settings repeat in rows 3 and 6: pairs 8.',
    ]);
    expect(sample('memory').at(-1).pairs).toBe(8);
  });
});

describe('signals', () => {
  const { director } = readDirector(
    '{"inputs": {"dodgeRate": {}, "won": {"default": 1}}, "outputs": {"y": {"value": 1}}}',
  );

  it.each([
    'dodgeRate,won\n0.5,0\n0.25,\n',
    '\uFEFFSession 4;;\r\n\r\nDodge Rate;Note;WON\r\n0,5;a;no\r\n;;\r\n25%;b;TRUE\r\n',
    'Try,dodgeRate,won\n1,0.5,0\n2,0.25,1\nTotal,0.75,1\n',
    'won\tdodge_rate\n0\t.5\n1\t0.25',
  ])('are read from %j', (text) => {
    expect(readSignals(text, director)).toEqual([
      { dodgeRate: 0.5, won: 0 },
      { dodgeRate: 0.25, won: 1 },
    ]);
  });

  it.each([
    ['won\n1\n', 'There is no column "dodgeRate"'],
    ['dodgeRate,won\n1,1\n\n,1\n', 'Line 4, column "dodgeRate" has no number'],
    ['dodgeRate,won\nfast,1\n', 'Line 2, column "dodgeRate": "fast" is not a number'],
    ['dodgeRate,won\n', 'no row of signals'],
  ])('%j is refused', (text, reason) => expect(() => readSignals(text, director)).toThrow(reason));

  it('refuses a file or a row with none of the inputs, although all have defaults', () => {
    const easy = readDirector('{"inputs": {"won": {"default": 1}}, "outputs": {"y": {"value": 1}}}');
    expect(() => readSignals('victory\n0\n', easy.director)).toThrow('There is no column "won"');
    expect(() => readSignals('try,won\n(no.),-\n1,0\n', easy.director)).toThrow('Line 2 has no number');
  });
});
