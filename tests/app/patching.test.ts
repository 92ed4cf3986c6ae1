import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withValue, type JsonObject } from '../../shared/base/json';
import { checkDirector, withParams } from '../../shared/directors/file';
import { ROOT, workspaceWith } from './fixtures';

const RELEASED = join(ROOT, 'tests/fixtures/released/workspace');
const LEVEL = `// mine
{
\t"Name": "Post", "Moves": "3", "10": 2.0,
\t"buttons": [
\t\t{"color":"r","count":2.0}, // first
\t\t{"color":"B","count":1} // second
\t],
\t"rows": [".r.", /* foot */ "BR."],
}`.replaceAll('\n', '\r\n');

const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');

async function editing(content: string | Uint8Array) {
  const opened = await workspaceWith({ 'a.json': content });
  const [{ document }] = await opened.workspace.read(['a.json']);
  const save = async (edited: JsonObject) =>
    opened.workspace.save('a.json', edited, await opened.revision('a.json'));
  return { ...opened, document: document!, save };
}

test.each<[string, (text: string) => Buffer]>([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', utf16],
  ['big-endian UTF-16', (text) => utf16(text).swap16()],
])('a save and a duplicate in %s change only the edit', async (_name, encode) => {
  const { workspace, disk, document, save } = await editing(encode(LEVEL));
  await workspace.create({ ...document, name: 'Copy' }, 'a.json', 'a.json');
  expect(readFileSync(disk.path('copy.json'))).toEqual(encode(LEVEL.replace('Post', 'Copy')));
  await save({ ...document, name: 'Tür 🧱' });
  expect(readFileSync(disk.path('a.json'))).toEqual(encode(LEVEL.replace('Post', 'Tür 🧱')));
});

test('a new name changes one line of a sample', async () => {
  const text = readFileSync(join(RELEASED, 'collapse/garden-gate.json'), 'utf8');
  const { disk, document, save } = await editing(text);
  await save({ ...document, name: 'Gate' });
  expect(disk.text('a.json')).toBe(text.replace('Garden Gate', 'Gate'));
});

test('undo brings back spellings and comments, but never takes back a comment from outside', async () => {
  const { disk, document, save } = await editing(LEVEL);
  const edited = withValue({ ...document, moves: 4 }, ['buttons', 0], undefined);
  await save(edited);
  expect(disk.text('a.json')).not.toContain('first');
  await save(document);
  expect(disk.text('a.json')).toBe(LEVEL);

  await save(edited);
  disk.write('a.json', `${disk.text('a.json')} // theirs`);
  await save(document);
  expect(disk.text('a.json')).toMatch(/"Moves": 3,[^]* \/\/ theirs$/);
});

test('saving over a file that has been broken since keeps its comments', async () => {
  const { disk, document, save } = await editing(LEVEL);
  disk.write('a.json', '<<<<<<< HEAD');
  await save({ ...document, name: 'Mine' });
  expect(disk.text('a.json')).toBe(LEVEL.replace('Post', 'Mine'));
});

test('unsaved work that is given up comes back with the comments of its file', async () => {
  const { workspace, disk, document } = await editing(LEVEL);
  const ticket = await workspace.discarded.setAside({
    file: 'a.json',
    reason: 'mine',
    document: { ...document, name: 'Mine' },
  });
  await workspace.restore(ticket!);
  expect(disk.files().map(disk.text)).toContain(LEVEL.replace('Post', 'Mine'));
});

test.each(['"approved"', '[1.0]', '{"runs": 3, "seed": 1, "checksum": "abc"}', 'false'])(
  'no save replaces or drops the foreign report %s',
  async (foreign) => {
    const text = LEVEL.replace('"10"', `"Report": ${foreign}, "10"`);
    const { disk, document, save } = await editing(text);
    const ours = JSON.parse(readFileSync(join(RELEASED, 'collapse/garden-gate.json'), 'utf8')).report;
    for (const [name, report] of [
      ['One', ours],
      ['Two', undefined],
    ]) {
      await save({ ...document, name, report });
      expect(disk.text('a.json')).toBe(text.replace('Post', name));
    }
  },
);

test('a rename, a new level and lab settings change only their part of a campaign', async () => {
  const text = `{ // tour\n  "chapters": [{ "Levels": [\n    "a.json" // easy\n  ] }],\n  "economy": { "coins": 2.50 }\n}`;
  const { workspace, disk, document } = await editing(LEVEL);
  disk.write('campaign.json', utf16(text));
  await workspace.move('a.json', 'Post');
  await workspace.create({ ...document, name: 'New' }, 'post.json');
  const { revision } = await workspace.campaignSettings('');
  await workspace.saveCampaignSettings({
    folder: '',
    base: revision,
    settings: { economy: { coins: 2.5, lives: 3 } },
  });
  expect(readFileSync(disk.path('campaign.json'), 'utf16le')).toBe(
    `\uFEFF${text.replace('"a.json" // easy', '"post.json", // easy\n    "new.json"').replace('2.50', '2.50, "lives": 3')}`,
  );
});

test('experiments and directors keep their comments and spellings, in a copy too', async () => {
  const experiment = '{ "Name": "E", // why\r\n  "players": "300", "own": 1.0 }';
  const director = '{ "format": 1, "params": { "a": "30%", /* tuned */ "b": 1.0, "c": 2 } }';
  const { workspace, disk } = await workspaceWith({
    'experiments/e.json': experiment,
    'directors/d.json': director,
  });
  const [e] = (await workspace.documents.list('experiments')).files;
  await workspace.documents.save(e.file, { name: 'F', players: 300, own: 1 }, e.revision);
  expect(disk.text(e.file)).toBe(experiment.replace('"E"', '"F"'));
  const copy = await workspace.documents.create('experiments', { name: 'G', players: 300, own: 1 }, e.file);
  expect(disk.text(copy.file)).toBe(experiment.replace('"E"', '"G"'));

  const [d] = (await workspace.documents.list('directors')).files;
  await workspace.documents.save(
    d.file,
    withParams(checkDirector(d.document!).document!, { c: 3 }),
    d.revision,
  );
  expect(disk.text(d.file)).toContain('"params": { "a": "30%", /* tuned */ "b": 1.0, "c": 3 }');
});
