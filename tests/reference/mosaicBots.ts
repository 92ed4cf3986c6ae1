// Mosaic's bots in plain code: list every option, score each, pick.
import { isFreeTile, isOpenTarget, isTile, pick, PlainGame, type Cell, type Level } from './mosaic';

export const PROFILES = ['random', 'variable', 'focused'] as const;
const TOOL_POINTS = { brush: 10, bucket: 20, seal: 30 };

/** An option is a group's cells, or a tool's one cell. */
export function optionsOf(game: PlainGame): Cell[][] {
  const options: Cell[][] = [];
  const seen = new Set<Cell>();
  for (const cell of game.cells) {
    if (cell.piece?.tool) options.push([cell]);
    if (!isTile(cell) || seen.has(cell)) continue;
    const group = game.groupAt(cell);
    for (const member of group) seen.add(member);
    if (group.length >= 2 && group.some(isFreeTile)) options.push(group);
  }
  return options;
}

export function scoreOf(game: PlainGame, option: Cell[]): number {
  const { color, tool } = option[0].piece!;
  if (tool === 'brush') {
    return (
      10 + 5 * game.brushLines(option[0]).filter((cell) => isOpenTarget(cell) && cell.target === color).length
    );
  }
  if (tool) return 10 * game.paintedBy(option[0], () => 0).length;
  let score = 0;
  for (const cell of option) {
    if (cell.obstacle === 'cage') score += 5;
    else if (cell.target !== null && !cell.painted) score += cell.target === color ? 10 : 5;
    else if (cell.painted && cell.target !== color && !game.rules.protectPainted) score -= 10;
  }
  for (const cell of game.hitBy(option)) score += cell.obstacle === 'moss' ? 10 : 5;
  const made = game.toolFor(option.length);
  return made ? score + TOOL_POINTS[made] : score;
}

export function bestOptions(game: PlainGame): Cell[][] {
  const options = optionsOf(game);
  const scores = options.map((option) => scoreOf(game, option));
  const best = Math.max(...scores);
  return options.filter((_, i) => scores[i] === best);
}

export function playGame(level: Level, profile: (typeof PROFILES)[number], random: () => number): PlainGame {
  const game = new PlainGame(level, random);
  while (game.status === 'playing') {
    const careless = profile === 'random' || (profile === 'variable' && random() < 0.06);
    const option = pick(careless ? optionsOf(game) : bestOptions(game), random);
    game.play(option.length === 1 ? option[0] : pick(option.filter(isFreeTile), random));
  }
  return game;
}
