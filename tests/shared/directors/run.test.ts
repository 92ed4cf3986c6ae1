import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { directorOf, readDirector, withParams } from '../../../shared/directors/file';
import { DirectorRun } from '../../../shared/directors/run';
import { readSavedState } from '../../../shared/directors/savedState';
import { directorSchema } from '../../../shared/directors/schema';
import { flatRow, followSignals, sweep } from '../../../shared/directors/table';
import { schemaFile } from '../../../shared/level/jsonSchema';
import { layOut } from '../../../shared/level/layout';
import { follow, problemsOf, repeat, shipped } from './helpers';

const GENTLE = {
  format: 1,
  name: 'Gentle help',
  window: 10,
  inputs: { won: { min: 0, max: 1 } },
  params: { speed: 0.1 },
  state: { difficulty: 0.5 },
  steps: {
    form: 'mean(won)',
    difficulty:
      'form < 0.3 ? lerp(difficulty, 0, speed) : form > 0.7 ? lerp(difficulty, 1, speed) : difficulty',
  },
  outputs: { moveBonus: { value: 'round(4 * (0.5 - difficulty))', min: 0, max: 2 } },
};

describe('a run', () => {
  it('carries state into the next row', () => {
    const rows = follow(directorOf(GENTLE), repeat(14, { won: 0 }));
    rows.forEach(({ difficulty }, i) => expect(difficulty).toBeCloseTo(0.5 * 0.9 ** (i + 1), 12));
    expect(rows.map(({ moveBonus }) => moveBonus).join('')).toBe('00111111111112');
    expect(Object.keys(rows[0])).toEqual(['won', 'form', 'difficulty', 'moveBonus']);
  });

  it('shows a state entry old to the steps before its own, and new to those after', () => {
    const steps = { before: 'n', n: 'n + 1', after: 'n', total: 'sum(n)' };
    const rows = follow(directorOf({ state: { n: 0 }, steps, outputs: { out: { value: 'n' } } }), [{}, {}]);
    expect(rows[1]).toEqual({ before: 1, n: 2, after: 2, total: 3, out: 2 });
  });

  it('clamps inputs and outputs, and says so', () => {
    const { rows, findings } = followSignals(new DirectorRun(directorOf(GENTLE)), [
      { won: 7 },
      ...repeat(3, { won: 1 }),
    ]);
    expect(rows.map(({ inputs, outputs }) => [inputs.won, outputs.moveBonus])).toEqual(repeat(4, [1, 0]));
    expect(findings.map(({ code, rows }) => [code, rows])).toEqual([
      ['out-of-range', [0]],
      ['out-of-range', [2, 3]],
    ]);
    expect(findings[1].message).toContain(
      '"moveBonus" must be from 0 to 2, so it was clamped in rows 3 and 4',
    );
  });

  it('is left as it was by a row that fails', () => {
    const fields = {
      inputs: { x: {} },
      state: { n: 0 },
      steps: { n: 'n + random()' },
      outputs: { y: { value: 'sum(x) / x' } },
    };
    const run = new DirectorRun(directorOf(fields));
    run.next({ x: 1 });
    const before = run.save();
    expect(() => run.next({ x: 0 })).toThrow('Row 2');
    expect(run.save()).toEqual(before);
  });

  const signal = fc.oneof(fc.double({ min: 0, max: 1, noNaN: true }), fc.integer({ min: -50, max: 500 }));
  const names = [
    'success-window',
    'flow',
    'assist',
    'ramp',
    'fixed',
    'random',
    'shooter',
    'dungeon',
    'collector',
    'memory',
  ];

  it.each(names)('%s stays in range, and goes on from saved state as if it had not stopped', (name) => {
    const director = shipped(name);
    const row = fc.record(Object.fromEntries(director.inputs.map((input) => [input.name, signal])));
    const property = fc.property(fc.array(row, { maxLength: 40 }), fc.nat(40), (signals, cut) => {
      const whole = follow(director, signals);
      for (const values of whole) {
        for (const { name, min, max } of director.outputs)
          expect(values[name] >= min && values[name] <= max).toBe(true);
      }
      const first = new DirectorRun(director, 1);
      followSignals(first, signals.slice(0, cut));
      const second = new DirectorRun(director, 99, readSavedState(JSON.stringify(first.save())));
      expect(second.outputs).toEqual(first.outputs);
      expect(followSignals(second, signals.slice(cut)).rows.map(flatRow)).toEqual(whole.slice(cut));
    });
    fc.assert(property, { seed: 8, numRuns: 30 });
  });

  it('takes saved state from before the director was edited', () => {
    const first = new DirectorRun(directorOf(GENTLE));
    followSignals(
      first,
      [0, 0, 0, 1].map((won) => ({ won })),
    );
    const edited = directorOf({
      ...GENTLE,
      window: 2,
      state: { ...GENTLE.state, valueOf: 3 },
      steps: { form: 'mean(won) + valueOf' },
    });
    expect(new DirectorRun(edited, 1, first.save()).next({ won: 0 }).steps.form).toBe(3.5);
  });
});

