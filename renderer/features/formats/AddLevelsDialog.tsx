import './formats.css';
import { FilePlus, Info } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import type { JsonObject } from '../../../shared/base/json';
import { formatCount, messageOf, plural } from '../../../shared/base/text';
import type { TileAnswers } from '../../../shared/codecs/match';
import type { Game } from '../../../shared/core/game';
import { nameOf } from '../../../shared/level/envelope';
import { Picture } from '../../board/canvas/Picture';
import { uiOf } from '../../games/registry';
import { workspaceStore } from '../../session/documents/workspace';
import { complain } from '../../session/notices';
import { useSession } from '../../session/session';
import { useAsked } from '../../session/useAsked';
import { closeDialog, showDialog, type DialogProps } from '../../session/view';
import { Choice } from '../../ui/controls/Choice';
import { Toggle } from '../../ui/controls/Toggle';
import { Modal } from '../../ui/Modal';
import { addLevels, offerFiles, preview as askPreview, type Preview } from './adding';
import { TileQuestions } from './TileQuestions';

const NAMES_SHOWN = 3;

export function AddLevelsDialog({ files }: DialogProps['addLevels']): ReactNode {
  return (
    <Modal title="Add levels" look="wide">
      <div className="stack add-levels">{files.length > 0 ? <AddForm files={files} /> : <NoFiles />}</div>
    </Modal>
  );
}

function NoFiles(): ReactNode {
  return (
    <div className="empty">
      <FilePlus />
      <p>
        Drop Sokoban packs, Tiled maps with their tilesets, an LDtk project, sheets saved as CSV, or a
        PuzzleScript game. You see the levels before they are added.
      </p>
      <FileButton label="Choose files…" primary />
    </div>
  );
}

function FileButton({ label, primary }: { readonly label: string; readonly primary?: boolean }): ReactNode {
  const session = useSession();
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        className={primary ? 'button primary' : 'button'}
        onClick={() => input.current?.click()}
      >
        {label}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          const picked = [...(target.files ?? [])].map((file) => ({ file, path: file.name }));
          // Otherwise choosing the same file again, after mending it, would raise no event.
          target.value = '';
          offerFiles(session, picked).catch((problem) => complain(session, problem));
        }}
      />
    </>
  );
}

function AddForm({ files }: DialogProps['addLevels']): ReactNode {
  const session = useSession();
  const [game, setGame] = useState<string>();
  const [answers, setAnswers] = useState<TileAnswers>({});
  const [agrees, setAgrees] = useState(true);
  const [isAdding, setAdding] = useState(false);
  const [failure, setFailure] = useState<string>();
  const [shown] = useState(() => workspaceStore(session).getState().game);
  const input = { files, game, shown, answers };
  const asked = useAsked([files, game, answers], () => askPreview(session, input), { keepLast: true });
  const preview = asked.value;
  const problem = failure ?? asked.problem ?? preview?.problem;
  const isReady =
    !asked.outdated && preview?.problem === undefined && preview?.tiles.every(({ answer }) => answer);
  const names = files.filter(({ isBeside }) => !isBeside).map(({ path }) => path);

  async function add(): Promise<void> {
    setAdding(true);
    try {
      await addLevels(session, input, { ...preview!, trusts: preview!.trusts && agrees });
      closeDialog(session);
    } catch (error) {
      setFailure(`Nothing was added. ${messageOf(error)}`);
      setAdding(false);
    }
  }

  return (
    <>
      <div className="row">
        <p className="grow clip soft" dir="auto">
          {names.slice(0, NAMES_SHOWN).join(', ')}
          {names.length > NAMES_SHOWN && ` and ${formatCount(names.length - NAMES_SHOWN)} more`}
        </p>
        {preview && preview.choices.length > 0 && (
          <label className="row">
            Game
            <Choice
              label="Game"
              value={game ?? preview.game}
              options={preview.choices.map(({ id, title, isStarter }) => ({
                ...{ value: id, label: title },
                group: isStarter ? 'Starters' : 'In this workspace',
              }))}
              onChange={(id) => {
                setGame(id);
                setAnswers({});
                setFailure(undefined);
              }}
            />
          </label>
        )}
      </div>
      <div className="stack add-levels-body" aria-busy={asked.outdated}>
        {!preview && problem === undefined && <p className="soft">Reading…</p>}
        {problem !== undefined && (
          <p className="bad add-levels-problem" role="alert">
            {problem}
          </p>
        )}
        {preview && preview.tiles.length > 0 && (
          <TileQuestions
            preview={preview}
            answers={answers}
            onAnswer={(more) => {
              // The answers are in this game's pieces.
              setGame(preview.game);
              setAnswers({ ...answers, ...more });
            }}
          />
        )}
        {preview && <Outcome preview={preview} />}
      </div>
      {/* Outside the part that scrolls, so that it is never agreed to unseen. */}
      {preview?.trusts && (
        <Toggle
          label={`Trust this workspace, so that ${preview.drawnAs.title} can run`}
          detail="A game is code. Any game that is put in this workspace later will run too."
          on={agrees}
          onChange={setAgrees}
        />
      )}
      <footer>
        <FileButton label="More files…" />
        <button
          type="button"
          className="button"
          onClick={() => showDialog(session, { kind: 'addLevels', files: [] })}
        >
          Start again
        </button>
        <span className="grow" />
        <button type="button" className="button" onClick={() => closeDialog(session)}>
          Cancel
        </button>
        <button
          type="button"
          className="button primary"
          disabled={!isReady || isAdding}
          onClick={() => void add()}
        >
          {preview ? `Add ${plural(preview.count, 'level')}` : 'Add'}
        </button>
      </footer>
    </>
  );
}

function Outcome({ preview }: { readonly preview: Preview }): ReactNode {
  const { levels, count, chapter, drawnAs, bringsGame, source, warnings } = preview;
  return (
    <>
      {levels.length > 0 && (
        <p>
          {plural(count, 'level')} will be the chapter “<bdi>{chapter}</bdi>” of {drawnAs.title}.{' '}
          <span className="soft">{bringsGame && `Its rules are added too, as ${source!.file}. `}</span>
        </p>
      )}
      {warnings.length > 0 && (
        <div className="add-levels-warnings small">
          <p className="row">
            <Info /> <b>Worth knowing</b>
            <span className="soft">
              {warnings.length > 1 ? 'None of these stops' : 'This does not stop'} the levels from being
              added.
            </span>
          </p>
          <ul aria-label="Worth knowing" tabIndex={0}>
            {warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </div>
      )}
      {levels.length > 0 && (
        <ul className="added-levels" aria-label="Levels to add" tabIndex={0}>
          {levels.map((document, i) => (
            <Thumbnail key={i} game={drawnAs} document={document} />
          ))}
        </ul>
      )}
      {levels.length > 0 && count > levels.length && (
        <p className="small soft">And {formatCount(count - levels.length)} more.</p>
      )}
    </>
  );
}

function Thumbnail({ game, document }: { readonly game: Game; readonly document: JsonObject }): ReactNode {
  const draw = useMemo(() => uiOf(game).surface.picture(document, document), [game, document]);
  return (
    <li>
      <Picture width={80} height={80} draw={draw} />
      <bdi className="small clip">{nameOf(document, '')}</bdi>
    </li>
  );
}
