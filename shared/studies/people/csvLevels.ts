import { fold, listWords } from '../../base/text';
import type { TestLevel } from '../results';
import { Ambiguous, type Choices } from './choices';
import type { Cells } from './csvCells';
import { labelOf, levelsCalled, type KnownLevel } from './knownLevels';
import { levelKey } from './tester';

export interface LevelContext {
  readonly known: readonly KnownLevel[];
  /** What each label meant in the run's earlier CSVs, oldest first. */
  readonly earlier: ReadonlyMap<string, readonly KnownLevel[]>;
  readonly choices: Choices;
}

/** A level, and what a file called it. */
export interface Named {
  /** From `labelOf`. */
  readonly label: string;
  readonly level: TestLevel;
  /** The other level that the label meant in an earlier import, if nobody has said which it means in this one. */
  readonly before?: KnownLevel;
}

/** Gives the level of a row. Rows that name it alike share one answer. */
export function levelFinder(cells: Cells, context: LevelContext): (row: number) => Named {
  const seen = new Map<string, Named>();
  const more = ['game', 'fingerprint'].filter((name) => cells.has(name));
  return (row) => {
    let key = cells.text(row, 'level');
    for (const name of more) key += `\0${cells.text(row, name)}`;
    let named = seen.get(key);
    if (!named) seen.set(key, (named = namedIn(cells, row, context)));
    return named;
  };
}

function namedIn(cells: Cells, row: number, { known, earlier, choices }: LevelContext): Named {
  const typed = cells.text(row, 'level') || cells.refuse(row, 'level', 'a level’s file, name or number');
  const [label, own, fingerprint] = [
    labelOf(typed),
    fold(cells.value(row, 'game')),
    cells.value(row, 'fingerprint'),
  ];
  const campaignGame = known.find(({ campaign }) => campaign !== null && campaign === choices.campaign)?.game;
  const game = own || campaignGame || choices.game;
  const isNumber = /^\d+$/.test(label);
  const ofGame = known.filter((level) => level.game === game);
  // Every game has a level 2, even if only one has it in this workspace. A name may settle the game by itself.
  const anywhere = own || (isNumber && game) ? levelsCalled(typed, ofGame) : levelsCalled(typed, known);
  const inGame = anywhere.length > 1 && game ? levelsCalled(typed, ofGame) : anywhere;
  const inCampaign = inGame.filter(({ campaign }) => campaign === choices.campaign);
  const matches = inCampaign.length > 0 ? inCampaign : inGame.length > 0 ? inGame : anywhere;
  if (matches.length > 1) throw whichOf(cells, row, matches);
  if (isNumber && !game && matches.length === 1 && labelOf(matches[0].file) !== label) {
    const numbered = known.filter(({ place }) => place === 1);
    if (new Set(numbered.map((level) => level.game)).size > 1) throw whichOf(cells, row, numbered);
  }

  const now = matches.at(0);
  const wanted = now?.game ?? (own || (isNumber ? game : undefined));
  const meant = earlier
    .get(label)
    ?.findLast(
      (level) =>
        (!wanted || level.game === wanted) && (!now || !choices.campaign || level.campaign === now.campaign),
    );
  const before = meant && (known.find((level) => levelKey(level) === levelKey(meant)) ?? meant);
  const current = (choices.levels === 'before' ? (before ?? now) : (now ?? before)) ?? {
    ...{ game: game ?? '', gameVersion: 0, file: typed, name: typed, fingerprint },
    ...{ campaign: null, chapter: null, place: null, endsChapter: false, document: {}, knobs: {} },
  };
  const isCurrent =
    fingerprint === '' ||
    fingerprint === current.fingerprint ||
    current.formerFingerprints?.includes(fingerprint);
  const hasMoved =
    before && before.gameVersion !== 0 && !choices.levels && levelKey(before) !== levelKey(current);
  return {
    label,
    level: { ...current, level: current.place ?? 1, ...(!isCurrent && { fingerprint, document: {} }) },
    before: hasMoved ? before : undefined,
  };
}

function whichOf(cells: Cells, row: number, matches: readonly KnownLevel[]): Error {
  for (const choice of ['game', 'campaign'] as const) {
    const values = [...new Set(matches.flatMap((level) => level[choice] ?? []))];
    if (values.length > 1)
      return new Ambiguous(
        `${cells.describe(row, 'level')}, which could be a level of ${listWords(values, 'or')}.`,
        {
          choice,
          answers: values.map((value) => ({ value, label: value })),
        },
      );
  }
  const files = matches.slice(0, 3).map((level) => level.file);
  return cells.refuse(
    row,
    'level',
    `one level, but could be ${listWords(files, 'or')}. Give the level’s file`,
  );
}
