import type { Tables } from './run';
import { columnOf, numbersOf, type Table } from './table';

/** Narrows a view to some of the players. */
export interface PlayerFilter {
  readonly profile?: string;
  readonly source?: string;
  readonly group?: string;
}

const FILTERED = { profile: 'profile', source: 'source', group: 'ab_group' } as const;

/** 1 for each row of `players` that the filter lets through. */
export function chosenPlayers(players: Table, filter: PlayerFilter): Uint8Array {
  const chosen = new Uint8Array(players.length).fill(1);
  for (const key of ['profile', 'source', 'group'] as const) {
    const wanted = filter[key];
    if (wanted === undefined) continue;
    const { values, labels = [] } = columnOf(players, FILTERED[key]);
    const code = labels.indexOf(wanted);
    for (let row = 0; row < chosen.length; row++) if (values[row] !== code) chosen[row] = 0;
  }
  return chosen;
}

/** Calls `visit` for each attempt of a chosen player, with that player's row. */
export function eachAttempt(
  { players, attempts }: Tables,
  chosen: Uint8Array,
  visit: (attempt: number, player: number) => void,
): void {
  const rows = new Map<number, number>();
  numbersOf(players, 'player_id').forEach((id, row) => chosen[row] && rows.set(id, row));
  const ids = numbersOf(attempts, 'player_id');
  let player: number | undefined;
  for (let attempt = 0; attempt < ids.length; attempt++) {
    if (attempt === 0 || ids[attempt] !== ids[attempt - 1]) player = rows.get(ids[attempt]);
    if (player !== undefined) visit(attempt, player);
  }
}

/** Null when there is nothing to divide by. */
export function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}
