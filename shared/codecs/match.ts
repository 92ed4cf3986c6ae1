import type { Game } from '../core/game';
import { Pieces, type Piece, type TextLegend } from '../core/pieces';
import { isUserGame } from '../userGames/userGame';
import type { SourceLevel, Tile } from './codec';

/** By a tile's key, the names of the pieces that the designer said it is. With none, it is left out. */
export type TileAnswers = Readonly<Record<string, readonly string[]>>;

export interface TileUse {
  readonly tile: Tile;
  readonly count: number;
  readonly isMatched: boolean;
  readonly answer?: readonly string[];
}

type Match = readonly Piece[] | undefined;

export function textLegendOf(game: Game): TextLegend | undefined {
  return isUserGame(game) ? game.description.text : undefined;
}

/** Says which of one game's pieces a tile is. */
export class Matcher {
  readonly pieces: Pieces;
  private readonly legend: ReadonlyMap<string, readonly string[]>;
  private readonly known = new Map<Tile, Map<string | undefined, Match>>();

  constructor(
    readonly game: Game,
    private readonly answers: TileAnswers = {},
  ) {
    this.pieces = new Pieces(game);
    this.legend = new Map(Object.entries(textLegendOf(game) ?? {}));
  }

  match(tile: Tile, layerName?: string): Match {
    let byLayer = this.known.get(tile);
    if (!byLayer) this.known.set(tile, (byLayer = new Map<string | undefined, Match>()));
    if (!byLayer.has(layerName)) byLayer.set(layerName, this.find(tile, layerName));
    return byLayer.get(layerName);
  }

  /** The way to read a level that suits this game. */
  reading(level: SourceLevel): SourceLevel {
    return level.otherwise && !this.match(level.otherwise.tile) ? level.otherwise.level : level;
  }

  /** Each kind of tile once, in the order of first use. An unmatched tile with parts counts as its parts. */
  survey(levels: readonly SourceLevel[]): TileUse[] {
    const uses = new Map<string, { tile: Tile; count: number; isMatched: boolean }>();
    const meet = (tile: Tile, layerName?: string): void => {
      const pieces = this.match(tile, layerName);
      if (tile.parts && !pieces?.length) return tile.parts.forEach((part) => meet(part, layerName));
      const use =
        uses.get(tile.key) ?? uses.set(tile.key, { tile, count: 0, isMatched: true }).get(tile.key)!;
      use.count++;
      use.isMatched &&= pieces !== undefined;
    };
    for (const level of levels) {
      const { board } = this.reading(level);
      for (const { name, cells } of board?.layers ?? []) for (const tile of cells) if (tile) meet(tile, name);
      for (const { tile } of board?.objects ?? []) meet(tile);
    }
    return [...uses.values()].map((use) => ({ ...use, answer: this.answerFor(use.tile.key) }));
  }

  private answerFor(key: string): readonly string[] | undefined {
    return Object.hasOwn(this.answers, key) ? this.answers[key] : undefined;
  }

  private find({ key, character, names = [], parts }: Tile, layerName?: string): Match {
    // An answer whose piece has left the game is asked for again.
    const answer = this.answerFor(key);
    if (answer) return this.pieces.allNamed(answer);
    const spelt = character === undefined ? undefined : this.legend.get(character);
    // A legend in which "." is the floor does not make a Sokoban goal vanish.
    if (spelt && (spelt.length > 0 || names.every((name) => name === character)))
      return this.pieces.allNamed(spelt);
    for (const name of names) {
      const found = this.pieces.named(name, layerName);
      if (found) return found;
    }
    const matches = parts?.map((part) => this.match(part, layerName));
    return matches?.every((match) => match !== undefined) ? matches.flat() : undefined;
  }
}
