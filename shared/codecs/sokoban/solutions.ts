const HEADING =
  /^(?:best )?(?:solution|snapshot|saved? ?game)(?:\/\w+)*\s*(?:$|[:=(\d]|.*[:\d)]$|[lurd]+$|.*:)/i;
const MOVES = /^(?=.*[lurd])[lurd\d()[\]* ]+$/i;
const LONGEST_HEADING = 200;
const LONGER_THAN_A_WORD = 8;

/** With no heading, moves must not look like a title such as "Dull", "LULL" or "3D". */
function isMovesAlone(text: string): boolean {
  if (text.includes(' ')) return false;
  const hasLaterPush = /^[lurd].*[lurd]/i.test(text) && /.[LURD]/.test(text);
  return text.length >= LONGER_THAN_A_WORD || (hasLaterPush && /[lurd]|^[^U]+$/.test(text));
}

/** The text after a board without its solutions, which would pass for titles. A blank line is ''. */
export function withoutSolutions(lines: readonly string[], bare: (line: string) => string): string[] {
  let last: 'heading' | 'moves' | undefined;
  return lines.filter((line) => {
    const text = bare(line);
    if (text === '') {
      if (last === 'moves') last = undefined;
      return true;
    }
    if (HEADING.test(text.slice(0, LONGEST_HEADING)))
      last = /[:=\s][lurd]+$/i.test(text) ? 'moves' : 'heading';
    else last = MOVES.test(text) && (last || isMovesAlone(text)) ? 'moves' : undefined;
    return last === undefined;
  });
}
