import { groupBy, minBy } from 'es-toolkit';
import { canonicalJson, type JsonObject } from '../../base/json';
import { clamp, sumBy } from '../../base/numbers';
import { plural } from '../../base/text';
import type { Game } from '../../core/game';
import type { Params } from '../../core/sim';
import { rankCorrelation } from '../../stats/rank';
import { MOST_PATIENCE, USUAL_TRAITS, type Traits } from '../../userGames/puzzler/traits';
import { describeSample, isEnough, isPoor, points, tooFewFor, type Sample } from './fit';
import type { Form } from './study';
import { hasDesign } from './tester';

const SKILLS = [0.6, 0.7, 0.75, 0.8, 0.83, 0.85, 0.87, 0.89, 0.91, 0.93, 0.95, 0.97, 0.99];
const PATIENCES = [
  2,
  3,
  5,
  7,
  10,
  15,
  20,
  25,
  30,
  40,
  50,
  60,
  70,
  85,
  100,
  120,
  140,
  170,
  200,
  250,
  300,
  400,
  500,
  700,
  MOST_PATIENCE,
];
const GRID = SKILLS.flatMap((skill) => PATIENCES.map((patience) => ({ skill, patience })));
/** No outcome is taken as less likely than this, so that one odd level does not decide the fit. */
const LEAST_CHANCE = 0.02;
/** More skill and more patience raise a win rate in much the same way. Of fits that are as good, the more usual wins. */
const USUAL_SPREAD = { skill: 0.1, logPatience: 1.5 };

/** Puts the `WIN_RATES` query to the game's rules. */
type AskRates = (
  level: Readonly<{ document: JsonObject; knobs: Params }>,
  tried: readonly Traits[],
) => Promise<unknown>;

export interface FittedLevel {
  readonly file: string;
  readonly name: string;
  readonly tries: number;
  /** First-try win rates: of the people, under the traits in use, and under traits fitted without this level. */
  readonly people: number;
  readonly present: number;
  readonly leftOut: number;
}

export interface PuzzlerFit extends Traits {
  /** Mean errors in a level's rate. `luck` is what so few people would cause even if the bot were right. */
  readonly error: Readonly<Record<'leftOut' | 'present' | 'luck', number>>;
  /** Of `leftOut` with `people`. Null if either is the same on every level. */
  readonly rank: number | null;
  readonly levels: readonly FittedLevel[];
}

/** `fit` is null when there is too little to go on. `unplayed` are the files of levels with no known win. */
export type PuzzlerFitted = Readonly<{ sample: Sample; unplayed: readonly string[]; fit: PuzzlerFit | null }>;

/** First tries at one design under one set of knobs. */
interface Group {
  readonly form: Form;
  readonly tries: Form['firstTries'];
  readonly rates: readonly number[];
}

/** Finds the skill and patience under which people's first tries, at the designs that they played, are likeliest. */
export async function fitPuzzler(
  game: Game,
  forms: readonly Form[],
  present: Traits,
  ask: AskRates,
  onProgress?: (share: number) => void,
): Promise<PuzzlerFitted> {
  const own = forms.filter(
    ({ level, isSteered }) =>
      level.game === game.id &&
      hasDesign(level) &&
      !isSteered &&
      game.parse(level.document).level !== undefined,
  );
  const groups: Group[] = [];
  const unplayed = new Set<string>();
  for (const [done, form] of own.entries()) {
    for (const tries of Object.values(groupBy(form.firstTries, ({ knobs }) => canonicalJson(knobs)))) {
      const rates = (await ask({ document: form.level.document, knobs: tries[0].knobs }, [
        ...GRID,
        present,
      ])) as number[] | null;
      if (rates) groups.push({ form, tries, rates });
      else unplayed.add(form.level.file);
    }
    onProgress?.((done + 1) / own.length);
  }
  // The versions of one level are left out together, as one would give away the other.
  const levels = Object.values(groupBy(groups, ({ form }) => form.level.file));
  const players = groups.flatMap(({ tries }) => tries.map(({ player }) => player));
  const sample = { players: new Set(players).size, levels: levels.length, tries: players.length };
  return { sample, unplayed: [...unplayed], fit: isEnough(sample) ? fitTo(levels) : null };
}

