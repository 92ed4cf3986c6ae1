/** By table, or by table and column. Columns that explain themselves, and a game's own, have none. */
const MEANINGS = new Map(
  Object.entries({
    players: 'One row for each player. Join it to attempts with USING (player_id).',
    'players.source': 'bot, human, or simulated for imported results that a program made.',
    'players.ab_group': "The player's arm. Empty outside an experiment.",
    'players.finished': '1 if the player cleared the last level, else 0.',
    'players.stopped_at_level': 'The level on which the player quit. Empty for one who finished.',
    attempts: 'One row for each attempt at a level.',
    'attempts.level': "The level's place in the campaign, from 1.",
    'attempts.attempt_no': "1 for the player's first attempt at this level.",
    'attempts.won': '1 for a win and 0 for a loss. Empty if the outcome is unknown.',
    'attempts.progress': 'How much of the level was done at the end, from 0 to 1.',
    'attempts.near_miss': '1 for a loss that came close.',
    'attempts.continued': '1 if the player bought a continue.',
    levels: 'One row for each level. Join it to attempts with USING (level).',
    'levels.target': 'The planned bot result, from 0 to 1.',
    'levels.difficulty': "The solver's difficulty score.",
    'attempts.ending': 'For an imported attempt: won, lost, quit or unknown.',
    'attempts.older_version': '1 if the level had changed by the last import. Empty if that is not known.',
    events: "One row for each imported event. Read its other fields with fields ->> 'name'.",
    answers: 'One row for each answer to the questionnaire: a score, or an answer in words.',
    imports: 'The results as they were read, which later imports add to.',
    versions: 'The levels as testers played them, for replays.',
    run: "One row, with the run's name, seed and settings.",
  }),
);

export function meaningOf(table: string, column?: string): string | undefined {
  const name = table.replace(/^other_/, '');
  if (column === undefined && name !== table) return `The second run's ${name}.`;
  return MEANINGS.get(column === undefined ? name : `${name}.${column}`);
}
