import { readDirector } from '../../../shared/directors/file';
import { baseName } from '../../../shared/level/fileName';
import type { Signals } from './directorState';

/** The sample workspace's directors and signals, built into the page so that any workspace can start from them. */
const FILES = new Map(
  Object.entries(
    import.meta.glob<string>('../../../levels/directors/*.{json,csv}', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
  ).map(([path, text]) => [baseName(path), text]),
);

export const SHIPPED = [...FILES].flatMap(([name, text]) => {
  const { document, director } = name.endsWith('.json') ? readDirector(text) : {};
  return document && director ? { document, director } : [];
});

/** The first sample that has a column for each of the inputs. */
export function sampleSignals(inputs: readonly string[]): Signals | undefined {
  const found = [...FILES].find(([name, text]) => {
    const columns = text.split(/\r?\n/, 1)[0].split(',');
    return name.endsWith('.csv') && inputs.every((input) => columns.includes(input));
  });
  return found && { name: 'Made-up sample signals', text: found[1] };
}
