// Puts objects on their collision layers, which gives them their numbers.
import { formatCount } from '../../base/text';
import { LIMITS } from '../limits';
import type { GameObject } from '../program';
import { quote, type Findings } from './findings';
import { PATTERN } from './forks';
import { namesSpokenOf, unknownName, type Meaning, type Names } from './legend';
import type { DeclaredObject } from './objects';
import type { Sections } from './sections';

/** All that rules, win conditions and maps can speak of. */
export interface Vocabulary {
  readonly objects: readonly GameObject[];
  readonly layers: readonly (readonly number[])[];
  readonly names: Names;
}

export function readLayers(sections: Sections, names: Names<DeclaredObject>, findings: Findings): Vocabulary {
  const section = sections.collisionlayers;
  const layerOf = new Map<DeclaredObject, number>();
  const lines = section.lines.filter(({ text }) => text);
  if (lines.length === 0)
    findings.refuse(section.line, 'There are no collision layers. Every object needs one.');
  if (lines.length > LIMITS.layers)
    findings.refuse(section.line, `A game can have ${formatCount(LIMITS.layers)} collision layers at most.`);

  let namedLeft: number = LIMITS.legendObjects;
  for (const [layer, { number: line, text }] of lines.entries()) {
    for (const word of new Set(text.split(/[\s,]+/).filter(Boolean))) {
      const meaning = names.get(word.toLowerCase());
      if (!meaning && word.startsWith('--')) findings.extension(line, 'A divider between layers', PATTERN);
      else if (!meaning) unknownName(word, line, findings);
      else if (meaning.kind === 'aggregate')
        findings.mistake(line, `${quote(word)} is made with AND, so its objects need different layers.`);
      else {
        namedLeft -= meaning.objects.length;
        if (namedLeft < 0)
          findings.refuse(
            line,
            `The collision layers stand for over ${formatCount(LIMITS.legendObjects)} objects in all.`,
          );
        for (const object of meaning.objects) {
          if ((layerOf.get(object) ?? layer) !== layer) {
            findings.warn(line, `${quote(object.typed)} is on more than one layer. The last one counts.`);
            layerOf.delete(object);
          }
          layerOf.set(object, layer);
        }
      }
    }
  }

  let spoken: Set<string> | undefined;
  const isUsed = (name: string): boolean =>
    [...name].length === 1 || (spoken ??= namesSpokenOf(sections)).has(name);
  for (const { kind, objects } of names.values()) {
    if (kind !== 'object' || layerOf.has(objects[0])) continue;
    const { typed, aliases, line } = objects[0];
    const cause = `${quote(typed)} is not on any collision layer`;
    if (layerOf.size > 0 && ![typed, ...aliases].some((name) => isUsed(name.toLowerCase()))) {
      findings.warn(line, `${cause}, and nothing uses it, so it is left out.`);
      continue;
    }
    findings.mistake(line, `${cause}.`);
    layerOf.set(objects[0], lines.length);
  }

  const numbers = new Map([...layerOf.keys()].map((object, i) => [object, i]));
  const layers = Array.from({ length: Math.max(0, ...layerOf.values()) + 1 }, (): number[] => []);
  const objects = [...layerOf].map(([{ typed, line, colours, sprite }, layer], i): GameObject => {
    layers[layer].push(i);
    return { name: typed.toLowerCase(), typed, line, layer, colours, sprite };
  });
  const placed = [...names].filter(([, meaning]) => numbers.has(meaning.objects[0]));
  const numbered = placed.map(([name, meaning]): [string, Meaning] => [
    name,
    { ...meaning, objects: meaning.objects.map((object) => numbers.get(object)!) },
  ]);
  for (const [, { kind, typed, line, objects: parts }] of numbered)
    if (kind === 'aggregate' && new Set(parts.map((part) => objects[part].layer)).size < parts.length)
      findings.warn(
        line,
        `${quote(typed)} puts two objects of one collision layer in the same cell. A map gets the first.`,
      );
  return { objects, layers, names: new Map(numbered) };
}
