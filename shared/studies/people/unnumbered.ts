import type { JsonObject } from '../../base/json';
import type { LivePart, LiveRow } from './liveRows';
import { withoutZeros } from './ids';
import type { Tester } from './tester';
import type { Calendar } from './times';

/** A live game's player as version 0.1 stored one: the rows of all files together, beside their events. */
export interface UnnumberedPlayer extends Tester {
  /** `key` is a count, a colon, and then the event's id, or JSON that ends with the level's file. */
  readonly rows: readonly Readonly<{ key: string; event: JsonObject }>[];
}

export function unnumberedPart(player: UnnumberedPlayer, calendar: Calendar): LivePart {
  const { file, experiment, arm, levels, questions } = player;
  const clock = calendar.clockOf(player.rows.map(({ event }) => event.at as string).filter(Boolean));
  const written = new Set(questions.flatMap(({ id, kind }) => (kind === 'text' ? id : [])));
  const rows = player.rows.map(({ key, event }): LiveRow => {
    const {
      type,
      at,
      level,
      knobs,
      answers = {},
      ...fields
    } = event as Pick<LiveRow, 'type' | 'at'> & JsonObject;
    const content = key.slice(key.indexOf(':') + 1);
    const path = /^\[\{.*\},(".*"|null)\]$/s.exec(content)?.[1];
    if (path === undefined) Object.assign(fields, { eventId: withoutZeros(content) });
    for (const [question, answer] of Object.entries(answers as Record<string, string | number>))
      Object.assign(fields, { question, answer: written.has(question) ? String(answer) : answer });
    const played = typeof level === 'number' ? levels[level - 1] : undefined;
    // The mark in front says that this is the level's file, and that what the CSV called it is not known.
    const named = played && {
      label: `\0${path ? (JSON.parse(path) as string) : played.file}`,
      level: played,
    };
    return { type, at, moment: calendar.read(at, clock), named, fields };
  });
  return { batch: 0, file, size: 0, clock, rows, assigned: arm === null ? undefined : [experiment!, arm] };
}
