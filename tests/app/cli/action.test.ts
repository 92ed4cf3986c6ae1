import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from './harness';

// After a change to a starter's rules or to the bots: levelwright bots starters/ID --trust --save
test('a copy of each action starter passes at once, and searches say why they are not offered', () => {
  const folder = folderWith();
  for (const id of ['dungeon', 'voyager', 'collector', 'racer', 'timing', 'memory']) {
    folder.run(`new-game my-${id} --from ${id}`);
    expect(JSON.parse(folder.read(`my-${id}/campaign.json`)).name).toBe(`My ${id}`);
  }
  const { status, json } = folder.run('check . --trust --strict --json');
  expect(json().levels.map((level: { status: string }) => level.status)).toEqual(Array(25).fill('passed'));
  expect(status).toBe(0);

  expect(folder.run('what-if my-racer/open-road.json --piece Oil --trust')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/runs in real time/),
  });
  const { rows, findings } = folder.run('direct directors/my-memory.json --table --json').json();
  expect(rows.map(({ pairs }: { pairs: number }) => pairs)).toEqual([6, 7, 8, 6, 7, 8]);
  expect(findings[0].code).toBe('repeated-settings');
}, 60_000);

test('the guide’s whole game runs, and its bots differ', () => {
  const folder = folderWith();
  folder.write(
    'games/hop.ts',
    /```ts\n(.*?)```/s.exec(readFileSync('docs/reference/action-games.md', 'utf8'))![1],
  );
  folder.write('hop/one.json', { game: 'hop', name: 'One', ground: ['............', '....R....R..'] });
  const { status, stdout } = folder.run('bots hop --trust');
  const [novice, expert] = ['Novice', 'Expert'].map((bot) =>
    Number(new RegExp(`${bot} +(\\d+)%`).exec(stdout)![1]),
  );
  expect(status).toBe(0);
  expect(expert - novice).toBeGreaterThan(10);
});
