import type { Finding } from '../../core/finding';
import type { GridProblem } from '../../core/gridProblems';
import type { Problem } from '../../base/validation';

const PROBLEMS_LISTED = 4;

/** `about` is the kind of grid problem, or the field, that raises the code. */
const FORM_ERRORS = [
  {
    about: 'shape',
    code: 'bad-shape',
    title: 'The grid is not a rectangle',
    why: 'There is no board to play on until the rows line up.',
    fix: 'Paint any cell: the editor then fills the short rows with empty cells, as it shows them.',
  },
  {
    about: 'size',
    code: 'bad-size',
    title: 'The board is the wrong size',
    why: 'A smaller board has hardly any groups, and a larger one does not fit the screen.',
    fix: 'Add or remove rows and columns.',
  },
  {
    about: 'letter',
    code: 'bad-letter',
    title: 'An unknown letter',
    why: 'The game cannot tell what belongs on that cell.',
    fix: 'Paint over the cell, or erase it.',
  },
  {
    about: 'moves',
    code: 'bad-moves',
    title: 'No usable move budget',
    why: 'The budget decides when the game is lost.',
    fix: 'Set the moves to a number that is allowed.',
  },
  {
    about: 'spawnColors',
    code: 'bad-colors',
    title: 'No usable colour pool',
    why: 'Every tile takes its colour from the pool.',
    fix: 'Click a colour under “Colours that fall”, which writes the list afresh.',
  },
  {
    about: 'rules',
    code: 'bad-rules',
    title: 'A rule cannot be used',
    why: 'The level would not play as its file says.',
    fix: 'Open Rules and set it again, or go back to the usual rules.',
  },
];

/** The `bad-` findings: one for each code, however many problems raise it. */
export function formFindings(inGrid: readonly GridProblem[], inFields: readonly Problem[]): Finding[] {
  const problems = [
    ...inGrid.map(({ kind, field, message, cells = [] }) => ({ about: kind, path: [field], message, cells })),
    ...inFields.map(({ path, message }) => ({ about: path[0], path, message, cells: [] })),
  ];
  return FORM_ERRORS.flatMap(({ about, ...wording }): Finding[] => {
    const own = problems.filter((problem) => problem.about === about);
    if (own.length === 0) return [];
    const messages = own.slice(0, PROBLEMS_LISTED).map(({ message }) => message);
    if (own.length > PROBLEMS_LISTED) messages.push(`And ${own.length - PROBLEMS_LISTED} more.`);
    const place = { cells: own.flatMap(({ cells }) => cells), fields: own.map(({ path }) => path) };
    return [{ ...wording, severity: 'error', message: messages.join(' '), place }];
  });
}
