import { audit } from './audit';
import { blankRows, expect, test } from './fixture';

const GATES = `export default {
  title: 'Gates',
  layers: { floor: { label: 'Floor', palette: { '#': { label: 'Wall' } } } },
  objects: {
    lever: { label: 'Lever', flat: true, links: { opens: { label: 'Opens', to: 'gate', many: true } } },
    gate: {
      label: 'Gate', maxSize: [3, 1], directions: ['right', 'down'],
      properties: { open: { label: 'Open', default: false }, sign: { label: 'Sign', default: '' } },
    },
  },
  fields: {
    waves: {
      label: 'Waves', default: [],
      of: {
        wind: { label: 'Wind', default: 'east', options: ['east', 'west'], colors: { west: '#F2704F' } },
        force: { label: 'Force', default: 2, min: 1, max: 5 },
      },
    },
  },
  size: { min: 2, max: 128 },
  start: () => 0, moves: () => ['wait'], apply: () => 1, progress: (state) => state, key: (state) => state,
  outcome: (state) => (state ? 'won' : 'playing'), draw: () => ({ layers: {} }),
};`;

test('objects are wired and inspected, and a list is edited in its strip', async ({ editor, page }) => {
  await editor.open({
    'games/gates.ts': GATES,
    'gates/yard.json': { game: 'gates', name: 'Yard', floor: blankRows(7, 5) },
  });
  await editor.showGame('Gates');
  await editor.button('Trust this workspace').click();
  const inspector = page.getByRole('region', { name: 'Inspector' });
  await editor.button('Gate').click();
  await expect(inspector).toBeHidden();
  await editor.drag([
    [5, 0],
    [5, 2],
  ]);
  await inspector.getByRole('checkbox', { name: 'Open' }).check();
  await editor.field('Sign').pressSequentially('Exit');
  await editor.click([0, 4]);

  await editor.button('Lever').click();
  await editor.click([1, 1]);
  // The wire bows a third of a cell above the straight line.
  const onWire = () => editor.colorAt(3.5, 1.18);
  const bare = await onWire();
  await editor.drag([
    [1.5, 1.5],
    [5, 1],
  ]);
  await expect.poll(onWire).not.toBe(bare);
  await inspector.getByRole('combobox', { name: 'Opens' }).selectOption('Gate at row 5, column 1');
  await editor.hover([1, 1]);
  await expect(editor.status('Cursor')).toContainText(
    'Lever (opens the gate at row 1, column 6 and the gate at row 5',
  );

  const strip = page.getByRole('region', { name: 'Waves' });
  for (let i = 0; i < 2; i++) await editor.button('Add to Waves').click();
  await editor.field('Wind').selectOption('west');
  await strip.getByRole('button', { name: 'Entry 2' }).dragTo(strip.getByRole('button', { name: 'Entry 1' }));
  await editor.press('ArrowUp');
  await audit(page, 'inspector and strip', '.stage');
  await editor.button('Cut the wire to Gate at row 5, column 1').click();

  const { objects, waves } = await editor.savedLevel('gates/yard.json');
  expect(objects).toMatchObject([
    { id: 'gate1', x: 5, y: 0, height: 3, direction: 'down', properties: { open: true, sign: 'Exit' } },
    { id: 'gate2', x: 0, y: 4 },
    { id: 'lever1', links: { opens: ['gate1'] } },
  ]);
  expect(waves).toEqual([
    { wind: 'west', force: 3 },
    { wind: 'east', force: 2 },
  ]);
  await editor.press('Escape');
  await expect(inspector).toBeHidden();
});
