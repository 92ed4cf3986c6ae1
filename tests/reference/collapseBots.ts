// The bots of docs/reference/collapse.md, played plainly on the reference solver's tree.
import { blocksOf, buildTree, fewestLeft, type Level, type Option, type Position } from './collapse';

function stream(seed: number) {
  let s = seed >>> 0;
  return () => {
    s = (s + 0x9e3779b9) >>> 0;
    let z = Math.imul(s ^ (s >>> 16), 0x85ebca6b) >>> 0;
    z = Math.imul(z ^ (z >>> 13), 0xc2b2ae35) >>> 0;
    return ((z ^ (z >>> 16)) >>> 0) / 4294967296;
  };
}

function makeProfile(i: number, draw: () => number) {
  return {
    lookahead: 1 + (i % 3),
    carelessness: 0.1 + 0.4 * draw(),
    pull: 0.15 * draw(),
    openingMemory: 0.4 + 0.6 * draw(),
    queueMemory: draw() < 0.5,
    patience: 5 + Math.floor(26 * draw()),
  };
}

/** The position in which each attempt of one run ended. */
function playRun(start: Position, bot: ReturnType<typeof makeProfile>, draw: () => number): Position[] {
  const endings: Position[] = [];
  const seen = new Set<number | null>();
  const marks = new Map<Option, number>();
  while (endings.length < bot.patience) {
    const played: Option[] = [];
    let position = start;
    while (position.options.length > 0) {
      for (const button of position.slots) seen.add(button);
      const known = bot.queueMemory ? [...seen] : position.slots;
      const highest = Math.max(...position.options.map(({ shown }) => shown));
      const scores = position.options.map((option) => {
        const left = fewestLeft(option, known, bot.lookahead);
        const gain = left === 0 ? 2 : 1 - left / start.left;
        const noise = bot.carelessness * (1 + endings.length / 4) * draw();
        return gain + bot.pull * (option.shown / highest) + noise - 0.2 * (marks.get(option) ?? 0);
      });
      const choice = position.options[scores.indexOf(Math.max(...scores))];
      played.push(choice);
      position = choice.next;
    }
    endings.push(position);
    if (position.won) break;
    if (draw() >= bot.openingMemory) continue;
    for (const option of played.slice(0, 2)) marks.set(option, (marks.get(option) ?? 0) + 1);
  }
  return endings;
}

export function playBots(level: Level, runs: number, seed: number) {
  const start = buildTree(level);
  const draw = stream(seed);
  const everyone = Array.from({ length: 50 }, (_, i) => makeProfile(i, draw));
  const played: Position[][][] = [[], [], []];
  for (let run = 0; run < runs; run++) {
    for (const lookahead of [1, 2, 3]) {
      const group = everyone.filter((bot) => bot.lookahead === lookahead);
      played[lookahead - 1].push(playRun(start, group[run % group.length], stream(draw() * 4294967296)));
    }
  }

  const profiles = played.map((all, i) => {
    const attempts = all.flat();
    const lost = attempts.filter(({ won }) => !won);
    const wins = all.filter(([first]) => first.won).length;
    const clears = attempts.length - lost.length;
    const nearMisses = lost.filter(({ left }) => left === 1 || left === 2).length;
    const result = {
      runs,
      wins,
      rate: wins / runs,
      clears,
      attempts: attempts.length,
      attemptsPerClear: clears > 0 ? attempts.length / clears : null,
      nearMissShare: lost.length > 0 ? nearMisses / lost.length : 0,
    };
    return [`lookahead${i + 1}`, result];
  });

  const lost = played.flat(2).filter(({ won }) => !won);
  const present = level.rows.map((row) => [...row].map(() => 0));
  for (const { grid } of lost) for (const { origin } of blocksOf(grid)) present[origin[0]][origin[1]]++;
  const heatmap = present.map((row, y) =>
    row.map((count, x) => (level.rows[y][x] === '.' ? null : count / Math.max(1, lost.length))),
  );
  return { profiles: Object.fromEntries(profiles), heatmap };
}
