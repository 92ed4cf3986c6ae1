/** The functions of a game file. They are apart from its schema, which a thread that only watches need not build. */

export const REQUIRED_RULES = ['start', 'moves', 'apply', 'outcome', 'progress', 'key', 'draw'] as const;
export const OPTIONAL_RULES = [
  ...['click', 'nameMove', 'heuristic', 'findings', 'rating'],
  ...['heatCells', 'readSignals', 'atSafePoint', 'resume'],
  ...['lowerBound', 'leaps', 'countMove'],
] as const;
/** Those that only a game in real time has. */
export const ACTION_RULES = ['tick', 'aim', 'steer'] as const;
