// A puzzle that is nothing but a graph, and its figures worked out from their definitions in the plainest way.

export interface Maze {
  /** For each room, where its doors lead. Play starts in room 0. */
  readonly doors: readonly (readonly number[])[];
  readonly outcomes: readonly ('playing' | 'won' | 'lost')[];
}

export const doorsOf = ({ doors, outcomes }: Maze, room: number) =>
  outcomes[room] === 'playing' ? doors[room] : [];

/** The fewest moves to each room that can be reached without entering `shut`. */
export function reach(maze: Maze, from: number, shut?: number) {
  const moves = new Map([[from, 0]]);
  for (const [room, made] of moves)
    for (const to of doorsOf(maze, room)) if (to !== shut && !moves.has(to)) moves.set(to, made + 1);
  return moves;
}

export function toWin(maze: Maze, from: number, shut?: number) {
  const wins = [...reach(maze, from, shut)].filter(([room]) => maze.outcomes[room] === 'won');
  return Math.min(...wins.map(([, moves]) => moves));
}

/** Tries every order of exactly this many moves. */
export function winsIn(maze: Maze, room: number, moves: number): number {
  if (moves === 0) return Number(maze.outcomes[room] === 'won');
  return doorsOf(maze, room).reduce((sum, to) => sum + winsIn(maze, to, moves - 1), 0);
}

/** `path` is the rooms of a shortest win. */
export function figuresOf(maze: Maze, path: readonly number[]) {
  const rooms = [...reach(maze, 0)];
  const dead = rooms.filter(([room]) => toWin(maze, room) === Infinity);
  const places = [...path.keys()].slice(0, -1);
  const where = (holds: (to: number, place: number) => boolean) =>
    places.filter((place) => doorsOf(maze, path[place]).some((to) => holds(to, place)));
  return {
    positions: rooms.length,
    deadEndShare: dead.length / rooms.length,
    firstDeadEnd: dead.length > 0 ? Math.min(...dead.map(([, moves]) => moves)) : null,
    decisions: where(
      (to, place) =>
        toWin(maze, to) >= toWin(maze, path[place]) && to !== path[place] && to !== path[place - 1],
    ),
    traps: where((to) => toWin(maze, to) === Infinity),
    bottlenecks: places.filter((place) => place > 0 && toWin(maze, 0, path[place]) === Infinity),
  };
}
