export const LIMITS = {
  characters: 4_000_000,
  objects: 4000,
  layers: 1000,
  /** Objects that the legend's entries stand for, added up, and likewise the layers'. */
  legendObjects: 1_000_000,
  cellsInMap: 65_536,
  /** Rules, once every direction, movement and property is spelt out, and the objects that they name. */
  rules: 100_000,
  ruleTerms: 4_000_000,
  termsInRule: 1000,

  // After as many rounds PuzzleScript itself gives up and plays on, so games can tell these three.
  groupRounds: 200,
  loopRounds: 200,
  rigidRounds: 50,

  againTurns: 10_000,
  matchesOfRule: 2_000_000,
  /** In the units of `Board.work`: a few seconds, but a fraction of one once a rule is known not to settle. */
  workInMove: 100_000_000,
  workOnceUnsettled: 5_000_000,
  workOfRunaway: 1_000_000,
} as const;
