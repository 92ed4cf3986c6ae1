import { LIMITS } from '../limits';
import type { Grid } from '../program';
import { Board } from './board';
import { LAYER_BITS, lowestBit } from './features';
import { moveAll } from './movement';
import { COMMAND_BITS, type PackedProgram } from './packing';
import { RuleRunner } from './ruleRunner';

/** In place of an index into WAYS, for a turn with no input. */
export const NO_INPUT = -1;

/** A map in play. All the states that come from one start share it. */
export class Stage {
  readonly board: Board;
  readonly runner: RuleRunner;
  /** The cells that held a player when the input came. */
  private readonly players: Int32Array;
  private playerCount = 0;

  constructor(
    readonly packed: PackedProgram,
    grid: Grid,
  ) {
    this.board = new Board(packed.features, grid);
    this.runner = new RuleRunner(packed, this.board);
    this.players = new Int32Array(this.board.size);
  }

  /** Input, rules, movement and late rules. It leaves the result on the board and the commands in the runner. */
  playTurn(from: string, way: number): void {
    const { board, runner, packed } = this;
    const { rigidity } = runner;
    const isRigid = packed.rigidGroups > 0;
    if (isRigid) rigidity.barred.clear();

    for (let round = 1; round <= LIMITS.rigidRounds; round++) {
      board.restore(from);
      runner.commands = 0;
      runner.message = null;
      if (isRigid) rigidity.clearMarks();
      this.pushPlayers(way);
      runner.run(packed.groups);
      moveAll(board, packed.features);
      const retry = isRigid && rigidity.barBlocked(board, packed.features);
      board.stopAll();
      if (retry) continue;
      runner.run(packed.lateGroups);
      board.stopAll();
      break;
    }

    if (packed.program.prelude.requirePlayerMovement && this.playersStayed()) {
      runner.commands = COMMAND_BITS.cancel;
      runner.message = null;
    }
  }

  private pushPlayers(way: number): void {
    const { board, players } = this;
    const { player, features, program } = this.packed;
    const { objects, together } = player;
    this.playerCount = 0;
    if (way === NO_INPUT) return;
    for (let w = 0; w < board.planeWords; w++) {
      for (let rest = board.planeWord(objects, together, w); rest !== 0; rest &= rest - 1) {
        const cell = (w << 5) + lowestBit(rest);
        players[this.playerCount++] = cell;
        for (let i = 0; i < objects.length; i++)
          if (board.has(cell, objects[i]))
            board.add(cell, features.firstMovement + program.objects[objects[i]].layer * LAYER_BITS + way);
      }
    }
  }

  private playersStayed(): boolean {
    for (let i = 0; i < this.playerCount; i++)
      if (!this.board.hasAny(this.players[i], this.packed.playerMask)) return false;
    return this.playerCount > 0;
  }
}
