import { expect, test } from 'vitest';
import { makeReport, reportOf } from '../../../shared/check/report';
import type { Game } from '../../../shared/core/game';
import { withValue, type Json, type JsonPath } from '../../../shared/base/json';
import { IRON_SPAN } from '../level/fixtures';
import { game, measured, rowOf } from './helpers';

const LEVEL = measured(IRON_SPAN);
const clearRate = game.bots.judge(LEVEL.report, undefined).result.rate;

test.each([
  ['nothing changed', {}, 'passed'],
  ['new words and unknown fields', { name: 'N', lesson: 'L', note: 'N', role: 'finale', mine: 1 }, 'passed'],
  [
    'an unknown field in a button',
    { buttons: IRON_SPAN.buttons.map((one) => ({ id: 1, ...one })) },
    'passed',
  ],
  ['a target that is met', { target: clearRate }, 'passed'],
  ['a target that is missed', { target: clearRate - 0.11 }, 'attention'],
  ['a warning', { targt: 1 }, 'attention'],
  ['no report', { report: undefined, targt: 1 }, 'unmeasured'],
  ['another button', { buttons: [...IRON_SPAN.buttons, { color: 'R', count: 1 }], targt: 1 }, 'stale'],
  ['another fingerprint', { report: { ...LEVEL.report, fingerprint: 'x' } }, 'stale'],
  ['no way to win', { moves: 1 }, 'error'],
])('a measured level with %s', (_name, fields, status) => {
  expect(rowOf({ ...LEVEL, ...fields }).status).toBe(status);
});

test('a new version of the rules makes a report stale', () => {
  expect(rowOf(LEVEL, 'a.json', { ...game, version: game.version + 1 }).status).toBe('stale');
});

test('a failed check that does not block is only advice', () => {
  const checks = [{ code: 'gap', passed: false, blocks: false, message: '' }];
  const bots: Game['bots'] = {
    ...game.bots,
    judge: (...given) => ({ ...game.bots.judge(...given), checks }),
  };
  expect(rowOf(LEVEL, 'a.json', { ...game, bots }).status).toBe('passed');
});

test.each<[JsonPath, Json | undefined]>([
  [[], 'gone'],
  [['profiles'], null],
  [['profiles', 'lookahead2'], undefined],
  [['profiles', 'lookahead1', 'clears'], 1],
  [['heatmap'], 5],
  [['heatmap', 0], undefined],
  [['runs'], 1000],
  [['checksum'], undefined],
])('a report with %j set to %j counts as none', (path, value) => {
  expect(rowOf(withValue(LEVEL, ['report', ...path], value)).status).toBe('unmeasured');
});

test('a report whose numbers were put in quotes is the same report', () => {
  const quoted = JSON.stringify(LEVEL.report, (_key, value) =>
    typeof value === 'number' ? String(value) : value,
  );
  expect(reportOf(game, { report: JSON.parse(quoted) })).toEqual(LEVEL.report);
});

test('a report records the level’s rule switches', () => {
  const switched = { ...game, playFields: () => ({ rules: { tools: false } }) };
  const { rules } = makeReport(switched, {}, { profiles: {} }, { runs: 1, seed: 1 });
  expect(rules).toEqual({ version: game.version, tools: false });
});

test('an invalid level has no fingerprint or metrics, and its error comes before the typo that caused it', () => {
  const { moves, ...rest } = IRON_SPAN;
  const { inspection } = rowOf({ ...rest, mvoes: moves });
  expect(inspection).toMatchObject({ fingerprint: null, playable: false });
  expect(inspection.metrics).toEqual({});
  expect(inspection.findings.map((finding) => finding.code)).toEqual(['invalid-level', 'unknown-key']);
});
