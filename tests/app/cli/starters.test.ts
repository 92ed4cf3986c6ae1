import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, folderWith } from './harness';

const shipped = (file: string) => readFileSync(join(ROOT, 'starters', file), 'utf8');
const STARTERS: { id: string; group?: string }[] = JSON.parse(shipped('games/starters.json')).starters;
const IDS = STARTERS.map(({ id }) => id);
const WITH_CAMPAIGNS = ['crates', 'cars', 'tubes', 'portals', 'puzzlescript'];

test('every starter is listed, has a picture, and is short enough to read', () => {
  const files = readdirSync(join(ROOT, 'starters/games')).filter((name) => /\.(ts|puzzlescript)$/.test(name));
  expect(files.map((name) => name.split('.')[0])).toEqual(IDS.toSorted());
  for (const { id, group } of STARTERS) {
    const rules = shipped(`games/${files.find((name) => name.startsWith(`${id}.`))}`);
    expect(rules.split('\nLEVELS')[0].trimEnd().split('\n').length, id).toBeLessThan(
      group === 'action' ? 500 : 200,
    );
    expect(shipped(`pictures/${id}.svg`)).toContain('<svg');
  }
});

// After a change to a starter's rules or to the bots: levelwright bots starters --trust --save --runs 100
test('a copy of each passes at once, with a tutorial first and ever longer solutions that replay', () => {
  const folder = folderWith();
  for (const id of WITH_CAMPAIGNS) expect(folder.run(`new-game my-${id} --from ${id}`).status).toBe(0);
  const { status, json, stderr } = folder.run('check . --trust --strict --json');
  const levels: { file: string; status: string; solution: string[]; metrics: { shortest: number } }[] =
    json().levels;
  expect(levels.filter((level) => level.status !== 'passed')).toEqual([]);
  expect([status, stderr]).toEqual([0, '']);
  for (const id of WITH_CAMPAIGNS) {
    const [{ levels: files }] = JSON.parse(folder.read(`my-${id}/campaign.json`)).chapters;
    const inOrder = files.map((name: string) => levels.find(({ file }) => file === `my-${id}/${name}`));
    const lengths: number[] = inOrder.map(({ metrics }: (typeof levels)[0]) => metrics.shortest);
    expect(lengths.length).toBeGreaterThanOrEqual(5);
    expect(lengths).toEqual([...new Set(lengths)].sort((a, b) => a - b));
    expect(JSON.parse(folder.read(inOrder[0].file)).role).toBe('tutorial');
  }
  // Its key leaves out the order of the tubes, which its moves name.
  const { file, solution } = levels.find((level) => level.file === 'my-tubes/marble-bag.json')!;
  const replayed = folder.run(['replay', file, '--moves', solution.join(' '), '--trust', '--json']);
  expect(replayed.json().outcome).toBe('won');
}, 180_000);

test('a wall painted under the crates’ player breaks the level', () => {
  const level = { game: 'mine', name: 'Push', floor: ['...G', '....'], things: ['PC..', '....'] };
  const folder = folderWith({ 'push.json': level });
  folder.run('new-game mine --from crates');
  const { cells } = folder.run('what-if push.json --piece Wall --jobs 1 --trust --json').json();
  expect(cells[0]).toMatchObject({
    x: 0,
    y: 0,
    effect: 'breaks',
    reason: expect.stringMatching(/in a wall/),
  });
});

test('two games from one starter share no file', () => {
  const folder = folderWith();
  const [day, night] = ['day', 'night'].map(
    (name): string[] => folder.run(`new-game ${name} --from Portals --json`).json().files,
  );
  expect(day.filter((file) => night.includes(file))).toEqual(['games/levelwright.d.ts']);
  const art = folder.read('games/night.ts').match(/art\/[^']+/g)!;
  expect(art.length).toBeGreaterThan(5);
  expect(night).toEqual(expect.arrayContaining(art.map((path) => `games/${path}`)));
  expect(JSON.parse(folder.read('night/campaign.json'))).toMatchObject({ game: 'night', name: 'Night' });
});

test.each([
  ['an unknown starter', {}, '--from boats', /no starter called "boats".*crates, cars/],
  ['art of that name', { 'games/art/mine/car.svg': '<svg/>' }, '--from cars', /art.mine.* is there already/],
  ['a file in the way of its art', { 'games/art': 'notes' }, '--from cars', /the game was not made/],
])('%s leaves the folder as it was', (_, files, option, message) => {
  const folder = folderWith(files);
  const contents = () => readdirSync(folder.path, { recursive: true });
  const before = contents();
  expect(folder.run(`new-game mine ${option}`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect(contents()).toEqual(before);
});
