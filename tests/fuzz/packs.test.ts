import { expect, test } from 'vitest';
import { Refusal } from '../../shared/codecs/codec';
import { csv } from '../../shared/codecs/csv';
import { sokoban } from '../../shared/codecs/sokoban/codec';
import crates from '../../starters/games/crates';
import { added, exported } from '../shared/codecs/through';
import { gameFrom } from '../shared/userGames/helpers';
import { LONG_ENOUGH, damagedBytes, fuzz } from './damage';

const GAME = gameFrom(crates, 'crates');
const PACKS = [
  'Mine\n\n; 1\n\n  ####\n###  #\n#@$ .#\n######\n\n; 2\n\n#####\n#+$ #\n# * #\n#####\n',
  '2-4#|3#2-#|#@$-.#|2(3#)\r\nTitle: One\r\nComment:\r\nHard\r\nComment-End:\r\nLevelwright: {"role":"finale"}\r\n',
];
const SHEETS = [
  '#,#,#,#\n#,P,C+G,#\n#,#,#,#\n\nname:,"One, two"\nrole:,finale\n',
  'Wall;Wall;\r\nPlayer;Crate;Goal\r\n',
];

test.each([
  ['pack', sokoban, PACKS],
  ['sheet', csv, SHEETS],
] as const)(
  'a damaged %s is refused, or gives valid levels that go out and in again',
  LONG_ENOUGH,
  (_, codec, samples) =>
    fuzz(damagedBytes(samples), { count: 300, refusals: [Refusal] }, async (bytes) => {
      const { levels } = await added(GAME, `a${codec.extensions[0]}`, bytes);
      for (const level of levels) expect(GAME.parse(level).findings).toEqual([]);
      const again = exported(codec, GAME, levels).map(({ path, content }) => added(GAME, path, content));
      const back = await Promise.all(again).catch((error) => expect.unreachable(String(error)));
      expect(back.flatMap((one) => one.levels)).toEqual(levels);
    }),
);
