import './newGame.css';
import { Fragment, useState, type ReactNode } from 'react';
import type { OwnGames, Starter } from '../../../shared/api/gameProtocol';
import { listWords, messageOf } from '../../../shared/base/text';
import { isGameCode } from '../../../shared/userGames/gameFile';
import { gameIdFor } from '../../../shared/userGames/gameName';
import { gamesOf } from '../../session/games';
import { useSession, type Session } from '../../session/session';
import { useAsked } from '../../session/useAsked';
import { closeDialog } from '../../session/view';
import { Field } from '../../ui/controls/Field';
import { Modal } from '../../ui/Modal';
import { makeGame } from './makeGame';

const GROUPS: Readonly<Record<Starter['group'], string>> = {
  puzzle: 'Puzzles',
  action: 'Action, in real time',
};

export function NewGameDialog(): ReactNode {
  const session = useSession();
  const { value, problem } = useAsked([], () =>
    Promise.all([session.api.call('starters', {}), session.api.call('games', {})]),
  );
  // A dialog that opened empty would jump in size, and have nothing to give the focus to.
  if (!value && problem === undefined) return null;
  return (
    <Modal title="New game" look="wide">
      {value ? <NewGameForm starters={value[0]} present={value[1]} /> : <p role="alert">{problem}</p>}
    </Modal>
  );
}

function unusedName(session: Session, name: string): string {
  const isTaken = (one: string): boolean => gamesOf(session).some(({ id }) => id === gameIdFor(one));
  let candidate = name;
  for (let n = 2; isTaken(candidate); n++) candidate = `${name} ${n}`;
  return candidate;
}

interface FormProps {
  readonly starters: readonly Starter[];
  readonly present: OwnGames;
}

function NewGameForm({ starters, present }: FormProps): ReactNode {
  const session = useSession();
  const [starter, setStarter] = useState(starters[0]);
  const [typed, setTyped] = useState<string>();
  const [trustsOthers, setTrustsOthers] = useState(false);
  const [making, setMaking] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const name = making ?? typed ?? unusedName(session, starter.title);
  const id = gameIdFor(name);
  const files = present.games.map(({ file }) => file);
  const others = files.filter(isGameCode);
  const needsTrust = !present.trusted && isGameCode(starter.file);

  async function create(): Promise<void> {
    setMaking(name);
    setProblem(undefined);
    try {
      // Trust that was given for this run alone must not be stored.
      const trusts = needsTrust && (trustsOthers || others.length === 0);
      await makeGame(session, { name, from: starter.id, trusting: trusts ? files : undefined });
      closeDialog(session);
    } catch (error) {
      setProblem(messageOf(error));
      setMaking(undefined);
    }
  }

  return (
    <form
      className="stack new-game"
      onSubmit={(event) => {
        event.preventDefault();
        void create();
      }}
    >
      <p className="soft">
        Pick the starter that is nearest to your idea. You get a copy of its rules, art and levels to change.
      </p>
      <div className="starters" role="radiogroup" aria-label="Starter">
        {Object.entries(GROUPS).map(([group, heading]) => (
          <Fragment key={group}>
            <h3 className="small soft">{heading}</h3>
            {starters
              .filter((one) => one.group === group)
              .map((one) => (
                <label key={one.id} className="starter" title={one.summary}>
                  <input
                    type="radio"
                    name="starter"
                    checked={one === starter}
                    onChange={() => setStarter(one)}
                  />
                  <img src={one.picture} alt="" />
                  <strong>{one.title}</strong>
                </label>
              ))}
          </Fragment>
        ))}
      </div>
      <p aria-live="polite">
        <strong>{starter.title}.</strong> {starter.summary} <span className="soft">{starter.shows}.</span>
      </p>
      <div className="new-game-name">
        <Field label="Name">
          <input
            className="input"
            dir="auto"
            value={name}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
        <p className="small soft">
          {id === null
            ? 'Use letters, digits, spaces and hyphens.'
            : `Its rules will be in ${starter.file.replace(starter.id, id)}.`}
        </p>
      </div>
      {needsTrust && others.length === 0 && (
        <p className="small soft">
          A game is code. Creating one trusts this workspace, so any game that is put in it later will run
          too.
        </p>
      )}
      {needsTrust && others.length > 0 && (
        <label className="row small">
          <input
            type="checkbox"
            checked={trustsOthers}
            onChange={({ target }) => setTrustsOthers(target.checked)}
          />
          <span>
            Trust this workspace, which also runs the code in {listWords(others, 'and')}. The new game’s
            levels open only once you do.
          </span>
        </label>
      )}
      {problem !== undefined && (
        <p className="bad" role="alert">
          {problem}
        </p>
      )}
      <footer>
        <button type="button" className="button" onClick={() => closeDialog(session)}>
          Cancel
        </button>
        <button type="submit" className="button primary" disabled={id === null || making !== undefined}>
          Create
        </button>
      </footer>
    </form>
  );
}
