import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stripTypes } from '../../../app/games/stripTypes';
import { fingerprint } from '../../../shared/check/report';
import { bundleIn } from '../../shared/studies/bundleIn';
import { gameIn } from '../../../shared/core/catalogue';
import { PLAYABLE_GAMES } from '../../../shared/games/playable';
import { folderWith } from './harness';

const SECRET = 'hushhush';
const sample = (path: string) => readFileSync(`tests/fixtures/samples/${path}`, 'utf8');

/** Every object gets a field of the designer's own, but for those whose keys are names. */
function withSecrets(text: string, named: string[] = []) {
  return JSON.parse(text, (key, value) =>
    value?.constructor === Object && !named.includes(key) ? { ...value, mine: SECRET } : value,
  );
}
const secretLevel = (path: string) => ({
  ...withSecrets(sample(path), ['rules']),
  ...{ note: SECRET, lesson: SECRET, role: 'regular', target: 0.4321 },
});

test('nothing private in any file reaches the testers, and every level plays as it did', () => {
  const levels = ['balance/tightrope.json', 'balance/red-to-port.json', 'balance/constellation.json'];
  levels.push('collapse/castle.json', 'mosaic/buried-key.json', 'mosaic/teapot.json');
  const director = withSecrets(readFileSync('levels/directors/flow.json', 'utf8'), ['params', 'state']);
  director.params.speed.label = director.inputs[0].label = director.outputs[0].label = SECRET;
  const { run, read } = folderWith({
    ...Object.fromEntries(levels.map((path) => [path, secretLevel(path)])),
    'mosaic/campaign.json': {
      name: 'Mosaics',
      mine: SECRET,
      chapters: [{ name: SECRET, levels: ['teapot.json', 'buried-key.json'] }],
      economy: { continueFrom: 0.4321 },
    },
    [`${SECRET}/variant.json`]: { ...secretLevel('mosaic/teapot.json'), name: SECRET, moves: 40 },
    [`directors/${SECRET}.json`]: {
      ...director,
      name: SECRET,
      description: SECRET,
      presets: { [SECRET]: {} },
    },
    'experiments/x.json': {
      name: 'x',
      hypothesis: SECRET,
      campaign: 'mosaic',
      primary: { metric: 'finished' },
      arms: [
        { name: 'A', mine: SECRET },
        {
          name: 'B',
          changes: [
            { kind: 'variant', level: 'teapot.json', file: `${SECRET}/variant.json` },
            { kind: 'director', file: `directors/${SECRET}.json` },
          ],
        },
      ],
    },
    'ask.txt': { mine: SECRET, questions: [{ kind: 'text', text: 'Why?', low: SECRET, mine: SECRET }] },
    'games/blocks.ts': `// ${SECRET}\n${readFileSync('levels/games/blocks.ts', 'utf8')}/* ${SECRET} */`,
    'blocks/one.json': withSecrets(readFileSync('levels/blocks/open-field.json', 'utf8'), ['knobs']),
  });
  const flags = '--experiment experiments/x.json --questions ask.txt --trust --out test.html';
  expect(run(`playtest ${levels.join(' ')} blocks ${flags}`)).toMatchObject({ status: 0 });
  const bundle = bundleIn(read('test.html'));
  expect(read('test.html').includes(SECRET)).toBe(false);
  expect(JSON.stringify(bundle.arms)).not.toMatch(/0\.4321|"checks"|"report"/);
  expect(bundle.arms[1].levels[5].document).toMatchObject({ name: 'Teapot', moves: 40 });
  for (const sent of bundle.arms[0].levels.slice(0, levels.length)) {
    const game = gameIn(PLAYABLE_GAMES, sent.game);
    expect(fingerprint(game, game.parse(sent.document).level)).toBe(sent.fingerprint);
  }
});

test("a game's layers and pieces keep their order", () => {
  const { run, read } = folderWith({
    'games/crates.ts': readFileSync('tests/fixtures/released/games/crates.ts', 'utf8').replace(
      /\bthings\b/g,
      'boxes',
    ),
    'crates/one.json': { game: 'crates', floor: ['..G', '...'], boxes: ['PC.', '...'] },
  });
  expect(run('playtest crates --trust --out test.html')).toMatchObject({ status: 0 });
  const { layers } = bundleIn(read('test.html')).games[0].description;
  expect(Object.keys(layers)).toEqual(['floor', 'boxes']);
  expect(Object.keys(layers.boxes.palette)).toEqual(['P', 'C', 'H']);
});

test('comments go, and what only looks like one stays, each on its line', async () => {
  const text =
    "const a = '// kept', b = /\\/* kept/; // gone\n/* gone\ngone */ typeof/* gone */`/* ${a} */`;";
  expect((await stripTypes('x.ts', text)).split('\n').slice(0, 3)).toEqual([
    "const a = '// kept', b = /\\/* kept/;  ",
    '',
    ' typeof `/* ${a} */`;',
  ]);
});
