// A program's rules as arrays of masks, which the engine reads without allocating.
import { COMMANDS, type CellChange, type Command, type ObjectSet, type Pattern } from '../program';
import type { Program, Rule, RuleCell, RuleGroup, WinCondition } from '../program';
import { bitsOf, Features, maskOf, type Mask } from './features';

export const COMMAND_BITS = Object.fromEntries(COMMANDS.map((command, i) => [command, 1 << i])) as Record<
  Command,
  number
>;

/** Cells side by side. A `place` counts them from 0. */
export interface PackedRun {
  readonly length: number;
  /** Fours of place, word, the bits that matter and what they must be. */
  readonly tests: Int32Array;
  /** Cells that need one of several objects. */
  readonly choices: readonly { readonly place: number; readonly mask: Mask }[];
  /** Fours of place, word, bits to clear and bits to set. */
  readonly changes: Int32Array;
  /** The changes that need more than masks: chance, and rigid marks. */
  readonly specials: readonly { readonly place: number; readonly change: CellChange }[];
}

export interface PackedPattern {
  readonly runs: readonly PackedRun[];
  /** Its cells, with every ellipsis empty. */
  readonly length: number;
  /** Each is a cell of the first run with features of which it must have one. The search starts from the rarest. */
  readonly anchors: readonly { readonly place: number; readonly features: Int32Array }[];
}

function requiredBy({ test }: RuleCell, features: Features): number[] {
  return [...test.movements.map((movement) => features.ofMovement(movement)), ...test.all];
}

/** Fours of place, word, the bits of `wide` and `narrow` together, and the bits of `narrow`. */
function fours(place: number, wide: readonly number[], narrow: readonly number[]): number[] {
  const narrowBits = bitsOf(narrow);
  return [...bitsOf([...narrow, ...wide])].flatMap(([word, bits]) => [
    place,
    word,
    bits,
    narrowBits.get(word) ?? 0,
  ]);
}

function isSpecial({ randomObjects, randomLayers, stopLayers }: CellChange, rigid: boolean): boolean {
  return randomObjects.length + randomLayers.length > 0 || (rigid && stopLayers.length > 0);
}

function packRun(
  cells: readonly RuleCell[],
  rigid: boolean,
  { program, features }: PackedProgram,
): PackedRun {
  const anyMovement = (layer: number): number[] => features.ofAnyMovement(layer);
  const tests = cells.flatMap((cell, place) =>
    fours(
      place,
      [...cell.test.none, ...cell.test.stillLayers.flatMap(anyMovement)],
      requiredBy(cell, features),
    ),
  );
  const changes = cells.flatMap(({ change }, place) => {
    if (!change) return [];
    const cleared = [
      ...change.remove,
      ...change.emptyLayers.flatMap((layer) => program.layers[layer]),
      ...change.removeMovements.map((movement) => features.ofMovement(movement)),
      ...change.stopLayers.flatMap(anyMovement),
    ];
    return fours(place, cleared, [
      ...change.add,
      ...change.addMovements.map((one) => features.ofMovement(one)),
    ]);
  });
  return {
    length: cells.length,
    tests: Int32Array.from(tests),
    choices: cells.flatMap(({ test }, place) =>
      test.anyOf.map((objects) => ({ place, mask: maskOf(objects) })),
    ),
    changes: Int32Array.from(changes),
    specials: cells.flatMap(({ change }, place) =>
      change && isSpecial(change, rigid) ? { place, change } : [],
    ),
  };
}

function packPattern(pattern: Pattern, rigid: boolean, packed: PackedProgram): PackedPattern {
  const anchors = pattern[0].flatMap((cell, place) =>
    [...requiredBy(cell, packed.features).map((feature) => [feature]), ...cell.test.anyOf].map(
      (features) => ({
        place,
        features: Int32Array.from(features),
      }),
    ),
  );
  return { runs: pattern.map((run) => packRun(run, rigid, packed)), length: pattern.flat().length, anchors };
}

