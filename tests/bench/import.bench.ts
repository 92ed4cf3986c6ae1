// Importing a live game's CSV: time and memory from 200,000 events up to the largest file allowed.
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatCount } from '../../shared/base/text';
import { MAX_RESULTS_BYTES } from '../../shared/studies/people/readReturned';
import { timeCommand } from './command';
import type { Row } from './row';

const HEAD = 'user_id,event,level,result,timestamp\n';
const EVENTS_A_PLAYER = 40;
const START = Date.UTC(2026, 2, 1);
/** Linear, with room for a noisy clock. */
const MOST_GROWTH = 1.3;

/** Players take turns, as in a real log. Each starts and ends two attempts at each of ten levels. */
function line(i: number, players: number): string {
  const [player, step] = [i % players, Math.floor(i / players)];
  const result = step % 2 === 0 ? '' : step % 4 === 3 ? 'won' : 'lost';
  const at = new Date(START + step * 3_600_000 + player * 61).toISOString().replace(/\.\d+/, '');
  return `p${player},${result ? 'level_end' : 'level_start'},${1 + ((step >> 2) % 10)},${result},${at}\n`;
}

function writeEvents(path: string, events: number, bytes = Infinity): number {
  const file = openSync(path, 'w');
  let [size, count] = [writeSync(file, HEAD), 0];
  for (; count < events; count += 1000) {
    const text = Array.from({ length: 1000 }, (_, i) => line(count + i, events / EVENTS_A_PLAYER)).join('');
    if ((size += text.length) > bytes) break;
    writeSync(file, text);
  }
  closeSync(file);
  return count;
}

export async function run(): Promise<Row[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'levelwright-import-'));
  const file = join(scratch, 'events.csv');
  const measure = (name: string, into: string, events: number) => {
    const flags = [
      '--into',
      join(scratch, into),
      '--workspace',
      'tests/fixtures/samples',
      '--game',
      'collapse',
    ];
    const { ms, megabytes, stdout } = timeCommand(scratch, ['import', file, ...flags, '--json']);
    if (JSON.parse(stdout).files[0].events !== events) throw new Error(`${name}: ${stdout}`);
    const result = `${(ms / 1000).toFixed(1)} s, ${formatCount(Math.round(megabytes))} MB`;
    return { name, result, ms, megabytes, events };
  };
  const within = (one: ReturnType<typeof measure>, seconds: number, megabytes: number): Row => ({
    ...one,
    goal: {
      text: `${seconds} s and ${formatCount(megabytes)} MB`,
      met: one.ms <= seconds * 1000 && one.megabytes <= megabytes,
    },
  });
  const growth = (name: string, from: ReturnType<typeof measure>, to: ReturnType<typeof measure>): Row => {
    const ratio = to.ms / to.events / (from.ms / from.events);
    return {
      name,
      result: `×${ratio.toFixed(2)}`,
      goal: { text: 'about the same', met: ratio <= MOST_GROWTH },
    };
  };
  const answers = (count: number) => {
    const rows = Array.from(
      { length: count },
      (_, i) => `p${i},questionnaire,,thoughts,Answer number ${i}\n`,
    );
    writeFileSync(file, `user_id,event,level,question,answer\n${rows.join('')}`);
    return measure(`${formatCount(count)} written answers`, `answers-${count}`, count);
  };
  try {
    const small = measure('200,000 events', 'small', writeEvents(file, 200_000));
    const again = measure('The same file again', 'small', 0);
    writeFileSync(file, HEAD + line(40, 1) + line(41, 1));
    const two = measure('Two more rows', 'small', 2);
    const middle = measure('800,000 events', 'middle', writeEvents(file, 800_000));
    const most = writeEvents(file, 2_400_000, MAX_RESULTS_BYTES);
    const large = measure(`100 MB, ${formatCount(most)} events`, 'large', most);
    const [few, many] = [answers(20_000), answers(80_000)];
    return [
      ...[within(small, 5, 400), again, within(two, 5, 400), middle, within(large, 60, 2000)],
      growth('Time an event, 800,000 against 200,000', small, middle),
      growth('Time an event, 100 MB against 800,000', middle, large),
      ...[few, many, growth('Time an answer, 80,000 against 20,000', few, many)],
    ];
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
