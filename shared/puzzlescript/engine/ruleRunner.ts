// Applies rules to a board: each rule at all its matches, each group and loop until it settles.
import { LIMITS } from '../limits';
import { WAYS, type CellChange, type Finding } from '../program';
import type { Board } from './board';
import { bitsOf } from './features';
import { fits, MATCH, Matcher, strideOf, TooManyMatches } from './matcher';
import {
  COMMAND_BITS,
  type PackedGroup,
  type PackedProgram,
  type PackedRule,
  type PackedRun,
} from './packing';
import { Rigidity } from './rigidity';

/** Uniform in [0, 1). */
export type Random = () => number;

export class RuleRunner {
  readonly rigidity = new Rigidity();
  random: Random = () => 0;
  /** What the rules that matched have asked for, as COMMAND_BITS. */
  commands = 0;
  message: string | null = null;
  againLine = 0;
  /** The first group or loop that had to be stopped. */
  unsettled: Finding | null = null;
  matchesLeft = 0;

  private readonly matcher: Matcher;
  /** Where each pattern's matches begin in the matcher's list, then where the last one's end. */
  private readonly bounds: number[] = [0];
  /** The match in hand for each pattern. */
  private readonly chosen: number[] = [];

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
  }

  private settle(group: PackedGroup): boolean {
    const { rules, gates } = group;
    const { present } = this.board;
    // A round can end at the rule that last changed something: those after it have seen the board as it is.
    let lastChange = -1;
    for (let round = 0; round < LIMITS.groupRounds; round++) {
      let end = round === 0 ? rules.length : lastChange + 1;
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
    if (rule.source.patterns[0][0][0].change === null) return false;
    this.matchesLeft -= count;
    this.board.work += 6 * count;
    if (this.matchesLeft < 0) throw new TooManyMatches(rule.source.line);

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
    let n = Math.floor(this.random() * total);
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
    const { cells, cellWords } = this.board;
    const before: number[] = [];
    const wordAt = (i: number): number =>
      cells[(first + Math.floor(i / cellWords) * stride) * cellWords + (i % cellWords)];
    for (let i = 0; i < run.length * cellWords; i++) before.push(wordAt(i));

    this.applyMasks(run, first, stride);
    let marked = false;
    for (const { place, change } of run.specials) {
      const cell = first + place * stride;
      this.applyChance(cell, change);
      if (rigidNumber > 0 && this.rigidity.mark(cell, change.stopLayers, rigidNumber)) marked = true;
    }
    return marked || before.some((word, i) => word !== wordAt(i));
  }

  private applyChance(cell: number, { randomObjects, randomLayers, add, addMovements }: CellChange): void {
    const { program, features } = this.packed;
    if (randomObjects.length > 0) {
      const object = randomObjects[Math.floor(this.random() * randomObjects.length)];
      const { layer } = program.objects[object];
      for (const [word, bits] of bitsOf([...program.layers[layer], ...features.ofAnyMovement(layer)]))
        this.rewrite(cell, word, bits, 0);
      for (const feature of [object, ...add, ...addMovements.map((one) => features.ofMovement(one))])
        this.board.add(cell, feature);
    }
    for (const layer of randomLayers)
      this.board.add(cell, features.ofMovement({ layer, way: WAYS[Math.floor(this.random() * 4)] }));
  }
}
