import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { csv } from '../../../shared/codecs/csv';
import { OFFERED } from '../../../shared/codecs/offered';
import { CODECS } from '../../../shared/codecs/registry';
import { holdsLevels } from '../../../shared/codecs/sniff';
import { BUILT_IN_GAMES } from '../../../shared/games/registry';
import { designOf } from '../../../shared/level/envelope';
import { readLevel } from '../../../shared/level/read';
import cars from '../../../starters/games/cars';
import crates from '../../../starters/games/crates';
import portals from '../../../starters/games/portals';
import tubes from '../../../starters/games/tubes';
import { gameFrom } from '../userGames/helpers';
import { added, exported, fileOf } from './through';

const OWN = Object.entries({ crates, cars, tubes, portals }).map(([id, game]) => gameFrom(game, id));
const [CRATES, CARS, TUBES] = OWN;
const ROOM = { floor: ['#####', '#..G#', '#####'], things: ['.....', '.PC..', '.....'] };

test.each([...BUILT_IN_GAMES, ...OWN].map((game) => [game.id, game] as const))(
  'the levels of %s go out and come in the same',
  async (id, game) => {
    const folder = `${OWN.some((one) => one === game) ? 'starters' : 'tests/fixtures/samples'}/${id}`;
    const names = readdirSync(folder).filter((name) => name !== 'campaign.json');
    expect(names.length).toBeGreaterThan(0);
    for (const name of names) {
      const document = designOf(readLevel(readFileSync(`${folder}/${name}`, 'utf8'), [game]).document!);
      const [{ path, content }] = exported(csv, game, [document]);
      expect(await added(game, path, content)).toEqual(
        expect.objectContaining({ levels: [document], warnings: [] }),
      );
    }
  },
);

test.each([
  '#,#,#,#,#\n  \n#,P,C,G,#\n#,#,#,#,#\n\n',
  'wall;WALL;Wall;#;#\r\n#; p ;"Crate";goal;#\r\n#;#;#;#;#',
  'sep=|\n#|#|#|#|#\n#|P|C|G|#\n#|#|#|#|#',
  "#\t#\t#\t#\t#\n#\t'@\t$\t.\t#\n#\t#\t#\t#\t#",
  ',,,,,,\n,#,#,#,#,#,\n,#,P,C,G,#,\n,#,#,#,#,#,\n,,,,,,\nName:,Room,,,,,',
  ',,,,,,\n,#,#,#,#,#,\n,#,P,C,G,#,\n,#,#,#,#,#,\n,,,,,,\n,,,,,,',
  'Level 1,,,,\n,,,,\n#,#,#,#,#\n#,@,$,.,#\n#,#,#,#,#',
])('%j is the same room', async (text) =>
  expect((await added(CRATES, 'a.csv', text)).levels[0]).toMatchObject(ROOM),
);

test('blank cells are empty ones, pieces join, and settings follow', async () => {
  const text = 'P,Crate + Goal,\n,,\nname:,1.10\nRole:,Finale\ntarget:,80%\nmine:,"[1,2]"\nlesson:,3';
  expect((await added(CRATES, 'a.csv', text.replace(/\nname[^]*/, ''))).levels[0].floor).toEqual([
    '.G.',
    '...',
  ]);
  expect((await added(CRATES, 'a.csv', text.replace(',,', '.,.,.'))).levels[0]).toEqual({
    ...{ format: 1, game: 'crates', name: '1.10', role: 'finale', target: 0.8, mine: [1, 2], lesson: '3' },
    ...{ floor: ['.G.', '...'], things: ['PC.', '...'] },
  });
  expect((await added(CRATES, 'a.csv', 'P,.\n,\nC,G')).warnings.join()).toContain('Row 2 is blank');
  const { levels, warnings } = await added(CRATES, 'a.csv', 'P,C\nG,#+G\nrole:,boss');
  expect(levels[0].role).toBeUndefined();
  expect(warnings.join()).toMatch(/"role" was left out.*Goal and Wall cannot share a cell/);
});

test('a heading is the title, and rows that could be read two ways are never passed over in silence', async () => {
  const room = '#,#,#,#,#\n#,P,C,G,#\n#,#,#,#,#';
  expect(await added(CRATES, 'a.csv', `My room,,,,\nby me\n\n${room}`)).toMatchObject({
    levels: [{ name: 'My room', note: 'by me', ...ROOM }],
    warnings: [expect.stringContaining('Row 1 has only "My room", which is no piece')],
  });
  const warned = async (text: string) => (await added(CRATES, 'a.csv', text)).warnings.join();
  expect(await warned(`Crate\n${room}`)).toContain('"Crate", which was read as a piece');
  expect(await warned(',,\nP,C,G')).toContain('were read as empty cells, so it is 3 wide and 2 high');
  expect(await warned(',,\nP,C,\nG,,\nname:,A')).toContain('were left out, so it is 2 wide and 2 high');
  expect(await warned('P,C\nG,.\n\nP,C\nG,.')).toContain('Row 3 is blank');
  expect(await warned(room)).toBe('');
  await expect(warned(`${room}\n,,,,\n${room}`)).rejects.toThrow('Row 4 is blank, and cuts the walls in two');
});

test('a long object is drawn in each of its cells, and a stack as a column', async () => {
  const { objects } = (await added(CARS, 'a.csv', 'car,car,.,car\n.,.,.,car\n.,.,.,car\n.,.,.,.')).levels[0];
  expect(objects).toMatchObject([
    { x: 0, width: 2, height: 1 },
    { x: 3, width: 1, height: 3 },
  ]);
  const [a, b] = TUBES.stacks!.palette.map(({ letter }) => letter);
  expect((await added(TUBES, 'a.csv', `${a},,\n${b},${a},`)).levels[0].stacks).toEqual([b + a, a, '']);
  await expect(added(TUBES, 'a.csv', `${a},,\n,${a},`)).rejects.toThrow('gap under a piece of stack 1');
});

test('text that starts like a formula is written as text', async () => {
  const level = { format: 1, game: 'crates', name: '=1+1', note: '@me, "you"\nand', ...ROOM };
  const [{ path, content }] = exported(csv, CRATES, [level]);
  expect(content).toContain("name:,'=1+1");
  expect((await added(CRATES, path, content)).levels).toEqual([level]);
});

test('a dropped sheet is told from a table of results', () => {
  const holds = (text: string, name = 'a.csv') => holdsLevels(fileOf(name, text));
  const grids = [
    'R,B,Y\nY,R,B',
    'Wall,Wall\nPlayer,Goal',
    '1,2,3\n3,2,1',
    'Player,Crate,Goal\n,,\nmoves:,3',
    'name:,A\n#,#',
  ];
  const tables = [
    'player,level,won\nann,1,yes',
    'Export of Monday\n\nuser;event;level;result\np1;start;1;',
    'id,event,level,result',
  ];
  expect([...grids, ...tables].filter((text) => holds(text))).toEqual(grids);
  expect([
    holds('### Notes by Pat', 'a.txt'),
    holds('{"events":[]}', 'a.json'),
    holds('####\n#@$.#', 'a.txt'),
  ]).toEqual([false, false, true]);
});

test('the menu offers each format for the games that it suits', () => {
  for (const game of [...BUILT_IN_GAMES, ...OWN]) {
    const ids = (all: readonly (typeof OFFERED)[number][]) =>
      all
        .filter(({ suits }) => suits?.(game) ?? true)
        .map(({ id }) => id)
        .sort();
    expect(ids(OFFERED)).toEqual(ids(CODECS.filter((codec) => codec.write)));
  }
});