export class PackedRule {
  readonly vertical: boolean;
  /** Whether its cells run up or left. */
  readonly backward: boolean;
  readonly commands: number;
  readonly onlyCommands: boolean;
  /** What one match costs to apply, in the units of `Board.work`. */
  readonly workOfMatch: number;
  /** The features that the board must have somewhere. Movements come first, being the most often absent. */
  readonly needs: Mask;
  private packedPatterns: readonly PackedPattern[] | null = null;

  constructor(
    readonly source: Rule,
    private readonly packed: PackedProgram,
  ) {
    this.vertical = source.direction === 'up' || source.direction === 'down';
    this.backward = source.direction === 'up' || source.direction === 'left';
    this.commands = source.commands.reduce((bits, command) => bits | COMMAND_BITS[command], 0);
    const cells = source.patterns.flat(2);
    this.onlyCommands = cells[0].change === null;
    const isSlow = cells.some(({ change }) => change && isSpecial(change, source.rigid));
    this.workOfMatch = (2 + 2 * cells.length) * (isSlow ? packed.features.words : 1);
    const required = cells.flatMap((cell) => requiredBy(cell, packed.features));
    this.needs = maskOf(required.sort((a, b) => b - a));
  }

  /** Packed on first use: in a large game, most rules never come near to matching. */
  get patterns(): readonly PackedPattern[] {
    return this.packedPatterns ?? this.pack();
  }

  private pack(): readonly PackedPattern[] {
    const { patterns, rigid } = this.source;
    return (this.packedPatterns = patterns.map((pattern) => packPattern(pattern, rigid, this.packed)));
  }
}

export interface PackedGroup extends Omit<RuleGroup, 'rules'> {
  readonly rules: readonly PackedRule[];
  /** For each rule, the first pair of its `needs`: most rules are passed over by reading this alone. */
  readonly gates: Int32Array;
  /** Groups with a rigid rule are numbered from 1. The others have 0. */
  readonly rigidNumber: number;
}

export interface PackedSet {
  readonly objects: Int32Array;
  readonly together: boolean;
}

export interface PackedCondition {
  readonly quantity: WinCondition['quantity'];
  readonly subject: PackedSet;
  readonly on: PackedSet | null;
}

function packSet({ objects, together }: ObjectSet): PackedSet {
  return { objects: Int32Array.from(objects), together };
}

export class PackedProgram {
  readonly features: Features;
  readonly groups: readonly PackedGroup[];
  readonly lateGroups: readonly PackedGroup[];
  readonly rigidGroups: number;
  readonly player: PackedSet;
  readonly playerMask: Mask;
  readonly conditions: readonly PackedCondition[];
  /** Whether rules can both set a checkpoint and go back to it. */
  readonly usesCheckpoints: boolean;

  constructor(readonly program: Program) {
    this.features = new Features(program);
    let rigidGroups = 0;
    const packGroup = ({ line, random, loop, rules: sources }: RuleGroup): PackedGroup => {
      const rules = sources.map((rule) => new PackedRule(rule, this));
      const gates = Int32Array.from(rules.flatMap(({ needs }) => [needs.at(0) ?? 0, needs.at(1) ?? 0]));
      return {
        line,
        random,
        loop,
        rules,
        gates,
        rigidNumber: sources.some(({ rigid }) => rigid) ? ++rigidGroups : 0,
      };
    };
    this.groups = program.groups.map(packGroup);
    this.lateGroups = program.lateGroups.map(packGroup);
    this.rigidGroups = rigidGroups;
    this.player = packSet(program.player);
    this.playerMask = maskOf(program.player.objects);
    this.conditions = program.winConditions.map(({ quantity, subject, on }) => ({
      quantity,
      subject: packSet(subject),
      on: on && packSet(on),
    }));
    const rules = [...program.groups, ...program.lateGroups].flatMap((group) => group.rules);
    const given = new Set(rules.flatMap(({ commands }) => commands));
    this.usesCheckpoints = given.has('checkpoint') && given.has('restart');
  }
}

const packedPrograms = new WeakMap<Program, PackedProgram>();

export function packedOf(program: Program): PackedProgram {
  if (!packedPrograms.has(program)) packedPrograms.set(program, new PackedProgram(program));
  return packedPrograms.get(program)!;
}
