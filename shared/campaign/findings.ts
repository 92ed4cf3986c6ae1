import type { CampaignFile } from '../api/protocol';
import type { Finding } from '../core/finding';
import { listWords, percent, plural } from '../base/text';
import { CAMPAIGN_FILE } from '../level/campaign';
import { unreadable } from '../level/read';
import { settled } from '../stats/target';
import { figuresOf, type LevelFigures } from './curve';
import type { LevelRow } from '../check/table';
import type { TwinPair } from '../twins/twins';

export interface CampaignFinding extends Finding {
  /** The levels that it is about, the one to change first. */
  readonly files: string[];
}

/** A listed level that exists. `place` counts from 0 through the whole campaign, missing levels included. */
interface Stop extends LevelFigures {
  readonly game: string | undefined;
  readonly chapter: number;
  readonly place: number;
}

type Measured = Stop & { readonly result: NonNullable<Stop['result']> };

const PLAINLY_EASIER = 0.1;

export function campaignPath({ folder }: CampaignFile): string {
  return folder === '' ? CAMPAIGN_FILE : `${folder.replace(/\/$/, '')}/${CAMPAIGN_FILE}`;
}

/** What is wrong with a campaign. `rows` are the level files that exist; those it does not list are ignored. */
export function campaignFindings(
  campaign: CampaignFile,
  rows: readonly LevelRow[],
  twins: readonly TwinPair[],
): CampaignFinding[] {
  const stops = stopsOf(campaign, rows);
  return [
    ...listingFindings(campaign, rows),
    ...harderThanFinale(campaign, stops),
    ...noBreather(stops),
    ...untaughtMechanics(stops),
    ...twinFindings(stops, twins),
  ];
}

/** The findings that leave a campaign incomplete, and so stop an export. */
export function listingFindings(campaign: CampaignFile, rows: readonly LevelRow[]): CampaignFinding[] {
  if (campaign.problem !== undefined) return [{ ...unreadable(campaign.problem), files: [] }];
  const present = new Set(rows.map(({ file }) => file.normalize()));
  return campaign.chapters.flatMap((chapter) =>
    chapter.files
      .filter((file) => !present.has(file.normalize()))
      .map((file): CampaignFinding => ({
        code: 'missing-level',
        severity: 'warning',
        title: 'A listed level is missing',
        message: `Chapter "${chapter.name}" lists ${file}, which is missing.`,
        why: 'The campaign has a gap there, and cannot be exported.',
        fix: 'Put the file back, or take it out of the campaign.',
        files: [file],
      })),
  );
}

/** A level that is listed twice counts at its first place, as it does in an export. */
function stopsOf({ chapters }: CampaignFile, rows: readonly LevelRow[]): Stop[] {
  const byFile = new Map(rows.map((row) => [row.file.normalize(), row]));
  const seen = new Set<string>();
  const stops: Stop[] = [];
  chapters.forEach(({ files }, chapter) => {
    for (const file of files.map((listed) => listed.normalize())) {
      const row = byFile.get(file);
      if (row && !seen.has(file)) {
        stops.push({ ...figuresOf(row), game: row.game?.id, chapter, place: seen.size });
      }
      seen.add(file);
    }
  });
  return stops;
}

function isMeasured(stop: Stop | undefined): stop is Measured {
  return stop !== undefined && stop.result !== null;
}

/** Beyond sampling error: the two 95% intervals do not overlap. */
function isHarder(one: Measured, other: Measured): boolean {
  return one.result.high < other.result.low;
}

/** With few runs any two intervals overlap, so a wide gap between the rates counts as easier too. */
function isAsHard(one: Measured, other: Measured): boolean {
  return !isHarder(other, one) && settled(one.result.rate - other.result.rate) < PLAINLY_EASIER;
}

