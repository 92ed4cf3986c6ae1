import { formatCount } from '../../base/text';
import { LIMITS } from '../limits';
import type { Compiled, Finding, Program, RuleGroup } from '../program';
import { Findings, quote, Refused } from './findings';
import { readLayers, type Vocabulary } from './layers';
import { readNames } from './legend';
import { fillingsOf, glyphsOf, readLevels } from './levels';
import { readObjects } from './objects';
import { readPrelude } from './prelude';
import { readRuleGroups } from './ruleGroups';
import { readSections } from './sections';
import { checkSounds } from './sounds';
import { objectSetOf, readWinConditions } from './winConditions';

function backgroundOf(
  { names, objects, layers }: Vocabulary,
  line: number,
  findings: Findings,
): Program['background'] {
  const meaning = names.get('background');
  if (!meaning)
    findings.mistake(line, 'Nothing is called Background. Name an object so, or define it in the legend.');
  const [object, ...others] = meaning?.objects ?? [0];
  const { layer } = objects[object];
  if (meaning && others.some((other) => objects[other].layer !== layer))
    findings.warn(meaning.line, 'All the objects of the Background should be on one collision layer.');
  const stranger = meaning && layers[layer].find((other) => !meaning.objects.includes(other));
  if (stranger !== undefined)
    findings.warn(
      objects[stranger].line,
      `${quote(objects[stranger].typed)} should not share the Background's collision layer.`,
    );
  return { layer, object };
}

function usesChance({ random, rules }: RuleGroup): boolean {
  return (
    random ||
    rules.some(({ patterns }) =>
      patterns
        .flat(2)
        .some(({ change }) => change && change.randomObjects.length + change.randomLayers.length > 0),
    )
  );
}

function readProgram(text: string, findings: Findings): Program {
  if (text.length > LIMITS.characters)
    findings.refuse(1, `A game can be ${formatCount(LIMITS.characters)} characters long at most.`);
  const sections = readSections(text, findings);
  const prelude = readPrelude(sections.prelude, findings);
  const declared = readObjects(sections.objects, prelude.palette, findings);
  if (declared.length === 0) findings.refuse(sections.objects.line, 'The game has no objects.');

  const vocabulary = readLayers(sections, readNames(declared, sections, findings), findings);
  const { objects, layers, names } = vocabulary;
  const background = backgroundOf(vocabulary, sections.objects.line, findings);
  const player = names.get('player');
  if (!player)
    findings.mistake(
      sections.objects.line,
      'Nothing is called Player. Name an object so, or define it in the legend.',
    );
  checkSounds(sections.sounds, names, findings);
  const { groups, lateGroups } = readRuleGroups(sections.rules, vocabulary, findings);

  return {
    prelude,
    objects,
    layers,
    glyphs: glyphsOf(vocabulary),
    names: [...names.keys()],
    synonyms: fillingsOf(vocabulary).map(([name, meaning]) => ({ name, objects: meaning.objects })),
    legendEnd: sections.legend.end,
    background,
    player: player ? objectSetOf(player) : { objects: [], together: false },
    groups,
    lateGroups,
    winConditions: readWinConditions(sections.winconditions, names, findings),
    levels: readLevels(sections.levels, vocabulary, background, findings),
    usesChance: groups.some(usesChance) || lateGroups.some(usesChance),
  };
}

const byLine = (a: Finding, b: Finding): number => a.line - b.line;

export function compile(text: string): Compiled {
  const findings = new Findings();
  let program: Program | null = null;
  try {
    program = readProgram(text, findings);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
  }
  const extensions = findings.mistakes.filter(({ fork }) => fork).sort(byLine);
  const others = findings.mistakes.filter(({ fork }) => !fork).sort(byLine);
  // Beside a fork's words, other mistakes are most likely that fork's language too: the words come first.
  const foreign = extensions.length > 0 && others.length > 0;
  return {
    program: findings.fatal || foreign ? null : program,
    mistakes: [...extensions, ...others],
    warnings: findings.warnings.sort(byLine),
  };
}
