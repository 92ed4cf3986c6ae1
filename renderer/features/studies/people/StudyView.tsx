import { useMemo, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Game } from '../../../../shared/core/game';
import { plural } from '../../../../shared/base/text';
import { countImported, type ImportSummary } from '../../../../shared/lab/run';
import type { Study } from '../../../../shared/studies/people/study';
import { isOlder } from '../../../../shared/studies/people/tables';
import { puzzlerOf } from '../../../../shared/userGames/userGame';
import { Choice } from '../../../ui/controls/Choice';
import { useGames } from '../../../session/games';
import { campaignsOf } from '../../../session/documents/libraryOrder';
import { entryByFile, useWorkspace } from '../../../session/documents/workspace';
import { fingerprintOf, isFormerFingerprint } from '../../lab/kit';
import { AnswersCard } from './AnswersCard';
import { ArmsCard } from './ArmsCard';
import { AttemptsCard } from './AttemptsCard';
import { BesideCard } from './BesideCard';
import { useCampaignSettings, useComparison } from './comparison';
import { FitCard } from './FitCard';
import { FlowCard } from './FlowCard';
import { PeopleCard } from './PeopleCard';
import { peopleStore, usePeople } from './peopleState';
import { PuzzlerCard } from './PuzzlerCard';
import { wordsFor, type Shown } from './shown';
import { useSession } from '../../../session/session';

export function StudyView({
  study,
  summary,
}: {
  readonly study: Study;
  readonly summary: ImportSummary;
}): ReactNode {
  const session = useSession();
  const older = useWorkspace(
    useShallow(() =>
      study.forms.map(({ level }) => {
        const entry = entryByFile(session, level.file);
        return (
          isOlder(level, fingerprintOf(entry)) === true && !isFormerFingerprint(entry, level.fingerprint)
        );
      }),
    ),
  );
  const shown = useMemo(
    (): Shown => ({ study, older, ...wordsFor(summary.source) }),
    [study, older, summary.source],
  );
  const ids = [...new Set(study.forms.map(({ level }) => level.game))];
  const known = useGames((state) => state.games);
  const games = ids.flatMap((id) => known.filter((one) => one.id === id && !one.unavailable));
  const [chosen, open] = [usePeople((state) => state.game), useWorkspace((state) => state.game)];
  const game = games.find(({ id }) => id === chosen) ?? games.find(({ id }) => id === open) ?? games.at(0);
  const unknown = study.attempts.filter(({ played }) => !played.end).length;
  return (
    <div className="lab-scroll">
      {summary.source === 'simulated' && (
        <p className="lab-note" role="note" aria-label="Simulated results">
          <strong>Simulated.</strong> A program made these results. They are not measurements of people.
        </p>
      )}
      <div className="row people-summary">
        <p className="grow soft">
          {countImported(summary)} made {plural(study.attempts.length, 'attempt')}.
          {unknown > 0 &&
            ` ${plural(unknown, 'attempt has', 'attempts have')} no end, which counts as neither a win nor a loss.`}
          {games.length < ids.length &&
            ' Bots cannot play the levels of a game that this workspace lacks or does not trust.'}
        </p>
        {game && games.length > 1 && (
          <Choice
            label="Game to compare"
            value={game.id}
            options={games.map(({ id, title }) => ({ value: id, label: title }))}
            onChange={(id) => peopleStore(session).setState({ game: id })}
          />
        )}
      </div>
      {game && <GameCards key={game.id} shown={shown} game={game} />}
      {study.experiments.map((comparison) => (
        <ArmsCard key={comparison.experiment} shown={shown} comparison={comparison} />
      ))}
      <FlowCard shown={shown} />
      {study.questions.length > 0 && <AnswersCard shown={shown} />}
      <PeopleCard shown={shown} />
      <AttemptsCard shown={shown} />
    </div>
  );
}

function GameCards({ shown, game }: { readonly shown: Shown; readonly game: Game }): ReactNode {
  const campaign = useWorkspace((state) => {
    const all = campaignsOf(state, game.id);
    return (
      all.find(({ folder }) => shown.study.forms.some(({ level }) => level.campaign === folder)) ?? all.at(0)
    );
  });
  const settings = useCampaignSettings(game, campaign?.folder);
  const comparing = useComparison(shown.study, game, settings);
  const present = puzzlerOf(game);
  return (
    <>
      <BesideCard shown={shown} comparing={comparing} />
      {present && <PuzzlerCard {...{ shown, game, present }} />}
      {comparing.value && settings && (
        <FitCard {...{ shown, game, settings }} comparison={comparing.value} folder={campaign?.folder} />
      )}
    </>
  );
}
