import { decodeText } from '../../base/decode';
import { describeIssues } from '../../base/validation';
import { LabRefused } from '../../lab/limits';
import { newerFormatProblem } from '../../level/format';
import { parseObject } from '../../level/parseJson';
import { RESULTS_KIND, resultsSchema } from '../results';
import type { EventTable } from './csvCells';
import { gunzip, isGzip } from './gunzip';
import { isAnalytics, readAnalytics } from './readAnalytics';
import type { Tester } from './tester';

export const MAX_RESULTS_BYTES = 100_000_000;
export const TOO_LARGE = `It is over ${MAX_RESULTS_BYTES / 1e6} MB. Split it into smaller files.`;
const WANTED =
  'Import the file that "Save my results" writes, a CSV of events, or Firebase’s events from BigQuery.';

/** The tester in a results file, Analytics' events, or else the text of a CSV. Throws `LabRefused`, without the file's name. */
export function readReturned(file: string, packed: Uint8Array): Tester | EventTable | string {
  const bytes = isGzip(packed) ? gunzip(packed, MAX_RESULTS_BYTES) : packed;
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3)
    throw new LabRefused('It is a workbook or an archive. Unpack it, or save the sheet as CSV UTF-8.');
  const decoded = decodeText(bytes);
  if ('problem' in decoded || decoded.text.includes('\0')) {
    const isText = 'problem' in decoded && /\.(csv|tsv|txt|jsonl?|ndjson)(\.gz)?$/i.test(file);
    throw new LabRefused(isText ? decoded.problem : `It is not a text file. ${WANTED}`);
  }
  const text = decoded.text.trim();
  if (text === '') throw new LabRefused('It is empty. Ask for it to be saved and sent again.');
  if (text.startsWith('<')) throw new LabRefused(`It is a web page, perhaps the playtest itself. ${WANTED}`);
  if (isAnalytics(text)) return readAnalytics(decoded.text);
  return /^(\{|\/[/*])/.test(text) || /\.json$/i.test(file) ? readResults(file, decoded.text) : decoded.text;
}

function readResults(file: string, text: string): Tester {
  const parsed = parseObject(text);
  if (parsed.problem !== undefined) {
    const isCutShort = text.trimStart().startsWith('{') && !/\]\s*,?\s*\}\s*$/.test(text.slice(-200));
    throw new LabRefused(
      isCutShort || parsed.problem.includes('the end of the file')
        ? `It is cut short or damaged, so none of it was read. Ask the tester to save and send it again. ${parsed.problem}`
        : parsed.problem,
    );
  }
  if (parsed.value.kind !== RESULTS_KIND) throw new LabRefused(`It is not a playtest's results. ${WANTED}`);
  const newer = newerFormatProblem(parsed.value);
  if (newer !== undefined) throw new LabRefused(newer);
  const { data, error } = resultsSchema.safeParse(parsed.value);
  if (error) throw new LabRefused(describeIssues(parsed.value, error.issues)[0].message);
  const { format, kind, ...results } = data;
  if (results.levels.some(({ level }, i) => level !== i + 1))
    throw new LabRefused(
      'Its "levels" are not numbered 1, 2, 3 in order, so it has been changed or damaged.',
    );
  results.events.forEach((event, i) => {
    const place = `"events" entry ${i + 1}`;
    if (event.id !== i + 1)
      throw new LabRefused(`${place} has the id ${event.id}, so events are missing or out of order.`);
    if ('level' in event && (event.level ?? 0) > results.levels.length)
      throw new LabRefused(
        `${place} is about level ${event.level}, but the file lists ${results.levels.length}.`,
      );
  });
  return { ...results, file };
}
