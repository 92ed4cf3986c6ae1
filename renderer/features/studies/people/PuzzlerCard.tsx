import { useState, type ReactNode } from 'react';
import { formatCount, percent } from '../../../../shared/base/text';
import type { Game } from '../../../../shared/core/game';
import {
  describeFit,
  describeTraits,
  fitPuzzler,
  type FittedLevel,
  type PuzzlerFitted,
} from '../../../../shared/studies/people/fitPuzzler';
import { WIN_RATES, type Traits } from '../../../../shared/userGames/puzzler/traits';
import { complain, notify } from '../../../session/notices';
import { keepPuzzler } from '../../../session/ownGames';
import { useSession, type Session } from '../../../session/session';
import { useAsked } from '../../../session/useAsked';
import { bulkWorkers } from '../../../session/workers/pool';
import { DataTable, type DataColumn } from '../../../ui/charts/DataTable';
import type { Shown } from './shown';

interface PuzzlerProps {
  readonly shown: Shown;
  readonly game: Game;
  readonly present: Traits;
}

async function take(
  session: Session,
  { game, present }: PuzzlerProps,
  { skill, patience }: Traits,
): Promise<void> {
  const keep = (traits: Traits): Promise<void> => keepPuzzler(session, game.id, traits);
  await keep({ skill, patience });
  notify(session, `The puzzler plays with ${describeTraits({ skill, patience })}. Its reports are stale.`, {
    label: 'Undo',
    run: () => void keep(present).catch((problem) => complain(session, problem)),
  });
}

export function PuzzlerCard(props: PuzzlerProps): ReactNode {
  const session = useSession();
  const { shown, game, present } = props;
  const [share, setShare] = useState(0);
  const ask = (signal: AbortSignal): Promise<PuzzlerFitted> =>
    fitPuzzler(
      game,
      shown.study.forms,
      present,
      (level, tried) => {
        signal.throwIfAborted();
        const subject = { game: game.id, ...level };
        return bulkWorkers(session)[0].call((service) => service.query(subject, WIN_RATES, tried));
      },
      setShare,
    );
  const { value, problem } = useAsked([shown.study, game], ask);
  const fit = value?.fit;
  const question = `How skilled and patient are these ${shown.people}?`;
  const isTaken = fit?.skill === present.skill && fit.patience === present.patience;
  const columns: DataColumn<FittedLevel>[] = [
    { label: 'Level', value: ({ name }) => name },
    { label: 'First tries', value: ({ tries }) => tries, format: formatCount },
    { label: 'Won', value: ({ people }) => people, format: percent },
    { label: 'Puzzler in use', value: (level) => level.present, format: percent },
    { label: 'Fitted without this level', value: ({ leftOut }) => leftOut, format: percent },
  ];
  return (
    <section className="lab-card" aria-label={question}>
      <header className="row">
        <h3 className="grow">{question}</h3>
        {fit && (
          <button
            type="button"
            className="button"
            disabled={isTaken}
            onClick={() => void take(session, props, fit).catch((error) => complain(session, error))}
          >
            {isTaken ? 'The puzzler has these values' : 'Give the puzzler these values'}
          </button>
        )}
      </header>
      <p className="answer">
        {value
          ? describeFit(value, present).join(' ')
          : (problem ?? `Fitting the puzzler bot to their first tries… ${percent(share)}`)}
      </p>
      {fit && (
        <details>
          <summary>Level by level</summary>
          <DataTable label="Fitted puzzler" columns={columns} rows={fit.levels} />
        </details>
      )}
    </section>
  );
}
