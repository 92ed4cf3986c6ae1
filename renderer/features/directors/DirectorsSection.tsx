import './directors.css';
import { Gamepad2, Gauge, Plus } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Game } from '../../../shared/core/game';
import type { JsonObject } from '../../../shared/base/json';
import { checkDirector, type ReadDirector } from '../../../shared/directors/file';
import { misfit } from '../../../shared/directors/player';
import { DIRECTOR_FORMAT } from '../../../shared/directors/schema';
import { leansOnKeyOrder } from '../../../shared/directors/upgrade';
import { isPresetTable } from '../../../shared/lab/measuredTable';
import { prepareSimulation } from '../../../shared/lab/prepare';
import { Dropdown } from '../../session/actions/MenuItems';
import { Choice } from '../../ui/controls/Choice';
import { DocumentHeader, DocumentList, StartCampaign } from '../lab/kit';
import { selectOpenDocument, type LabDocument } from '../../session/documents/labDocuments';
import { typingField } from '../../ui/focus';
import { directorDocuments } from '../../session/documents/documentStores';
import { windowFiles } from '../lab';
import { gameById } from '../../session/documents/entry';
import { campaignsOf } from '../../session/documents/libraryOrder';
import { showPage, startPlaytest } from '../../session/view';
import { selectOpen, useWorkspace } from '../../session/documents/workspace';
import { BotsCard } from './BotsCard';
import { ComparisonCard } from './ComparisonCard';
import { DirectorForm } from './DirectorForm';
import { directorsStore, ownDirectorFile, useDirectors } from './directorState';
import { chooseDirector } from './directedPlay';
import { SignalsCard, TableCard, type Sound } from './RowsCards';
import { SHIPPED } from './shipped';
import { useLatest } from './useLatest';
import { useSession } from '../../session/session';

const BLANK = {
  format: DIRECTOR_FORMAT,
  name: 'New director',
  outputs: [{ name: 'difficulty', value: '0.5', min: 0, max: 1 }],
};

const reads = new WeakMap<JsonObject, ReadDirector>();

/** The list is drawn again with each move of a slider, when only one director has changed. */
function checked(draft: JsonObject): ReadDirector {
  return reads.get(draft) ?? reads.set(draft, checkDirector(draft)).get(draft)!;
}

const KINDS = [
  'Reads the player',
  'Ignores the player',
  'A table of presets',
  'For another game',
  'Has a fault',
] as const;

function kindOf(draft: JsonObject | null | undefined, game: Game): (typeof KINDS)[number] {
  const director = draft && checked(draft).director;
  if (!director) return 'Has a fault';
  if (isPresetTable(director, game)) return 'A table of presets';
  if (misfit(director, game)) return 'For another game';
  return director.inputs.length > 0 ? 'Reads the player' : 'Ignores the player';
}

export function DirectorsSection(): ReactNode {
  const session = useSession();
  const game = useWorkspace((state) => gameById(session, state.game)!);
  const { documents, loaded } = directorDocuments(session).use();
  const open = directorDocuments(session).use(selectOpenDocument);
  // In the order of what is on disk, so that a row stays put while it is edited.
  const listed = useMemo(
    () => KINDS.flatMap((kind) => documents.filter(({ disk }) => kindOf(disk?.document, game) === kind)),
    [documents, game],
  );
  useEffect(() => {
    // Another game's director may fit by one shared knob, so a game opens on its own.
    const own = listed.find(({ file }) => file === ownDirectorFile(game.id));
    const { game: shown = game.id } = directorsStore(session).getState();
    directorsStore(session).setState({ game: game.id });
    if (own && (!open || shown !== game.id)) directorDocuments(session).open(own.file);
    else if (!open && listed.length > 0) directorDocuments(session).open(listed[0].file);
  }, [session, open, listed, game.id]);
  return (
    <>
      <div className="lab-side director-side">
        <header className="lab-header">
          <h2 className="grow">Directors</h2>
          <NewDirector game={game} />
        </header>
        <DocumentList
          store={directorDocuments(session)}
          label="Directors"
          documents={listed}
          openFile={open?.file}
          detail={(one) => kindOf(one.draft, game)}
        />
      </div>
      <div className="lab-main">
        {open ? (
          <OpenDirector key={open.file} open={open} game={game} />
        ) : (
          loaded && (
            <div className="empty">
              <Gauge />
              <h2>This workspace has no directors yet</h2>
              <p>
                A director turns how someone plays into settings, by formulas that you can read and try on
                bots. Choose New, and start from one that ships with Levelwright.
              </p>
            </div>
          )
        )}
      </div>
    </>
  );
}

function NewDirector({ game }: { readonly game: Game }): ReactNode {
  const session = useSession();
  const item = (label: string, document: JsonObject): ReactNode => (
    <DropdownMenu.Item
      key={label}
      className="menu-item"
      onSelect={() => void directorDocuments(session).create(document)}
    >
      {label}
    </DropdownMenu.Item>
  );
  return (
    <Dropdown
      trigger={
        <button type="button" className="button" aria-label="New director">
          <Plus /> New
        </button>
      }
    >
      {item('Blank', BLANK)}
      {KINDS.map((kind) => {
        const shipped = SHIPPED.filter(({ document }) => kindOf(document, game) === kind);
        return (
          shipped.length > 0 && (
            <DropdownMenu.Group key={kind} aria-label={kind}>
              <DropdownMenu.Separator className="menu-line" />
              <DropdownMenu.Label className="menu-note">{kind}</DropdownMenu.Label>
              {shipped.map(({ director, document }) => item(director.name, document))}
            </DropdownMenu.Group>
          )
        );
      })}
    </Dropdown>
  );
}

