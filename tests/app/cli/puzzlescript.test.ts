import { expect, test } from 'vitest';
import { pushGame } from '../../fixtures/scriptGames';
import { folderWith } from './harness';

const RULES = 'ws/games/parcels.puzzlescript';
const [FIRST, SECOND] = ['ws/parcels/level-1.json', 'ws/parcels/level-2.json'];

function added(text: string | Buffer = pushGame()) {
  const folder = folderWith({ 'Parcels.txt': text });
  const { files } = folder.run('add Parcels.txt --to ws --json').json();
  const json = (file: string) => JSON.parse(folder.read(file));
  return {
    ...folder,
    ...{ files, json },
    change: (file: string, fields: object) => folder.write(file, { ...json(file), ...fields }),
    replay: (moves: string) => folder.run(['replay', FIRST, '--moves', moves, '--json']),
    check: (file = FIRST) => folder.run(`check ${file} --json`).json().levels[0],
    exported() {
      expect(folder.run('export ws --as puzzlescript --out out')).toMatchObject({ status: 0, stderr: '' });
      return folder.read('out/parcels.txt');
    },
  };
}

test('a game is added whole, and is solved, replayed and exported with no trust', () => {
  const game = added();
  expect(game.files).toEqual(['parcels/level-1.json', 'parcels/level-2.json']);
  expect(game.read(RULES)).toBe(pushGame());
  expect(game.json(FIRST)).toMatchObject({ messages: ['Push it home.'] });
  expect(game.json(SECOND)).toMatchObject({ ending: ['Well done (really).'] });
  expect(game.check()).toMatchObject({ metrics: { shortest: 3 }, solution: ['right', 'right', 'right'] });
  expect(game.exported()).toBe(pushGame());

  // The wall stops "up", so "undo" passes over it.
  const { outcome, moves, grid } = game.replay('down restart right right up tick action undo').json();
  expect([outcome, moves, grid.length]).toEqual(['playing', 8, 4]);
  expect(grid[1]).toEqual([
    ...['background wall', 'background', 'background player', 'background parcel'],
    ...['background', 'background goal', 'background wall'],
  ]);
  expect(game.replay('right right right left').json()).toMatchObject({ outcome: 'won', moves: 3 });
  expect(game.replay('right jump')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/move 2, "jump", is not legal.*undo restart/),
  });
});

test('an export has the levels as they are, and changes no other line', () => {
  const text = pushGame().replaceAll('\n', '\r\n');
  const game = added(text);
  const { legend, map } = game.json(SECOND);
  game.change(SECOND, { legend: [...legend, '+ = Player and Goal'], map: map.with(2, '#*.+#') });
  game.change(FIRST, { messages: ['Push it home.', 'No pulling.'] });
  expect(game.exported()).toBe(
    text
      .replace('(the floor)\r\n', '$&a = Goal and Player\r\n')
      .replace('#*.p#', '#*.a#')
      .replace('home.\r\n', '$&\r\nmessage No pulling.\r\n'),
  );
});

test('levels outlive changes to the rules, and a fault is named', () => {
  const game = added();
  game.write(RULES, pushGame({ rules: '[ > Player | | Parcel ] -> [ > Player | | > Parcel ]' }));
  expect(game.check().metrics.shortest).toBe(2);
  // Other characters, and a new layer below the rest.
  game.write(RULES, pushGame().replace('* = Parcel', 'X = Parcel').replace(', Ice\n', '\nIce\n'));
  expect(game.check().metrics.shortest).toBe(3);
  expect(game.exported()).toContain('#P.X.G#');

  game.write(RULES, pushGame().replaceAll('Wall', 'Fence'));
  expect(game.check().findings[0].message).toContain('no object called "Wall"');
  game.write(RULES, pushGame({ rules: '[ Ghost ] -> [ ]' }));
  expect(game.check().findings[0].message).toMatch(/parcels\.puzzlescript, line 43: .*Ghost/);
  game.write(RULES, pushGame({ rules: '[ Goal ] -> [ Goal Ice ]\n+ [ Goal Ice ] -> [ Goal Background ]' }));
  expect(game.check().findings[0]).toMatchObject({ code: 'never-settles' });
});

