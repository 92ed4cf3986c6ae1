// Turns a reading of a rule into what each of its cells tests and changes.
import { WAYS, type CellChange, type CellTest, type Movement, type Pattern, type RuleCell } from '../program';
import { quote } from './findings';
import type { Vocabulary } from './layers';
import type { Reading } from './readings';
import { ELLIPSIS, type Term } from './ruleSyntax';

/** A cell's terms by what they ask for. */
class SortedCell {
  /** The objects and properties that are to be there. */
  readonly held: Term[];

  constructor(
    private readonly terms: readonly Term[],
    private readonly vocabulary: Vocabulary,
  ) {
    this.held = terms.filter(({ modifier }) => modifier !== 'no' && modifier !== 'random');
  }

  after(word: 'no' | 'random'): number[] {
    return this.terms.flatMap(({ modifier, meaning }) => (modifier === word ? meaning.objects : []));
  }

  objects(): number[] {
    return this.held.flatMap(({ meaning }) => (meaning.kind === 'object' ? meaning.objects : []));
  }

  layers(wanted: (term: Term) => boolean = () => true): number[] {
    return this.held.filter(wanted).map((term) => this.layerOf(term));
  }

  /** Whether anything here, even after `no`, lies on the layer. */
  speaksOf(layer: number): boolean {
    const { objects } = this.vocabulary;
    return this.terms.some(({ meaning }) =>
      meaning.objects.some((object) => objects[object].layer === layer),
    );
  }

  movements(): Movement[] {
    return this.held.flatMap((term) => {
      const way = WAYS.find((known) => known === term.modifier);
      return way ? { layer: this.layerOf(term), way } : [];
    });
  }

  /** Two names that would have to share a layer. */
  clash(): string | null {
    const layers = this.layers();
    const second = layers.findIndex((layer, i) => layers.indexOf(layer) < i);
    if (second < 0) return null;
    const [a, b] = [layers.indexOf(layers[second]), second].map((i) => quote(this.held[i].meaning.typed));
    return `${a} and ${b} are on one collision layer`;
  }

  private layerOf({ meaning }: Term): number {
    return this.vocabulary.objects[meaning.objects[0]].layer;
  }
}

const isObject = ({ meaning }: Term): boolean => meaning.kind === 'object';

function testOf(cell: SortedCell): CellTest {
  return {
    all: cell.objects(),
    none: cell.after('no'),
    anyOf: cell.held.filter((term) => !isObject(term)).map(({ meaning }) => meaning.objects),
    movements: cell.movements(),
    stillLayers: cell.layers(({ modifier }) => modifier === 'stationary'),
  };
}

/**
 * Only what the left side names is taken away. An object that replaces another keeps its movement, and one
 * that is made on a layer of which the left side says nothing stands still.
 */
function changeOf(before: SortedCell, after: SortedCell): CellChange {
  const kept = after.layers();
  const vacated = before.layers().filter((layer) => !kept.includes(layer));
  const made = kept.filter((layer) => !before.speaksOf(layer));
  return {
    remove: after.after('no'),
    emptyLayers: [...vacated, ...after.layers(isObject)],
    add: after.objects(),
    removeMovements: before.movements(),
    stopLayers: [...vacated, ...made, ...after.layers(({ modifier }) => modifier !== '')],
    addMovements: after.movements(),
    randomObjects: [...new Set(after.after('random'))].sort((a, b) => a - b),
    randomLayers: after.layers(({ modifier }) => modifier === 'randomdir'),
  };
}

export interface Patterns {
  readonly patterns: readonly Pattern[];
  /** Why the reading can never match. */
  readonly impossible: string | null;
  /** Why what it makes cannot be. */
  readonly crowded: string | null;
}

export function patternsOf({ left, right }: Reading, vocabulary: Vocabulary): Patterns {
  let impossible: string | null = null;
  let crowded: string | null = null;
  const patterns = left.map((cells, i) => {
    const runs: RuleCell[][] = [[]];
    for (const [k, terms] of cells.entries()) {
      const replacement = right.at(i)?.[k];
      if (terms === ELLIPSIS || replacement === ELLIPSIS) {
        if (runs.at(-1)!.length > 0) runs.push([]);
        continue;
      }
      const before = new SortedCell(terms, vocabulary);
      const after = replacement && new SortedCell(replacement, vocabulary);
      const test = testOf(before);
      const denied = test.all.find((object) => test.none.includes(object));
      impossible ??= before.clash();
      if (denied !== undefined)
        impossible ??= `${quote(vocabulary.objects[denied].typed)} must be both there and not`;
      if (before.held.some(({ modifier }) => modifier === 'randomdir'))
        impossible ??= 'RANDOMDIR is before the arrow';
      crowded ??= after?.clash() ?? null;
      runs.at(-1)!.push({ test, change: after ? changeOf(before, after) : null });
    }
    return runs;
  });
  return { patterns, impossible, crowded };
}