function OpenDirector({ open, game }: { readonly open: LabDocument; readonly game: Game }): ReactNode {
  const session = useSession();
  const { file, draft } = open;
  const read = draft && checked(draft);
  const sound = useMemo(
    () =>
      read?.document && read.director ? { document: read.document, director: read.director } : undefined,
    [read],
  );
  // A formula that is half typed must not rearrange the results.
  const [lastSound, setLastSound] = useState(sound);
  if (sound && sound !== lastSound) setLastSound(sound);
  const unfit = lastSound && misfit(lastSound.director, game);
  const hasLevel = useWorkspace((state) => selectOpen(state)?.game?.id === game.id);
  const edit = (change: (document: JsonObject) => JsonObject): void =>
    directorDocuments(session).edit(
      file,
      (latest) => change(checked(latest).document ?? latest),
      typingField(),
    );
  const play = (): void => {
    chooseDirector(session, file, game);
    showPage(session, 'edit');
    startPlaytest(session, { mode: 'play' });
  };
  return (
    <>
      <DocumentHeader store={directorDocuments(session)} document={open}>
        <button
          type="button"
          className="button"
          disabled={!sound || unfit !== undefined || !hasLevel}
          onClick={play}
        >
          <Gamepad2 /> Play under it
        </button>
      </DocumentHeader>
      {read && (
        <div className="director-body">
          <DirectorForm
            editing={{ document: read.document ?? {}, problems: read.problems, edit }}
            game={game}
          />
          <div className="lab-scroll" tabIndex={0} role="group" aria-label="Results">
            {leansOnKeyOrder(draft) && (
              <p className="lab-note">
                This file is in format 1, where a tool that sorts keys would change what it does. Your next
                save upgrades it.{' '}
                <button
                  type="button"
                  className="link"
                  onClick={() => {
                    edit((document) => document);
                    void directorDocuments(session).save(open.id);
                  }}
                >
                  Upgrade and save
                </button>
              </p>
            )}
            {read.warnings.map(({ message }) => (
              <p key={message} className="lab-note">
                {message}
              </p>
            ))}
            {lastSound && isPresetTable(lastSound.director, game) ? null : unfit ? (
              <p className="small soft">Bots cannot try this one. {unfit}</p>
            ) : (
              <OnCampaign key={game.id} file={file} sound={sound} game={game} />
            )}
            <TableCard file={file} sound={sound} game={game} />
            <SignalsCard file={file} sound={sound} />
          </div>
        </div>
      )}
      {/* The faulty field may be scrolled out of sight. */}
      {read && read.problems.length > 0 && <p className="banner">{read.problems[0].message}</p>}
    </>
  );
}

interface OnCampaignProps {
  readonly file: string;
  readonly sound: Sound | undefined;
  readonly game: Game;
}

function OnCampaign({ file, sound, game }: OnCampaignProps): ReactNode {
  const session = useSession();
  const campaigns = useWorkspace(useShallow((state) => campaignsOf(state, game.id)));
  const folder = useDirectors((state) => state.folder);
  const campaign = campaigns.find((one) => one.folder === folder) ?? campaigns.at(0);
  const edits = useLevelEdits(game);
  const prepare = useMemo(
    () =>
      campaign &&
      edits &&
      (() => windowFiles(session).then((files) => prepareSimulation(campaign.folder, files))),
    [session, campaign, edits],
  );
  const { value: prepared, problem } = useLatest(prepare);
  if (!campaign) {
    return (
      <p className="lab-note row">
        <span className="grow">Bots try a director on a campaign, and {game.title} has none yet.</span>
        <StartCampaign />
      </p>
    );
  }
  if (problem !== undefined) return <p className="lab-note">{problem}</p>;
  const options = campaigns.map((one) => ({ value: one.folder, label: one.name || one.folder }));
  return (
    <>
      <BotsCard plan={prepared?.plan} director={sound?.document}>
        <span className="grow soft clip">
          {campaigns.length > 1 ? (
            <Choice
              label="Campaign"
              value={campaign.folder}
              options={options}
              onChange={(folder) => directorsStore(session).setState({ folder })}
            />
          ) : (
            `in ${campaign.name || game.title}`
          )}
        </span>
      </BotsCard>
      <ComparisonCard file={file} game={game} prepared={prepared} director={sound?.document} />
    </>
  );
}

/** A list that keeps its identity until one of the game's levels changes, here or on disk. */
function useLevelEdits(game: Game): readonly unknown[] {
  return useWorkspace(
    useShallow(({ entries }) =>
      [...entries.values()].flatMap((entry) => (entry.game?.id === game.id ? [entry.draft] : [])),
    ),
  );
}
