// Applies rules to a board: each rule at all its matches, each group and loop until it settles.
import { drawAt } from '../../base/rng';
import { LIMITS } from '../limits';
import { WAYS, type CellChange, type Finding } from '../program';
import type { Board } from './board';
import { ALL_WAYS, LAYER_BITS } from './features';
import { fits, MATCH, Matcher, strideOf, TOO_MANY_MATCHES, TooMuchWork } from './matcher';
import {
  COMMAND_BITS,
  type PackedGroup,
  type PackedProgram,
  type PackedRule,
  type PackedRun,
} from './packing';
import { Rigidity } from './rigidity';

/** Uniform in [0, 1). It is told how many ways there are to choose from, which may be only one. */
export type Random = (ways: number) => number;

export class RuleRunner {
  readonly rigidity = new Rigidity();
  random: Random = () => 0;
  /** What the rules that matched have asked for, as COMMAND_BITS. */
  commands = 0;
  message: string | null = null;
  againLine = 0;
  /** The first group or loop that had to be stopped. */
  unsettled: Finding | null = null;
  /** The board's `work` at which the move is given up. */
  workLimit = 0;

  private readonly matcher: Matcher;
  /** Where each pattern's matches begin in the matcher's list, then where the last one's end. */
  private readonly bounds: number[] = [0];
  /** The match in hand for each pattern. */
  private readonly chosen: number[] = [];
  /** Room for the words of a run's cells. */
  private readonly before: number[] = [];

  constructor(
    private readonly packed: PackedProgram,
    private readonly board: Board,
  ) {
    this.matcher = new Matcher(board);
  }

  run(groups: readonly PackedGroup[]): void {
    let changed = false;
    let rounds = 0;
    for (let i = 0; i < groups.length; i++) {
      const group = groups[i];
      if (group.rigidNumber === 0 || !this.rigidity.barred.has(group.rigidNumber))
        changed = (group.random ? this.applyOneAtRandom(group) : this.settle(group)) || changed;
      if (group.loop === null || !changed) continue;
      if (++rounds > LIMITS.loopRounds) return this.giveUp(group.loop.line, 'loop', LIMITS.loopRounds);
      changed = false;
      i = group.loop.first - 1;
    }
  }

  private giveUp(line: number, what: string, rounds: number): void {
    this.unsettled ??= { line, cause: `This ${what} never settles. It was stopped after ${rounds} rounds.` };
    this.workLimit = Math.min(this.workLimit, this.board.work + LIMITS.workOnceUnsettled);
  }

  private settle(group: PackedGroup): boolean {
    const { rules, gates } = group;
    const { present } = this.board;
    // A round can end at the rule that last changed something: those after it have seen the board as it is.
    // With chance, they may still do something else with it.
    const { usesChance } = this.packed.program;
    let lastChange = -1;
    for (let round = 0; round < LIMITS.groupRounds; round++) {
      let end = round === 0 || usesChance ? rules.length : lastChange + 1;
      let changed = false;
      this.board.work += 1 + (end >> 2);
      for (let i = 0; i < end; i++) {
        if ((gates[2 * i + 1] & ~present[gates[2 * i]]) !== 0 || !this.applyEverywhere(rules[i], group))
          continue;
        changed = true;
        lastChange = i;
        end = rules.length;
      }
      if (!changed) return round > 0;
    }
    this.giveUp(rules[lastChange].source.line, 'rule', LIMITS.groupRounds);
    return true;
  }

  /** Counts the ways to take one match of each pattern, and leaves the first of them in hand. */
  private findMatches(rule: PackedRule): number {
    const { matcher, bounds, chosen } = this;
    const { needs } = rule;
    const { present } = this.board;
    for (let i = 0; i < needs.length; i += 2) if ((needs[i + 1] & ~present[needs[i]]) !== 0) return 0;

    if (this.board.work > this.workLimit)
      throw new TooMuchWork(rule.source.line, 'The rules were still busy at this line after far too long');

    const { patterns } = rule;
    let count = 1;
    matcher.end = 0;
    for (let p = 0; p < patterns.length; p++) {
      if (!matcher.find(rule, patterns[p])) return 0;
      chosen[p] = bounds[p];
      bounds[p + 1] = matcher.end;
      count *= (matcher.end - bounds[p]) / MATCH;
    }
    return count;
  }

  private applyEverywhere(rule: PackedRule, group: PackedGroup): boolean {
    const count = this.findMatches(rule);
    if (count === 0) return false;
    this.obey(rule);
    if (rule.onlyCommands) return false;
    if (count > LIMITS.matchesOfRule) throw new TooMuchWork(rule.source.line, TOO_MANY_MATCHES);
    this.board.work += rule.workOfMatch * count;

    const { bounds, chosen } = this;
    let changed = this.applyChosen(rule, group);
    for (let n = 1; n < count; n++) {
      // The first pattern's match changes fastest.
      for (let p = 0; (chosen[p] += MATCH) === bounds[p + 1]; p++) chosen[p] = bounds[p];
      if (!changed || this.chosenStillFit(rule)) changed = this.applyChosen(rule, group) || changed;
    }
    return changed;
  }

