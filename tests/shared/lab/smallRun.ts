import { ATTEMPT_COLUMNS, LEVEL_COLUMNS, PLAYER_COLUMNS, type Run } from '../../../shared/lab/run';
import { tableOf } from '../../../shared/lab/table';
import { eachFileOf } from '../../../shared/lab/files/runFiles';

export const AWKWARD_NAMES = ['=1+1', 'Café "x", <b>&\u0007_x0041_'];

/** Player `i` loses level 1 `i % 3` times and wins it. Even players then win level 2, and odd ones quit there. */
export function smallRun(count = 6): Run {
  const ids = [...Array(count).keys()];
  const players = ids.map((id) => {
    const quits = id % 2;
    return [
      id,
      'bot',
      quits ? '>5' : 'A*',
      null,
      2 - quits,
      1 - quits,
      quits ? 2 : null,
      (id % 3) + 2,
      quits ? 10 : 20,
      0,
    ];
  });
  const attempts = ids.flatMap((id) => [
    ...Array.from({ length: id % 3 }, (_, i) => [id, 1, i + 1, 0, 1 / 3, i, 0, 0, 0, 9]),
    [id, 1, (id % 3) + 1, 1, 1, 0, 0, 10, 0, 7],
    id % 2 ? [id, 2, 1, 0, 0.9, 1, 0, 0, 0, 9] : [id, 2, 1, 1, 1, 0, 0, 10, 0, 8],
  ]);
  const levels = AWKWARD_NAMES.map((name, i) => [i + 1, `${i}.json`, name, '=2+2', 'regular', null, i / 10]);
  return {
    record: {
      format: 1,
      name: "Robert'); DROP TABLE run;--",
      game: 'mosaic',
      date: '2026-01-02T03:04:05.000Z',
      seed: 7,
      players: count,
      campaign: 'mosaic',
      settings: { population: { shares: {}, patience: null }, economy: {} },
      levels: levels.map((_, i) => ({ file: `mosaic/${i}.json`, fingerprint: `f${i}` })),
      variants: [],
      notes: [],
    },
    tables: {
      players: tableOf(PLAYER_COLUMNS, players),
      attempts: tableOf(ATTEMPT_COLUMNS, attempts),
      levels: tableOf(LEVEL_COLUMNS, levels),
    },
  };
}

export async function filesOfRun(run: Run): Promise<Record<string, Uint8Array>> {
  const files: Record<string, Uint8Array> = {};
  for await (const [name, bytes] of eachFileOf(run)) files[name] = bytes;
  return files;
}
