import type { Move, Outcome, Sim } from '../../core/sim';
import { Board } from './board';
import { Chance } from './chance';
import { EventLog } from './events';
import { fall } from './fall';
import { Group, toolMadeBy } from './group';
import { bitOf, cellOf, lowestBit, spotAt, type Spot } from './masks';
import {
  GROUP_TAPS,
  GROUP_TILES,
  TOOLS_MADE,
  TOOLS_USED,
  UNPAINTED_BY_CELL,
  WINS_BY_MOVES,
} from './measures';
import { Refill } from './refill';
import { TILE } from './strip';
import { Tool } from './tool';
import type { Ending, MosaicEvent, MosaicLevel, MosaicView } from './types';
import { previewAt, squaresOf } from './view';

/** The order of a move's steps. Bots and the playtest both play through it; only the playtest keeps a log. */
export class MosaicSim implements Sim<MosaicView, MosaicEvent> {
  readonly board: Board;
  readonly moveCapacity: number;
  status: Outcome = 'playing';

  private readonly levelMoves: number;
  private budget = 0;
  private readonly chance: Chance;
  private readonly refill: Refill;
  private readonly group: Group;
  private readonly tool: Tool;
  private movesMade = 0;
  private groupTaps = 0;
  private groupTiles = 0;
  private toolsMade = 0;
  private toolsUsed = 0;
  /** Whether the tap being resolved has removed moss. */
  private removedMoss = false;
  private lastTap: Spot = 0;

  constructor(level: MosaicLevel) {
    this.board = new Board(level);
    this.moveCapacity = this.board.width * this.board.height;
    this.levelMoves = level.moves;
    this.chance = new Chance(this.board, level.spawnColors);
    this.refill = new Refill(this.board, level.spawnColors, this.chance.rng);
    this.group = new Group(this.board);
    this.tool = new Tool(this.board);
    this.reset(0);
  }

  get progress(): number {
    const { board } = this;
    return board.targetCount === 0 ? 0 : board.paintedCount() / board.targetCount;
  }

  get isOutOfMoves(): boolean {
    return this.status === 'lost' && this.movesMade === this.budget;
  }

  reset(seed: number): void {
    this.budget = this.levelMoves;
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
    const { board } = this;
    const spot = (this.lastTap = board.spotOf(move));
    const log = events && new EventLog(board, spot, events);
    this.movesMade++;
    this.removedMoss = false;
    if (board.hasToolAt(spot)) this.tapTool(spot, log);
    else this.tapGroup(spot, log);
    this.settle(log);

    if (board.isPainted()) return this.end('painted', log);
    if (this.movesMade === this.budget) return this.end('outOfMoves', log);
    return this.prepareNext(log);
  }

  /** A continue: the move that used up the budget goes on from where it stopped. False unless out of moves. */
  extend(moves: number, events?: MosaicEvent[]): boolean {
    if (!this.isOutOfMoves || moves < 1) return false;
    this.budget += moves;
    this.status = 'playing';
    return this.prepareNext(events && new EventLog(this.board, this.lastTap, events));
  }

  receive(_item: string, moves: number, events?: MosaicEvent[]): void {
    // With a continue, the last move did not end the attempt after all.
    if (this.isOutOfMoves && events?.at(-1)?.type === 'end') events.pop();
    this.extend(moves, events);
  }

  measure(sums: Float64Array): void {
    const { board } = this;
    sums[GROUP_TAPS] += this.groupTaps;
    sums[GROUP_TILES] += this.groupTiles;
    sums[TOOLS_MADE] += this.toolsMade;
    sums[TOOLS_USED] += this.toolsUsed;
    if (this.status === 'won') sums[WINS_BY_MOVES + this.movesMade]++;
    for (const strip of board.strips) {
      for (let cells = strip.unpainted; cells !== 0; cells &= cells - 1) {
        sums[UNPAINTED_BY_CELL + board.indexOf(spotAt(strip.index, lowestBit(cells)))]++;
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
      painted: board.paintedCount(),
    };
  }

  private isLegal(move: Move): boolean {
    if (this.status !== 'playing' || move >>> 0 !== move || move >= this.moveCapacity) return false;
    const spot = this.board.spotOf(move);
    return (this.board.stripAt(spot).legalTaps() & cellOf(spot)) !== 0;
  }

  private tapGroup(spot: Spot, log?: EventLog): void {
    const { board, group } = this;
    const { edge } = board;
    group.find(spot);
    const size = group.size();
    const color = board.stripAt(spot).colorAt(bitOf(spot));
    this.groupTaps++;
    this.groupTiles += size;

    for (let strip = edge.right; strip !== edge; strip = strip.right) strip.remove(group.free(strip));
    log?.clear();
    if (board.hasObstacles) this.breakObstacles(log);
    const kind = toolMadeBy(size, board.rules);
    if (kind !== TILE) {
      board.stripAt(spot).put(cellOf(spot), color, kind);
      this.toolsMade++;
      log?.toolMade();
    }
    for (let strip = edge.right; strip !== edge; strip = strip.right) {
      strip.unpainted ^= group.paints(strip) | group.unpaints(strip);
    }
    log?.paint();
  }

  private breakObstacles(log?: EventLog): void {
    const { edge } = this.board;
    for (let strip = edge.right; strip !== edge; strip = strip.right) {
      strip.blocked &= ~strip.group;
      strip.cages &= ~strip.group;
    }
    log?.cage();
    for (let strip = edge.right; strip !== edge; strip = strip.right) {
      const hits = this.group.hits(strip);
      if ((hits & strip.moss) !== 0) this.removedMoss = true;
      strip.blocked &= ~hits | strip.doubleClay;
      strip.doubleClay &= ~hits;
      strip.moss &= ~hits;
    }
    log?.hit();
  }

  private tapTool(spot: Spot, log?: EventLog): void {
    const { tool } = this;
    tool.find(spot);
    this.toolsUsed += tool.spend();
    log?.toolFired();
    tool.paint(this.chance.rng);
    log?.paint();
  }

  private settle(log?: EventLog): void {
    const { board, refill } = this;
    const { edge } = board;
    for (let strip = edge.right; strip !== edge; strip = strip.right) fall(strip);
    log?.fall();
    for (let strip = edge.right; strip !== edge; strip = strip.right) refill.fill(strip);
    log?.refill();
    board.refresh();
  }

  private prepareNext(log?: EventLog): true {
    const { board, chance } = this;
    if (board.hasMoss && !this.removedMoss) chance.growMoss();
    log?.moss();
    const canTap = chance.ensureTap();
    log?.shuffle();
    return canTap || this.end('stuck', log);
  }

  private end(reason: Ending, log?: EventLog): true {
    this.status = reason === 'painted' ? 'won' : 'lost';
    log?.end(reason, this.budget - this.movesMade);
    return true;
  }
}