  private applyOneAtRandom(group: PackedGroup): boolean {
    const counts = group.rules.map((rule) => this.findMatches(rule));
    const total = counts.reduce((sum, count) => sum + count, 0);
    if (total === 0) return false;
    let n = Math.floor(this.random(total) * total);
    let index = 0;
    while (index < counts.length - 1 && n >= counts[index]) n -= counts[index++];

    const rule = group.rules[index];
    if (this.findMatches(rule) === 0) return false;
    for (let p = 0; p < rule.patterns.length; p++) {
      const matches = (this.bounds[p + 1] - this.bounds[p]) / MATCH;
      this.chosen[p] += (n % matches) * MATCH;
      n = Math.floor(n / matches);
    }
    this.obey(rule);
    return this.applyChosen(rule, group);
  }

  /** A rule's commands count once it matches, even if it changes nothing. The first message wins. */
  private obey({ commands, source }: PackedRule): void {
    const { cancel, restart, again } = COMMAND_BITS;
    // A cancel or restart drops what was asked before it, and shuts out all later rules but a cancel.
    if (this.commands & cancel || (this.commands & restart && !(commands & cancel))) return;
    if (commands & (cancel | restart)) {
      this.commands = 0;
      this.message = null;
    }
    if (commands & ~this.commands & again) this.againLine = source.line;
    this.commands |= commands;
    this.message ??= source.message;
  }

  private chosenStillFit(rule: PackedRule): boolean {
    const { patterns } = rule;
    const stride = strideOf(rule, this.board);
    for (let p = 0; p < patterns.length; p++) {
      const { runs } = patterns[p];
      for (let r = 0; r < runs.length; r++)
        if (!fits(this.board, runs[r], this.matcher.matches[this.chosen[p] + r], stride)) return false;
    }
    return true;
  }

  private applyChosen(rule: PackedRule, group: PackedGroup): boolean {
    const { patterns } = rule;
    const stride = strideOf(rule, this.board);
    let changed = false;
    for (let p = 0; p < patterns.length; p++) {
      const { runs } = patterns[p];
      for (let r = 0; r < runs.length; r++) {
        const first = this.matcher.matches[this.chosen[p] + r];
        const didChange =
          runs[r].specials.length === 0
            ? this.applyMasks(runs[r], first, stride)
            : this.applySpecials(runs[r], first, stride, rule.source.rigid ? group.rigidNumber : 0);
        changed ||= didChange;
      }
    }
    return changed;
  }

  private applyMasks({ changes }: PackedRun, first: number, stride: number): boolean {
    let changed = false;
    for (let i = 0; i < changes.length; i += 4)
      if (this.rewrite(first + changes[i] * stride, changes[i + 1], changes[i + 2], changes[i + 3]))
        changed = true;
    return changed;
  }

  private rewrite(cell: number, word: number, clear: number, set: number): boolean {
    const { board } = this;
    const old = board.cells[cell * board.cellWords + word];
    const flips = old ^ ((old & ~clear) | set);
    if (flips !== 0) board.flip(cell, word, flips);
    return flips !== 0;
  }

  /** Chance may put back just what the masks took away, so the cells are compared before and after. */
  private applySpecials(run: PackedRun, first: number, stride: number, rigidNumber: number): boolean {
    const { before } = this;
    const { cells, cellWords } = this.board;
    for (let place = 0, i = 0; place < run.length; place++)
      for (let word = 0; word < cellWords; word++)
        before[i++] = cells[(first + place * stride) * cellWords + word];

    this.applyMasks(run, first, stride);
    let changed = false;
    for (const { place, change } of run.specials) {
      const cell = first + place * stride;
      this.applyChance(cell, change);
      if (rigidNumber > 0 && this.rigidity.mark(cell, change.stopLayers, rigidNumber)) changed = true;
    }
    for (let place = 0, i = 0; place < run.length; place++)
      for (let word = 0; word < cellWords; word++)
        changed ||= before[i++] !== cells[(first + place * stride) * cellWords + word];
    return changed;
  }

  private applyChance(cell: number, { randomObjects, randomLayers, add, addMovements }: CellChange): void {
    const { board } = this;
    const { program, features } = this.packed;
    if (randomObjects.length > 0) {
      const ways = randomObjects.length;
      const object =
        randomObjects[program.usesChance ? Math.floor(this.random(ways) * ways) : drawAt(0, cell) % ways];
      const { layer } = program.objects[object];
      const mask = features.layerMasks[layer];
      for (let i = 0; i < mask.length; i += 2) this.rewrite(cell, mask[i], mask[i + 1], 0);
      const firstWay = features.firstMovement + layer * LAYER_BITS;
      this.rewrite(cell, firstWay >> 5, ALL_WAYS << firstWay, 0);
      board.add(cell, object);
      for (const other of add) board.add(cell, other);
      for (const movement of addMovements) board.add(cell, features.ofMovement(movement));
    }
    for (const layer of randomLayers)
      board.add(cell, features.ofMovement({ layer, way: WAYS[Math.floor(this.random(4) * 4)] }));
  }
}