describe('the table', () => {
  it('sweeps every combination from a fresh state, and finds what is wrong', () => {
    const { rows, findings } = sweep(
      directorOf({
        inputs: { a: { values: [1, 2] }, b: { values: [0.1, 0.2] }, c: { min: 4 } },
        state: { n: 0 },
        steps: { n: 'n + 1' },
        outputs: { total: { value: 'a / 10 + b + c - 4', max: 0.35 }, count: { value: 'n' } },
      }),
    );
    expect(rows.map(({ inputs }) => Object.values(inputs))).toEqual([
      [1, 0.1, 4],
      [1, 0.2, 4],
      [2, 0.1, 4],
      [2, 0.2, 4],
    ]);
    expect(findings.map(({ code, rows }) => [code, rows])).toEqual([
      ['repeated-settings', [1, 2]],
      ['out-of-range', [3]],
      ['constant-output', []],
    ]);
  });

  it('refuses a sweep that is too large to review', () => {
    const values = Array.from({ length: 1000 }, (_, i) => i);
    const inputs = { a: { values }, b: { values }, c: { values } };
    expect(() => sweep(directorOf({ inputs, outputs: { y: { value: 'a' } } }))).toThrow('1,000,000,000 rows');
  });
});

describe('a director file', () => {
  it('has a current JSON Schema', async () => {
    const { path, text } = schemaFile('director', 'Levelwright director', directorSchema);
    await expect(text).toMatchFileSnapshot(`../../../${path}`);
  });

  it('reads as people save it', () => {
    const typed = `\uFEFF{ // mine\r\n"Window": "10", "INPUTS": {"won": {"Min": "0", "max": 1}}, "params": {"speed": "10%"},
      "state": {"difficulty": "0,5"}, "steps": ${JSON.stringify(GENTLE.steps)}, "outputs": ${JSON.stringify(GENTLE.outputs)}, }`;
    const signals = repeat(5, { won: 0 });
    expect(follow(readDirector(typed).director, signals)).toEqual(follow(directorOf(GENTLE), signals));
  });

  it('keeps unknown fields and the order of steps, and warns of a typo', () => {
    const { document, warnings } = readDirector(
      JSON.stringify({ ...GENTLE, windw: 3, team: { owner: 'x' } }),
    );
    expect(warnings).toEqual([
      { code: 'unknown-key', message: expect.stringContaining('did you mean "window"?') },
    ]);
    const again = readDirector(layOut(withParams(document, { speed: 0.2 }))).document;
    expect(again).toEqual({ ...document, params: { speed: 0.2 } });
    expect(again.steps.map(({ name }) => name)).toEqual(['form', 'difficulty']);
  });

  it.each([
    [{ format: 3 }, 'made by a newer version'],
    [{ window: 0 }, '"window" is 0; it must be a whole number from 1 to 1000'],
    [{ outputs: {} }, 'needs at least one'],
    [{ outputs: { y: { value: '1', min: 2, max: 1 } } }, 'range of output "y" is bad'],
    [{ params: { speed: 0.1, won: 1 } }, '"won" is both an input and a param'],
    [{ params: { speed: { value: 2, max: 1 } } }, 'Param "speed" is 2; it must be at most 1'],
    [{ presets: { easy: { sped: 1 } } }, 'sets "sped", which is not a param'],
    [{ steps: { a: 'b', b: '1' } }, '"b", which is not worked out yet'],
    [{ steps: [1, 2].map((value) => ({ name: 'a', value })) }, '"a" is there twice'],
    [{ steps: [{ value: 1 }] }, '"name" of "steps" entry 1 is missing'],
    [{ steps: { 'my step': '1' } }, '"my step" cannot be a name'],
    [{ steps: { form: 'mean(wonn)' } }, 'step "form" uses the unknown name "wonn"; did you mean "won"?'],
    [JSON.parse('{ "params": { "__proto__": 1 } }'), '"__proto__" is a reserved word'],
  ])('refuses %j', (change, reason) => expect(problemsOf({ ...GENTLE, ...change })).toContain(reason));
});
