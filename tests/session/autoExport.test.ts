import { test } from 'vitest';
import { setAutoExport } from '../../renderer/features/autoExport/autoExport';
import { eventually, projectWith } from './testSession';

test('an export that an unwon level holds up names the editor’s way out, and no flag', async () => {
  const refusals = [
    { file: 'a.json', reason: 'Nothing has won it. To export it anyway, add --allow-unwon.' },
  ];
  const { session, notices } = await projectWith().open({
    intercept: (path) => (path === 'api/exportSaved' ? Response.json({ changed: 0, refusals }) : undefined),
  });
  await setAutoExport(session, { out: 'build', types: [], allowUnwon: false });
  await eventually(notices).toBe(
    'The export stays as it was. a.json: Nothing has won it. To export it anyway, allow such levels in “Export on each save”.',
  );
});
