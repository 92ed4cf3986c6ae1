import './playDirector.css';
import { RotateCcw } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { Game } from '../../../shared/core/game';
import type { Briefing, Reading } from '../../../shared/directors/directedAttempt';
import { checkDirector } from '../../../shared/directors/file';
import { misfit } from '../../../shared/directors/player';
import { Choice } from '../../ui/controls/Choice';
import { IconButton } from '../../ui/controls/IconButton';
import { documentTitle } from '../../session/documents/labDocuments';
import { directorDocuments } from '../../session/documents/documentStores';
import { chooseDirector, useDirectedPlay } from './directedPlay';
import { useSession } from '../../session/session';

interface PlayDirectorProps {
  readonly game: Game;
  readonly onRestart: () => void;
}

const AFTER: Readonly<Record<Briefing['after'], string>> = {
  win: 'Signals of the last win',
  loss: 'Signals of the last loss',
  'giving up': 'Signals of the attempt you left',
  'safe point': 'Signals at the last safe point',
};

/** The playtest's choice of director, and the overlay that shows it at work. */
export default function PlayDirector({ game, onRestart }: PlayDirectorProps): ReactNode {
  const session = useSession();
  const documents = directorDocuments(session).use((state) => state.documents);
  const file = useDirectedPlay(({ chosen }) => (chosen?.game === game.id ? chosen.file : ''));
  const options = useMemo(
    () =>
      documents.flatMap((document) => {
        const director = document.draft && checkDirector(document.draft).director;
        const fits = director && !misfit(director, game);
        return fits || document.file === file ? { value: document.file, label: documentTitle(document) } : [];
      }),
    [documents, game, file],
  );
  const choose = (value: string): void => {
    chooseDirector(session, value || null, game);
    onRestart();
  };
  const chosen = options.find(({ value }) => value === file);
  if (options.length === 0) return null;
  return (
    <div className="playtest-part">
      <div className="row">
        <h3 className="playtest-label">Director</h3>
        {/* The playtest takes the focus back after a click, which would close the list. */}
        <span className="grow" onClick={(event) => event.stopPropagation()}>
          <Choice
            label="Director"
            value={chosen?.value ?? ''}
            options={[{ value: '', label: 'None' }, ...options]}
            onChange={choose}
          />
        </span>
        <IconButton
          icon={RotateCcw}
          label="Start as a new player"
          disabled={!chosen}
          onClick={() => choose(file)}
        />
      </div>
      {chosen && <Overlay name={chosen.label} />}
    </div>
  );
}

function Overlay({ name }: { readonly name: string }): ReactNode {
  const { setting, briefing } = useDirectedPlay();
  return (
    <section className="director-overlay" aria-label="Director overlay" tabIndex={0}>
      <h3 className="playtest-heading">{name}</h3>
      {setting && <Readings title="Knobs in this attempt" readings={setting.readings} />}
      {setting?.refusals.slice(0, 1).map((refusal) => (
        <p key={refusal} className="small warn">
          {refusal}
        </p>
      ))}
      {briefing ? (
        <>
          <Readings title={AFTER[briefing.after]} readings={briefing.signals} />
          <Readings title="Steps" readings={briefing.steps} />
          <Readings title="Outputs" readings={briefing.outputs} />
          <Readings title="Knobs that follow, on this level" readings={briefing.next.readings} />
        </>
      ) : (
        <p className="small soft">
          Finish an attempt to see its signals, and what the director makes of them.
        </p>
      )}
    </section>
  );
}

function Readings({
  title,
  readings,
}: {
  readonly title: string;
  readonly readings: readonly Reading[];
}): ReactNode {
  if (readings.length === 0) return null;
  return (
    <div role="group" aria-label={title}>
      <h4>{title}</h4>
      <dl>
        {readings.map(({ label, text }, i) => (
          <div key={i} className="row">
            <dt className="grow clip">{label}</dt>
            <dd className="figure">{text}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
