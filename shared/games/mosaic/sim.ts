import type { Move, Outcome, Sim } from '../../core/sim';
import { Board, TILE } from './board';
import { Chance } from './chance';
import { lowestBit, rowOf, spotAt, xOf, type Spot } from './columns';
import { EventLog } from './events';
import { fall } from './fall';
import { Group } from './group';
import {
  GROUP_TAPS,
  GROUP_TILES,
  TOOLS_MADE,
  TOOLS_USED,
  UNPAINTED_BY_CELL,
  WINS_BY_MOVES,
} from './measures';
import { Tool } from './tool';
import type { Ending, MosaicEvent, MosaicLevel, MosaicView } from './types';
import { previewAt, squaresOf } from './view';

/** The order of a move's steps. Bots and the playtest both play through it; only the playtest keeps a log. */
export class MosaicSim implements Sim<MosaicView, MosaicEvent> {
  readonly board: Board;
  /** Scratch space, which bots share. Each use starts with `find`. */
  readonly group: Group;
  readonly moveCapacity: number;
  status: Outcome = 'playing';

  private readonly budget: number;
  private readonly chance: Chance;
  private readonly tool: Tool;
  private movesMade = 0;
  private groupTaps = 0;
  private groupTiles = 0;
  private toolsMade = 0;
  private toolsUsed = 0;
  /** What the tap being resolved has done: the columns it changed, and whether it removed moss. */
  private firstChanged = 0;
  private lastChanged = 0;
  private removedMoss = false;

  constructor(level: MosaicLevel) {
    this.board = new Board(level);
    this.moveCapacity = this.board.width * this.board.height;
    this.budget = level.moves;
    this.chance = new Chance(this.board, level.spawnColors);
    this.group = new Group(this.board);
    this.tool = new Tool(this.board);
    this.reset(0);
  }

  get progress(): number {
    const { targetCount, unpaintedCount } = this.board;
    return targetCount === 0 ? 0 : (targetCount - unpaintedCount) / targetCount;
  }

  reset(seed: number): void {
    this.movesMade = this.groupTaps = this.groupTiles = this.toolsMade = this.toolsUsed = 0;
    this.board.reset();
    this.chance.rng.reseed(seed);
    this.chance.deal();
    this.status = this.chance.ensureTap() ? 'playing' : 'lost';
  }

  moves(out: Int32Array): number {
    let total = 0;
    for (let move = 0; move < this.moveCapacity; move++) if (this.isLegal(move)) out[total++] = move;
    return total;
  }

  play(move: Move, events?: MosaicEvent[]): boolean {
    if (!this.isLegal(move)) return false;
    const { board, chance } = this;
    const spot = board.spotOf(move);
    const log = events && new EventLog(board, spot, events);
    this.movesMade++;
    this.removedMoss = false;
    if (board.kindAt(spot) === TILE) this.tapGroup(spot, log);
    else this.tapTool(spot, log);
    this.settle(log);

    if (board.unpaintedCount === 0) return this.end('painted', log);
    if (this.movesMade === this.budget) return this.end('outOfMoves', log);
    if (board.hasMoss && !this.removedMoss) chance.growMoss();
    log?.moss();
    const canTap = chance.ensureTap();
    log?.shuffle();
    return canTap || this.end('stuck', log);
  }

  measure(sums: Float64Array): void {
    const { board } = this;
    sums[GROUP_TAPS] += this.groupTaps;
    sums[GROUP_TILES] += this.groupTiles;
    sums[TOOLS_MADE] += this.toolsMade;
    sums[TOOLS_USED] += this.toolsUsed;
    if (this.status === 'won') sums[WINS_BY_MOVES + this.movesMade]++;
    for (let x = 1; x <= board.width; x++) {
      for (let cells = board.unpainted[x]; cells !== 0; cells &= cells - 1) {
        sums[UNPAINTED_BY_CELL + board.indexOf(spotAt(x, lowestBit(cells)))]++;
      }
    }
  }

  view(): MosaicView {
    const { board } = this;
    const squares = squaresOf(board);
    return {
      width: board.width,
      height: board.height,
      squares,
      previews: squares.map((_, move) => (this.isLegal(move) ? previewAt(board, board.spotOf(move)) : null)),
      moves: this.budget,
      movesLeft: this.budget - this.movesMade,
      targets: board.targetCount,
      painted: board.targetCount - board.unpaintedCount,
    };
  }

  private isLegal(move: Move): boolean {
    if (this.status !== 'playing' || move >>> 0 !== move || move >= this.moveCapacity) return false;
    const spot = this.board.spotOf(move);
    return (this.board.legalTaps(xOf(spot)) & (1 << rowOf(spot))) !== 0;
  }

  private tapGroup(spot: Spot, log?: EventLog): void {
    const { board, group } = this;
    group.find(spot);
    const { firstX, lastX } = group;
    this.groupTaps++;
    this.groupTiles += group.size;
    this.firstChanged = firstX;
    this.lastChanged = lastX;

    for (let x = firstX; x <= lastX; x++) board.remove(x, group.free[x]);
    log?.clear();
    if (board.hasObstacles) this.breakObstacles(log);
    const kind = group.makes();
    if (kind !== TILE) {
      board.put(xOf(spot), 1 << rowOf(spot), group.color, kind);
      this.toolsMade++;
      log?.toolMade();
    }
    for (let x = firstX; x <= lastX; x++) board.togglePaint(x, group.paints(x) | group.unpaints(x));
    log?.paint();
  }

  private breakObstacles(log?: EventLog): void {
    const { group } = this;
    const { blocked, cages, doubleClay, moss, width } = this.board;
    for (let x = group.firstX; x <= group.lastX; x++) {
      blocked[x] &= ~group.cells[x];
      cages[x] &= ~group.cells[x];
    }
    log?.cage();
    this.firstChanged = Math.max(group.firstX - 1, 1);
    this.lastChanged = Math.min(group.lastX + 1, width);
    for (let x = this.firstChanged; x <= this.lastChanged; x++) {
      const hits = group.hits(x);
      if ((hits & moss[x]) !== 0) this.removedMoss = true;
      blocked[x] &= ~hits | doubleClay[x];
      doubleClay[x] &= ~hits;
      moss[x] &= ~hits;
    }
    log?.hit();
  }

  private tapTool(spot: Spot, log?: EventLog): void {
    const { tool } = this;
    tool.find(spot);
    this.toolsUsed += tool.spentCount;
    this.firstChanged = tool.firstX;
    this.lastChanged = tool.lastX;
    tool.spend();
    log?.toolFired();
    tool.paint(this.chance.rng);
    log?.paint();
  }

  /** The other columns were at rest before the tap, and still are. */
  private settle(log?: EventLog): void {
    const { board, chance, firstChanged, lastChanged } = this;
    for (let x = firstChanged; x <= lastChanged; x++) fall(board, x);
    log?.fall();
    for (let x = firstChanged; x <= lastChanged; x++) chance.refill(x);
    log?.refill();
    board.relink(firstChanged, lastChanged);
  }

  private end(reason: Ending, log?: EventLog): true {
    this.status = reason === 'painted' ? 'won' : 'lost';
    log?.end(reason, this.budget - this.movesMade);
    return true;
  }
}
