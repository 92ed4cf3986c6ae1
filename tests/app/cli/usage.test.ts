import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { ProgressBar } from '../../../app/cli/progress';
import { IRON_SPAN } from '../../shared/level/fixtures';
import { CLI, folderWith } from './harness';

test.each([
  ['', /Usage/],
  ['chekc .', /Did you mean check/],
  ['check', /missing required argument/],
  ['check gone.json --json', /gone\.json cannot be opened: there is no such file/],
  ['export .', /--out/],
  ['export . --out a.json/x', /cannot be written: part of its path is a file/],
  ['bots . --runs 0', /whole number from 1/],
  ['bots . --seed 1.5', /whole number from 0/],
  ['bots . --jobs many', /whole number from 1/],
  ['bots . --set moves', /FIELD=VALUE/],
  ['bots . --set moves=4 --save', /cannot be used with/],
  ['bots . --set mvoes=4', /Did you mean "moves"/],
  ['bots . --set __proto__.x=4', /no field or knob/],
  ['bots . --set moves=99', /a\.json: "moves" is 99; it must be a whole number from 1 to 8/],
  ['bots . --set buttons.5.count=1', /no entry "5"/],
  ['bots . --set moveBonus=0.5', /"moveBonus" is 0.5/],
  ['bots . --set role=boss', /"role" is "boss"/],
])('"%s" exits 2 with a reason and no stack trace', (command, reason) => {
  const { status, stdout, stderr } = folderWith({ 'a.json': IRON_SPAN }).run(command);
  expect({ status, stdout, stderr }).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(reason),
  });
  expect(stderr).not.toMatch(/^\s+at |Something went wrong/m);
});

test('--help and --version exit 0', () => {
  const folder = folderWith();
  expect(folder.run('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/open.*init.*check/s),
  });
  expect(folder.run('--version')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+/),
  });
});

test('init copies the samples, and refuses a folder that has something in it', () => {
  const folder = folderWith({ 'used/mine.txt': 'x' });
  expect(folder.run('init new/game --json').json().files).toContain('collapse/castle.json');
  expect(folder.has('new/game/collapse/campaign.json')).toBe(true);
  expect(folder.run('init used')).toMatchObject({ status: 2, stderr: expect.stringContaining('not empty') });
  expect(folder.has('used/collapse')).toBe(false);
});

test('a reader that stops early causes no noise, and the exit code stands', async () => {
  const { path } = folderWith({ 'a.json': { ...IRON_SPAN, moves: 1 } });
  const child = spawn(process.execPath, [CLI, 'check', '.'], { cwd: path });
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect([status, stderr]).toEqual([1, []]);
});

test('on a terminal the progress bar redraws one line, then wipes it', () => {
  vi.stubEnv('TERM', 'xterm');
  const written: string[] = [];
  const bar = new ProgressBar(4, { isTTY: true, columns: 80, write: (text) => written.push(text) });
  bar.show(2);
  bar.show(2.001);
  bar.clear();
  vi.unstubAllEnvs();
  expect(written).toEqual(['\r\u001B[K[############------------] 50%  level 3 of 4', '\r\u001B[K']);
});
