import { Play } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { formatCount, percent, plural } from '../../../../shared/base/text';
import { rulesVersionsOf } from '../../../../shared/core/game';
import { isBegun } from '../../../../shared/studies/attempts';
import { endingOf, type Ending } from '../../../../shared/studies/people/outcome';
import type { ListedAttempt } from '../../../../shared/studies/people/study';
import { Choice, type Option } from '../../../ui/controls/Choice';
import { gameById } from '../../../session/documents/entry';
import { refuse } from '../../../session/notices';
import { viewStore } from '../../../session/view';
import { CsvButton, DataTable, type DataColumn } from '../../../ui/charts/DataTable';
import { formName, type Shown } from './shown';
import { useSession, type Session } from '../../../session/session';

const ENDINGS: Readonly<Record<Ending, string>> = {
  won: 'Won',
  lost: 'Lost',
  quit: 'Left',
  unknown: 'Unknown',
};
const REASONS = new Map(
  Object.entries({
    too_hard: 'too hard',
    restart: 'started again',
    stopped: 'ended the playtest',
    other: 'another reason',
  }),
);
const MOST_PLAYERS_LISTED = 500;

function resultOf({ played }: ListedAttempt): string {
  const { end, quitReason } = played;
  const word = ENDINGS[endingOf(played)];
  const result = end?.continued ? `${word} after a continue` : word;
  if (!quitReason) return result;
  const reason = REASONS.get(quitReason) ?? quitReason;
  if (end?.type === 'level_end') return `${result}, then left: ${reason}`;
  return `${end || isBegun(played) ? 'Left' : 'Left before a move'}: ${reason}`;
}

/** An attempt that was lost, and its level then given up, is listed under both. */
function endingsOf(played: ListedAttempt['played']): Ending[] {
  return played.quitReason ? [endingOf(played), 'quit'] : [endingOf(played)];
}

function replay(session: Session, shown: Shown, { form, player, played }: ListedAttempt): void {
  const { game: id, gameVersion, document } = shown.study.forms[form].level;
  const game = gameById(session, id);
  if (!game || game.unavailable)
    return void refuse(session, `The game “${id}” is not in this workspace, or is not trusted.`);
  if (!rulesVersionsOf(game).includes(gameVersion))
    return void refuse(
      session,
      `The rules of ${game.title} have changed since this attempt, so its moves cannot be replayed.`,
    );
  const { seed, moves, knobs, knobChanges, stock, purchases } = played;
  const undone = played.undos > 0 ? `, without ${plural(played.undos, 'move')} taken back` : '';
  viewStore(session).setState({
    playtest: {
      mode: 'attempt',
      title: `${shown.person} ${player}, attempt ${played.attempt}${undone}`,
      name: formName(shown, form),
      subject: { game: id, document, ...(Object.keys(knobs).length > 0 && { knobs }) },
      attempt: { seed, moves, knobChanges, stock, purchases },
    },
  });
}

export function AttemptsCard({ shown }: { readonly shown: Shown }): ReactNode {
  const session = useSession();
  const { study, person } = shown;
  const [filter, setFilter] = useState({ form: '', player: '', ending: '' });
  const players = useMemo(
    () => [...new Set(study.attempts.map(({ player }) => player))].sort((a, b) => a - b),
    [study],
  );
  const rows = study.attempts.filter(
    ({ form, player, played }) =>
      ['', String(form)].includes(filter.form) &&
      ['', String(player)].includes(filter.player) &&
      ['', ...endingsOf(played)].includes(filter.ending),
  );
  const choice = (
    key: keyof typeof filter,
    label: string,
    any: string,
    options: readonly Option[],
  ): ReactNode => (
    <Choice
      label={label}
      value={filter[key]}
      options={[{ value: '', label: any }, ...options]}
      onChange={(value) => setFilter({ ...filter, [key]: value })}
    />
  );
  const columns: DataColumn<ListedAttempt>[] = [
    { label: 'Level', value: ({ form }) => formName(shown, form) },
    {
      label: person,
      meaning: 'The player_id in the run’s tables.',
      value: ({ player }) => player,
      format: String,
    },
    ...(study.experiments.length > 0 ? [{ label: 'Arm', value: ({ arm }: ListedAttempt) => arm }] : []),
    { label: 'Attempt', value: ({ played }) => played.attempt, format: String },
    { label: 'Result', value: resultOf },
    { label: 'Progress', value: ({ played }) => played.end?.progress, format: percent },
    {
      label: 'Moves',
      value: ({ played }) => (played.end ? played.end.moves : played.moves.length),
      format: formatCount,
    },
    ...(study.attempts.some(({ played }) => played.undos > 0)
      ? [
          {
            label: 'Taken back',
            meaning: 'Moves that were undone. They are not counted under Moves.',
            value: ({ played }: ListedAttempt) => played.undos,
            format: formatCount,
          },
        ]
      : []),
    {
      label: 'Seconds',
      value: ({ played }) => played.end?.duration,
      format: (seconds) => formatCount(Math.round(seconds)),
    },
  ];
  const watch: DataColumn<ListedAttempt> = {
    label: 'Watch',
    value: () => null,
    render: (row) =>
      row.canReplay ? (
        <button
          type="button"
          className="link"
          aria-label={`Replay ${formName(shown, row.form)}, ${person.toLowerCase()} ${row.player}, attempt ${row.played.attempt}`}
          onClick={() => replay(session, shown, row)}
        >
          <Play /> Replay
        </button>
      ) : (
        <span className="soft">No moves recorded</span>
      ),
  };
  return (
    <section className="lab-card" aria-label="Attempts">
      <header className="row people-filters">
        <h3 className="grow">Attempts</h3>
        {choice(
          'form',
          'Level',
          'All levels',
          study.forms.map((_, i) => ({ value: String(i), label: formName(shown, i) })),
        )}
        {players.length <= MOST_PLAYERS_LISTED &&
          choice(
            'player',
            person,
            'Everyone',
            players.map((id) => ({ value: String(id), label: `${person} ${id}` })),
          )}
        {choice(
          'ending',
          'Result',
          'Any result',
          Object.entries(ENDINGS).map(([value, label]) => ({ value, label })),
        )}
        <CsvButton label={`Attempts of ${shown.people}`} columns={columns} rows={rows} />
      </header>
      {rows.length > 0 ? (
        <DataTable label="Attempts" columns={[...columns, watch]} rows={rows} />
      ) : (
        <p className="soft">No attempt matches.</p>
      )}
    </section>
  );
}