test('a slip that PuzzleScript plays through is named by add and by check', () => {
  const text = pushGame().replace('G = Goal\n', '$&g = Wall\n');
  const game = added(text);
  const slip = /line 30: The name "g" is already used on line 29/;
  expect(game.run('add Parcels.txt --to other').stderr).toMatch(slip);
  expect(game.run(`check ${FIRST}`)).toMatchObject({ status: 0, stderr: expect.stringMatching(slip) });
  expect(game.check().metrics.shortest).toBe(3);
  expect(game.exported()).toBe(text);
});

test('a level is solved unless chance has a part in it', () => {
  // The first level has one goal to choose from.
  const game = added(pushGame({ rules: 'random right [ Goal no Ice ] -> [ Goal Ice ]' }));
  expect(game.check().metrics).toMatchObject({ shortest: 3, solutions: 1 });
  game.change(FIRST, { map: game.json(FIRST).map.with(2, '#G....#') });
  expect(game.check().metrics).toMatchObject({ shortest: null, solvable: null });

  const rules = '[ stationary Player Floor ] -> [ Player random Floor ]';
  game.write(RULES, pushGame({ rules }).replace('LEGEND\n', '$&Floor = Background or Ice\n'));
  expect(game.check().metrics).toMatchObject({ shortest: 3, deadEndShare: expect.any(Number) });
});

test('the solver stops at a move that runs away, and claims nothing', () => {
  const rules = 'startloop\n[ Parcel | no Wall no Player no Parcel ] -> [ | Parcel ]\nendloop';
  const levels = `PG${'.'.repeat(18)}\n${`${'*...'.repeat(5)}\n`.repeat(20)}`;
  const game = added(pushGame({ rules, levels }));
  expect(game.replay('right').stderr).toContain('never settles');
  // The whole folder, so that twins are looked for too.
  expect(game.check('ws')).toMatchObject({
    metrics: { solvable: null, states: null },
    findings: [{ code: 'never-settles', message: expect.stringContaining('line 44') }],
  });
});

test('a game with a mistake is refused with its line, and nothing is written', () => {
  const folder = folderWith({ 'bad.txt': pushGame({ levels: '#P?#' }) });
  expect(folder.run('add bad.txt --to ws')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/bad\.txt.*line 51: .*\?.*not in the legend/),
  });
  expect(folder.has('ws')).toBe(false);
});

test('what-if, twins, the generator and playtest files take it as any game', () => {
  const game = added();
  const { cells } = game.run(`what-if ${FIRST} --piece Wall --jobs 1 --json`).json();
  const effectAt = (x: number, y: number) =>
    cells.find((cell: { x: number; y: number }) => cell.x === x && cell.y === y).effect;
  expect([effectAt(4, 1), effectAt(2, 2)]).toEqual(['breaks', 'same']);

  expect(game.run(`generate ${FIRST} --count 1 --shortest 4..6 --out ws/more --jobs 1`).status).toBe(0);
  expect(game.check('ws/more').metrics.shortest).toBeOneOf([4, 5, 6]);
  // Neither the new level nor a copy repeats what is said.
  game.write('ws/more/copy.json', game.json(SECOND));
  expect(game.exported().match(/^message/gim)).toHaveLength(2);

  const first = game.json(FIRST);
  game.write('ws/parcels/mirror.json', { ...first, map: first.map.toReversed() });
  expect(game.run('twins ws/parcels --json').json().pairs).toMatchObject([{ similarity: 1 }]);

  expect(game.run(`playtest ${FIRST} --out test.html`).status).toBe(0);
  expect(game.read('test.html')).toContain('all Parcel on Goal');
  expect(game.read('test.html')).not.toContain('the second one');
});
