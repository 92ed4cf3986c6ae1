import type { ReactNode } from 'react';
import type { Game } from '../../../../shared/core/game';
import { percent } from '../../../../shared/base/text';
import type { LabSettings } from '../../../../shared/lab/settings';
import { describeSample, isPoor, points, tooFewFor, type Fit } from '../../../../shared/studies/people/fit';
import { notify } from '../../../session/notices';
import { DataTable, type DataColumn } from '../../../ui/charts/DataTable';
import { Swatch } from '../../lab/kit';
import { settingsDocuments } from '../../../session/documents/campaignSettings';
import { BOTS_COLOR, PEOPLE_COLOR } from './BesideCard';
import type { Comparison } from './comparison';
import { Ranges, showRange } from './Range';
import type { Shown } from './shown';
import { useSession, type Session } from '../../../session/session';

interface FitProps {
  readonly shown: Shown;
  readonly game: Game;
  readonly comparison: Comparison;
  readonly settings: LabSettings;
  /** Of the campaign, if the game has one. */
  readonly folder: string | undefined;
}

const rounded = (share: number): number => Math.round(share * 100) / 100;

/** It is saved at once, unless that would also save other edits that wait in the Simulation form. */
async function takeMix(
  session: Session,
  { game, settings }: FitProps,
  folder: string,
  { shares }: Fit,
): Promise<void> {
  const store = settingsDocuments(session);
  const hasEdits = (): boolean => store.unsaved().some((one) => one.folder === folder);
  const hadEdits = hasEdits();
  const apply = async (next: LabSettings): Promise<void> => {
    store.edit(folder, next);
    if (!hadEdits) await store.save(store.get(folder)!.id);
  };
  const fitted = Object.fromEntries(game.bots.profiles.map(({ id }, i) => [id, rounded(shares[i].share)]));
  await apply({ ...settings, population: { ...settings.population, shares: fitted } });
  const isSaved = !hasEdits();
  notify(
    session,
    isSaved
      ? 'The campaign’s population is now the fitted mix.'
      : 'The fitted mix is in the Simulation form, not yet saved.',
    {
      label: 'Undo',
      run: () => void apply(settings),
    },
  );
}

export function FitCard(props: FitProps): ReactNode {
  const session = useSession();
  const { shown, game, comparison, folder } = props;
  const { sample, fit, present } = comparison;
  if (present.length < 2) return null;
  const question = `Which mix of bots plays most like these ${shown.people}?`;
  if (!fit) {
    return (
      <section className="lab-card" aria-label={question}>
        <h3>{question}</h3>
        <p className="answer">{tooFewFor('a mix', sample)}</p>
      </section>
    );
  }
  const { shares, error, isLoose } = fit;
  const rows = game.bots.profiles.map(({ label }, i) => ({ label, ...shares[i], now: present[i] }));
  const columns: DataColumn<(typeof rows)[number]>[] = [
    { label: 'Profile', value: ({ label }) => label },
    {
      label: 'Share of players, 0 to 100%',
      value: () => null,
      render: (row) => (
        <Ranges
          of={[
            [{ ...row, rate: row.share }, PEOPLE_COLOR],
            [{ rate: row.now, low: row.now, high: row.now }, BOTS_COLOR],
          ]}
        />
      ),
    },
    { label: 'Fitted', value: ({ share }) => rounded(share), format: percent },
    { label: '95% interval', value: showRange },
    { label: 'In the campaign now', value: ({ now }) => now, format: percent },
  ];
  const isTaken = rows.every(({ share, now }) => Math.abs(share - now) < 0.015);
  return (
    <section className="lab-card" aria-label={question}>
      <header className="row">
        <h3 className="grow">{question}</h3>
        <span className="people-legend small">
          <Swatch color={PEOPLE_COLOR} /> Fitted <Swatch color={BOTS_COLOR} /> In the campaign now
        </span>
        {folder !== undefined && (
          <button
            type="button"
            className="button"
            disabled={isTaken}
            onClick={() => void takeMix(session, props, folder, fit)}
          >
            {isTaken ? 'The campaign has this mix' : 'Use this mix in the campaign'}
          </button>
        )}
      </header>
      <p className="answer">
        Fitted to {describeSample(sample)}. On levels left out of the fit, it misses the first-try rate by{' '}
        {points(error.leftOut)} on average; the campaign’s mix misses by {points(error.present)}, and luck
        alone would explain about {points(error.luck)}.
      </p>
      {isLoose && (
        <p className="lab-note">
          These attempts are too few, or the levels too alike for all profiles, to pin the mix down. Trust the
          intervals, not the shares.
        </p>
      )}
      {isPoor(error) && (
        <p className="lab-note">
          No mix of these profiles plays much like these {shown.people}. The intervals assume that one does.
        </p>
      )}
      <DataTable label="Fitted mix" columns={columns} rows={rows} />
    </section>
  );
}