function harderThanFinale({ chapters }: CampaignFile, stops: readonly Stop[]): CampaignFinding[] {
  // Of several finales in a chapter, the last stays in the map.
  const finales = new Map(stops.filter(({ role }) => role === 'finale').map((stop) => [stop.chapter, stop]));
  return stops.flatMap((stop): CampaignFinding[] => {
    const finale = finales.get(stop.chapter);
    if (stop.role !== 'regular' || !isMeasured(stop) || !isMeasured(finale)) return [];
    if (stop.game !== finale.game || !isHarder(stop, finale)) return [];
    return [
      {
        code: 'harder-than-finale',
        severity: 'warning',
        title: 'Harder than the finale',
        message:
          `"${stop.name}" is harder for the bots than "${finale.name}", the finale of ` +
          `"${chapters[stop.chapter].name}": ${percent(stop.result.rate)} against ${percent(finale.result.rate)}.`,
        why: 'The chapter peaks in an ordinary level, and its finale comes as a let-down.',
        fix: `Ease "${stop.name}", make it a checkpoint, or make "${finale.name}" harder.`,
        files: [stop.file, finale.file],
      },
    ];
  });
}

function noBreather(stops: readonly Stop[]): CampaignFinding[] {
  return stops.flatMap((stop, i): CampaignFinding[] => {
    const next = stops.at(i + 1);
    if (stop.role !== 'checkpoint' || !isMeasured(stop) || !isMeasured(next)) return [];
    if (next.place !== stop.place + 1 || next.game !== stop.game || !isAsHard(next, stop)) return [];
    return [
      {
        code: 'no-breather',
        severity: 'warning',
        title: 'No breather after a checkpoint',
        message:
          `"${next.name}" follows the checkpoint "${stop.name}" and is not clearly easier for the bots: ` +
          `${percent(next.result.rate)} after ${percent(stop.result.rate)}.`,
        why: 'A player who has just got through a hard level meets another, with no easy win between them.',
        fix: `Put an easier level after "${stop.name}", or ease "${next.name}".`,
        files: [next.file, stop.file],
      },
    ];
  });
}

function untaughtMechanics(stops: readonly Stop[]): CampaignFinding[] {
  const met = new Set<string>();
  return stops.flatMap(({ file, name, role, game, mechanics }): CampaignFinding[] => {
    const fresh = mechanics.filter((mechanic) => !met.has(`${game} ${mechanic}`));
    for (const mechanic of fresh) met.add(`${game} ${mechanic}`);
    if (fresh.length === 0 || role === 'tutorial') return [];
    return [
      {
        code: 'untaught-mechanic',
        severity: 'warning',
        title: 'A mechanic is not taught',
        message: `"${name}" is the first level with ${listWords(fresh, 'and')}, and is not a tutorial.`,
        why: 'A player has to work out a new rule while the level is already testing them.',
        fix: `Put a tutorial with ${listWords(fresh, 'and')} before "${name}", or make it one.`,
        files: [file],
      },
    ];
  });
}

interface Repeat {
  readonly earlier: Stop;
  readonly pair: TwinPair;
}

/** One finding for each level that repeats an earlier one, so that ten copies make nine and not forty-five. */
function twinFindings(stops: readonly Stop[], twins: readonly TwinPair[]): CampaignFinding[] {
  const byFile = new Map(stops.map((stop) => [stop.file, stop]));
  const nearest = new Map<Stop, Repeat>();
  for (const pair of twins) {
    const [a, b] = [byFile.get(pair.a), byFile.get(pair.b)];
    if (!a || !b) continue;
    const [earlier, later] = a.place < b.place ? [a, b] : [b, a];
    const best = nearest.get(later);
    const lead = best && (pair.similarity - best.pair.similarity || earlier.place - best.earlier.place);
    if (lead === undefined || lead > 0) nearest.set(later, { earlier, pair });
  }
  return stops.flatMap((stop) => {
    const repeat = nearest.get(stop);
    return repeat ? [twinFinding(stop, repeat)] : [];
  });
}

function twinFinding({ file, name, place }: Stop, { earlier, pair }: Repeat): CampaignFinding {
  return {
    code: 'twin',
    severity: 'warning',
    title: 'Two levels are twins',
    message:
      `"${name}" is a twin of "${earlier.name}", ${plural(place - earlier.place, 'level')} earlier ` +
      `(${percent(pair.similarity)} alike). ${asSentence(pair.reason)}`,
    why: 'A player who has solved one is asked to solve it again.',
    fix: `Change what a player has to decide in "${name}", or take it out.`,
    files: [file, earlier.file],
  };
}

function asSentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1).replace(/\.$/, '')}.`;
}
