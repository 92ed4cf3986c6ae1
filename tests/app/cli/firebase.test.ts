import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from './harness';

const KNOBS = 'knobs mosaic --set moveBonus=3 --firebase t.json';
const parameters = (count: number, value = '1') =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`p${i}`, { defaultValue: { value } }]));

test('knobs join a Remote Config template, which keeps all else, and a new one is made only on request', () => {
  const folder = folderWith();
  expect(folder.run(KNOBS)).toMatchObject({ status: 2, stderr: expect.stringContaining('remoteconfig:get') });
  expect(folder.run(`${KNOBS} --new`).status).toBe(0);
  expect(JSON.parse(folder.read('t.json')).parameters.mosaic_moveBonus).toMatchObject({
    defaultValue: { value: '3' },
    valueType: 'NUMBER',
  });

  const knob = (value: string) => ({ defaultValue: { value }, conditionalValues: { ios: { value: '2' } } });
  const template = (value: string) => ({
    conditions: [{ name: 'ios', expression: "device.os == 'ios'" }],
    parameters: parameters(2),
    parameterGroups: { Tuning: { parameters: { mosaic_moveBonus: knob(value) } } },
  });
  folder.write('t.json', template('1'));
  expect(folder.run(`${KNOBS} --json`).json().changes).toContainEqual({
    key: 'mosaic_moveBonus',
    from: '1',
    to: '3',
  });
  const merged = JSON.parse(folder.read('t.json'));
  expect(merged).toMatchObject(template('3'));
  expect(merged.parameters).not.toHaveProperty('mosaic_moveBonus');
});

test.each([
  ['parameters, and Firebase allows 3,000', { parameters: parameters(3000) }],
  ['conditions, and Firebase allows 2,000', { conditions: Array(2001).fill({}) }],
  ['of values, and Firebase allows 1,000,000', { parameters: parameters(2, 'x'.repeat(500_000)) }],
  ['refuses the key "1st"', { parameters: { '1st': {} } }],
  ['of type JSON', { parameters: { mosaic_moveBonus: { valueType: 'JSON' } } }],
  ['not a Remote Config template', { name: 'my-package' }],
])('a template stays as it is, with: %s', (words, template) => {
  const folder = folderWith({ 't.json': template });
  expect(folder.run(KNOBS)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  expect(folder.read('t.json')).toBe(JSON.stringify(template));
});

const event = (player: string, second: number, name: string, params: Record<string, string | number>) =>
  JSON.stringify({
    event_timestamp: `${1_773_482_400_000_000 + second * 1e6}`,
    event_name: name,
    user_pseudo_id: player,
    event_params: Object.entries(params).map(([key, value]) => ({
      key,
      value: typeof value === 'number' ? { int_value: `${value}` } : { string_value: value },
    })),
  });

test('BigQuery’s events become attempts in the order of their times, packed or not, and once only', () => {
  const lines = [
    event('a', 40, 'level_end', { level_name: 'Castle', success: 1 }),
    event('a', 0, 'session_start', {}),
    event('a', 1, 'level_start', { level_name: 'Castle' }),
    event('a', 20, 'level_end', { level_name: 'Castle', success: 0 }),
    event('a', 21, 'level_start', { level_name: 'Castle' }),
    event('a', 22, 'shop_opened', {}),
    event('b', 5, 'level_start', { level_name: 'Castle' }),
    event('b', 9, 'level_end', { level_name: 'Castle', success: 'true' }),
  ].join('\n');
  const folder = folderWith({
    'events.json': lines,
    'events.json.gz': gzipSync(`// From March\n${lines}`),
    'cut.json': lines.slice(0, -20),
    'cut.json.gz': gzipSync(lines).subarray(0, -20),
  });
  cpSync(join(ROOT, 'tests/fixtures/samples/collapse'), join(folder.path, 'collapse'), { recursive: true });
  const { files } = folder
    .run('import events.json cut.json events.json.gz cut.json.gz --into runs/r --json')
    .json();
  expect(files).toMatchObject([
    {
      status: 'imported',
      players: 2,
      attempts: 3,
      warnings: expect.arrayContaining([expect.stringContaining('"shop_opened"')]),
    },
    { status: 'refused', message: expect.stringContaining('Line 8') },
    { status: 'duplicate' },
    { status: 'refused', message: expect.stringContaining('cut short') },
  ]);
  const { data } = Papa.parse<Record<string, string>>(folder.read('runs/r/attempts.csv'), {
    header: true,
    skipEmptyLines: true,
  });
  expect(data.map((row) => `${row.player_id} ${row.attempt_no} ${row.won}`)).toEqual([
    '0 1 0',
    '0 2 1',
    '1 1 1',
  ]);
});
