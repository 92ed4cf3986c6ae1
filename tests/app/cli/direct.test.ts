import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith, ROOT } from './harness';

function workspace(files = {}) {
  const folder = folderWith(files);
  cpSync(join(ROOT, 'tests/fixtures/samples'), folder.path, { recursive: true });
  cpSync(join(ROOT, 'levels/directors'), join(folder.path, 'd'), { recursive: true });
  return folder;
}

const LOSSES = 'progress,streak,efficiency\n0.5,0,0\n0.5,0,0\n';

describe('direct', () => {
  it('prints a row for each row of signals, as a spreadsheet saves them', () => {
    const text = '\uFEFFPlaytest 3;;\r\n\r\nProgress;STREAK;Efficiency\r\n0,5;0;0\r\n';
    const result = workspace({ 's.csv': Buffer.from(text, 'utf16le') }).run(
      'direct d/success-window.json --signals s.csv --json',
    );
    expect(result.json()).toEqual({
      rows: [
        {
          progress: 0.5,
          streak: 0,
          efficiency: 0,
          losses: 0,
          rowScore: 0.2,
          score: 0.2,
          difficulty: 0.45,
          band: 1,
        },
      ],
      findings: [],
    });
  });

  it('goes on from saved state, with a preset and a param of your own', () => {
    const folder = workspace({ 's.csv': LOSSES });
    const command =
      'direct d/success-window.json --signals s.csv --state state.json --preset Casual --set speed=50% --json';
    const sittings = [1, 2].map(() =>
      folder
        .run(command)
        .json()
        .rows.map(({ difficulty }) => difficulty),
    );
    expect(sittings).toEqual([
      [0.25, 0.125],
      [0.0625, 0.03125],
    ]);
    expect(folder.run('direct d/fixed.json --signals s.csv --state state.json').stderr).toContain(
      'holds the state of "Success window"',
    );
  });

  it('prints the table with its findings, and exports it', () => {
    const folder = workspace();
    const result = folder.run('direct d/memory.json --table --strict --remote-config out/c.json --csv t.csv');
    expect(result.status).toBe(1);
    expect(result.stdout).toContain('repeated-settings: The settings repeat in rows 1 and 4: pairs 6.');
    expect(JSON.parse(folder.read('out/c.json'))).toEqual({
      pairs_d_0: 6,
      pairs_d_1: 7,
      pairs_d_2: 8,
      pairs_d_3: 6,
      pairs_d_4: 7,
      pairs_d_5: 8,
    });
    expect(folder.read('t.csv')).toContain('d,pairs\r\n0,6\r\n');
  });

  it("exports a level's knobs, and says what the level refused", () => {
    const folder = workspace();
    const result = folder.run(
      'direct d/fixed.json --table --set setting=0 --level collapse/garden-gate.json --remote-config c.json --json',
    );
    expect(result.json().findings).toContainEqual({
      code: 'knob-refused',
      message: expect.stringContaining('a tutorial takes no extra moves'),
    });
    expect(JSON.parse(folder.read('c.json'))).toEqual({ moveBonus: 0 });
  });

  it.each([
    [
      'zero.json --signals s.csv',
      'zero.json: Row 1: The formula of output "y" has a result that is not a finite number: 1 / 0.',
    ],
    ['d/flow.json --signals s.csv', 's.csv: There is no column "won"'],
    ['d/flow.json --table --set speed=9', 'd/flow.json: Param "speed" is 9; it must be from 0 to'],
    ['d/flow.json --table --remote-config d/ramp.json', 'd/ramp.json is not a remote config'],
    ['d/fixed.json --signals s.csv --state d/ramp.json', "d/ramp.json: It is not a director's saved state"],
    ['d/fixed.json --signals s.csv --csv s.csv', 'would replace the signals'],
    ['d/shooter.json --campaign mosaic', 'which Mosaic does not report'],
    ['d/flow.json --table --measure', '--measure needs --level'],
    ['d/flow.json', '--signals FILE.csv, --table or --campaign DIR'],
  ])('refuses %s', (command, message) => {
    const zero = { inputs: { streak: {} }, outputs: { y: { value: '1 / streak' } } };
    expect(workspace({ 's.csv': LOSSES, 'zero.json': zero }).run(`direct ${command} --json`)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  it('compares three arms, the same on any number of threads', () => {
    const folder = workspace();
    const [one, two] = [1, 2].map((jobs) =>
      folder
        .run(
          `direct d/flow.json --campaign mosaic --players 160 --window 4 --band 25%-75% --jobs ${jobs} --json`,
        )
        .json(),
    );
    expect(one).toEqual(two);
    expect(one.band).toEqual({ low: 0.25, high: 0.75, window: 4 });
    expect(one.arms.map(({ arm }) => arm)).toEqual(['fixed', 'adaptive', 'random']);
  });

  it('keeps a comparison as a run, which goes stale with its director', () => {
    const folder = workspace();
    const { arms } = folder
      .run('direct d/flow.json --campaign mosaic --players 20 --set speed=0.4 --out runs/a --jobs 1 --json')
      .json();
    const query = [
      'sql',
      'runs/a',
      'SELECT ab_group, avg(finished) AS done FROM players GROUP BY 1',
      '--json',
    ];
    const fresh = folder.run(query);
    expect(fresh.stderr).toBe('');
    for (const { arm, completion } of arms) expect(fresh.json().rows).toContainEqual([arm, completion.value]);
    folder.write('d/flow.json', folder.read('d/flow.json').replace('"window": 5', '"window": 6'));
    expect(folder.run(query).stderr).toContain('The director flow.json has changed');
  });

  it('measures a table on shared seeds, and finds the rows that are not harder', () => {
    const table = {
      inputs: { tier: { values: [0, 1, 2, 3] } },
      outputs: { moveBonus: { value: 'tier == 0 ? 10 : tier == 2 ? 2 : -4' } },
    };
    const folder = workspace({ 't.json': table });
    const { measured, findings } = folder
      .run('direct t.json --table --level mosaic/teapot.json --measure --runs 40 --csv t.csv --jobs 1 --json')
      .json();
    expect(measured.rows[3]).toEqual(measured.rows[1]);
    expect(measured.rows[1].focused.high).toBeLessThan(measured.rows[0].focused.low);
    for (const [bot, { rate, low, high, runs }] of Object.entries(measured.rows[1])) {
      expect([runs, low <= rate, high > rate]).toEqual([40, true, true]);
      expect(folder.read('t.csv')).toContain(`${bot}_rate,${bot}_low,${bot}_high`);
    }
    expect(findings.filter(({ code }) => code === 'not-harder').map(({ message }) => message)).toEqual([
      expect.stringMatching(
        /^Row 3 \(tier 2\) is not harder than row 2 \(tier 1\): bots win \d+% against \d+%\.$/,
      ),
      expect.stringMatching(/^Row 4 \(tier 3\) is not harder than row 2 .* of both/),
    ]);
  });
});

it('knobs exports clamped values, and leaves a level its own guidance', () => {
  const folder = workspace();
  const result = folder.run('knobs mosaic --set moveBonus=40 --remote-config c.json');
  expect(result.stderr).toContain('"moveBonus" cannot be 40, so it is 10');
  expect(JSON.parse(folder.read('c.json'))).toEqual({ moveBonus: 10 });
  expect(folder.run('knobs balance --set difficulty=0.25 --json').json().values).toEqual({
    preview: 1,
    slipBonus: 2,
  });
});
