import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LEAST_WALL, walls } from '../../../shared/lab/views/findings';
import { simulated } from './engine';

const root = join(import.meta.dirname, '../../../levels');

// A quarter of the usual players keeps this quick. Luck then makes slight walls, so only steep ones count.
test.each(['collapse', 'balance'])(
  'the %s sample campaign has steep walls only at its checkpoints and finales',
  async (folder) => {
    const { tables } = await simulated(folder, { root, players: 1000 });
    const steep = walls(tables).filter(({ intervals }) => intervals.dropOff.low > 2 * LEAST_WALL);
    expect(steep.filter(({ planned }) => !planned).map(({ name }) => name)).toEqual([]);
    expect(steep.length).toBeGreaterThan(3);
  },
  60_000,
);
