// A plain solver written for the guide's crate game alone, as someone would without Levelwright: the same
// breadth-first search with text keys, on a flat board, keeping the way back to each position.

export interface CrateLevel {
  readonly floor: readonly string[];
  readonly things: readonly string[];
}

interface Position {
  readonly player: number;
  readonly crates: readonly number[];
  readonly parent: number;
  ways: number;
}

/** `onFull` is called at the moment when `budget` positions are held. */
export function solveCrates({ floor, things }: CrateLevel, budget = Infinity, onFull = () => {}) {
  // A wall all round saves testing for the edge.
  const width = floor[0].length + 2;
  const framed = (rows: readonly string[]) =>
    ['#'.repeat(width), ...rows.map((row) => `#${row}#`), '#'.repeat(width)].join('');
  const [ground, pieces] = [framed(floor), framed(things)];
  const isWon = (crates: readonly number[]) => crates.every((cell) => ground[cell] === 'G');
  const crates = [...pieces].flatMap((letter, cell) => (letter === 'C' ? [cell] : []));
  const player = pieces.indexOf('P');
  if (isWon(crates)) return { shortest: 0, solutions: 1, states: 1 };

  const positions: Position[] = [{ player, crates, parent: -1, ways: 1 }];
  const seen = new Map([[String.fromCharCode(player, ...crates), 0]]);
  for (let depth = 1, from = 0; from < positions.length; depth++) {
    const end = positions.length;
    let solutions = 0;
    for (; from < end; from++) {
      const { player, crates, ways } = positions[from];
      for (const step of [-width, width, -1, 1]) {
        const next = player + step;
        if (ground[next] === '#') continue;
        let moved = crates;
        if (crates.includes(next)) {
          if (ground[next + step] === '#' || crates.includes(next + step)) continue;
          moved = crates.map((cell) => (cell === next ? cell + step : cell)).sort((a, b) => a - b);
          if (isWon(moved)) {
            solutions += ways;
            continue;
          }
        }
        const key = String.fromCharCode(next, ...moved);
        const known = seen.get(key);
        if (known === undefined && positions.length < budget) {
          seen.set(key, positions.length);
          positions.push({ player: next, crates: moved, parent: from, ways });
        } else if (known !== undefined && known >= end) positions[known].ways += ways;
      }
    }
    if (solutions > 0) return { shortest: depth, solutions, states: positions.length };
    if (positions.length >= budget) {
      onFull();
      break;
    }
  }
  return { shortest: null, solutions: 0, states: positions.length };
}