function fitTo(byLevel: readonly (readonly Group[])[]): PuzzlerFit {
  const costs = byLevel.map((groups) => GRID.map((_, i) => sumBy(groups, (group) => surprise(group, i))));
  const totals = GRID.map((traits, i) => oddness(traits) + sumBy(costs, (cost) => cost[i]));
  const likeliest = (without?: readonly number[]): number =>
    minBy([...GRID.keys()], (i) => totals[i] - (without?.[i] ?? 0))!;
  const levels = byLevel.map((groups, level): FittedLevel => {
    const { file, name } = groups[0].form.level;
    const tries = sumBy(groups, (group) => group.tries.length);
    const rateAt = (i: number): number =>
      sumBy(groups, (group) => group.tries.length * group.rates[i]) / tries;
    const people = sumBy(groups, winsOf) / tries;
    return {
      file,
      name,
      tries,
      people,
      present: rateAt(GRID.length),
      leftOut: rateAt(likeliest(costs[level])),
    };
  });
  const mean = (of: (level: FittedLevel) => number): number =>
    sumBy(levels, (level) => level.tries * of(level)) / sumBy(levels, ({ tries }) => tries);
  return {
    ...GRID[likeliest()],
    error: {
      leftOut: mean(({ people, leftOut }) => Math.abs(people - leftOut)),
      present: mean(({ people, present }) => Math.abs(people - present)),
      luck: mean(({ leftOut, tries }) =>
        Math.sqrt(((2 / Math.PI) * leftOut * Math.max(0, 1 - leftOut)) / tries),
      ),
    },
    rank: rankCorrelation(
      levels.map(({ people }) => people),
      levels.map(({ leftOut }) => leftOut),
    ),
    levels,
  };
}

function winsOf({ tries }: Group): number {
  return tries.filter(({ won }) => won).length;
}

/** Minus the log of the likelihood. */
function surprise(group: Group, traits: number): number {
  const chance = clamp(group.rates[traits], LEAST_CHANCE, 1 - LEAST_CHANCE);
  const wins = winsOf(group);
  return -wins * Math.log(chance) - (group.tries.length - wins) * Math.log(1 - chance);
}

function oddness({ skill, patience }: Traits): number {
  const bySkill = (skill - USUAL_TRAITS.skill) / USUAL_SPREAD.skill;
  const byPatience = Math.log(patience / USUAL_TRAITS.patience) / USUAL_SPREAD.logPatience;
  return (bySkill ** 2 + byPatience ** 2) / 2;
}

export function describeTraits({ skill, patience }: Traits): string {
  return `skill ${skill} and patience ${patience}`;
}

/** The answer in a few sentences, for the window and the command line. */
export function describeFit({ sample, unplayed, fit }: PuzzlerFitted, present: Traits): string[] {
  const omitted =
    unplayed.length === 0
      ? []
      : [
          `${plural(unplayed.length, 'level')} with no known win ${unplayed.length === 1 ? 'was' : 'were'} not used.`,
        ];
  if (!fit) return [tooFewFor('the puzzler', sample), ...omitted];
  const { leftOut, present: now, luck } = fit.error;
  return [
    `The best fit to ${describeSample(sample)} is ${describeTraits(fit)}.`,
    `On levels left out of the fit, it misses the first-try rate by ${points(leftOut)} on average${fit.rank === null ? '' : `, with a rank correlation of ${fit.rank.toFixed(2)}`}.`,
    `The ${describeTraits(present)} in use miss by ${points(now)}, and luck alone would explain about ${points(luck)}.`,
    ...(isPoor(fit.error)
      ? ['No skill and patience come near these results, so take the puzzler’s figures as rough.']
      : []),
    ...omitted,
  ];
}
