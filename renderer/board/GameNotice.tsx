import { FileCode, ImageOff, ShieldQuestionMark, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameFile, Slip } from '../../shared/userGames/gameFile';
import { resumeHaltedGames, setTrust } from '../session/ownGames';
import { useGameFiles } from '../session/workers/workerGames';
import { sessionStore, storeHook, useSession } from '../session/session';

function TrustButton({ look = '' }: { readonly look?: string }): ReactNode {
  const session = useSession();
  return (
    <button type="button" className={`button ${look}`} onClick={() => void setTrust(session, true)}>
      Trust this workspace
    </button>
  );
}

/** In place of the canvas, for a game whose file has not been read. */
export function UnreadGame({ game: { file, trusted, problem } }: { readonly game: GameFile }): ReactNode {
  if (trusted) {
    return (
      <div className="empty" role="alert">
        <FileCode />
        <h2>This game’s file has a fault</h2>
        <p>{problem}</p>
        <p>Mend it in a text editor and save it, and the game’s levels will open here.</p>
      </div>
    );
  }
  return (
    <div className="empty">
      <ShieldQuestionMark />
      <h2>This game is code from the workspace</h2>
      <p>
        Its rules are in {file}. Such a file can do whatever a program on your computer can, so none is run
        until you say so. Trust this workspace only if you trust everyone who can change it.
      </p>
      <TrustButton look="primary" />
    </div>
  );
}

/** Above the canvas, while the levels of a game are open but its rules cannot run. */
export function GameBanner({ id }: { readonly id: string }): ReactNode {
  const session = useSession();
  const game = useGameFiles(({ files }) => files.find((file) => file.id === id));
  const isHalted = useGameFiles(({ halted }) => halted.includes(id));
  if (game?.problem === undefined)
    return game?.slips ? <SlipBanner slips={game.slips} /> : <ArtBanner id={id} />;
  return (
    <div className="banner row" role="alert" aria-label="Game file">
      <TriangleAlert />
      <span className="grow">{game.problem} You can still paint and save.</span>
      {!game.trusted && <TrustButton />}
      {isHalted && (
        <button type="button" className="button" onClick={() => void resumeHaltedGames(session)}>
          Try again
        </button>
      )}
    </div>
  );
}

const dismissedStore = sessionStore((): { keys: readonly string[] } => ({ keys: [] }));
const useDismissed = storeHook(dismissedStore);

/** A dismissed slip stays away, so that one which the designer has just made stands out. */
function SlipBanner({ slips }: { readonly slips: readonly Slip[] }): ReactNode {
  const store = dismissedStore(useSession());
  const { keys } = useDismissed((state) => state);
  const fresh = slips.filter(({ key }) => !keys.includes(key));
  if (fresh.length === 0) return null;
  const dismiss = (): void => store.setState({ keys: [...keys, ...fresh.map(({ key }) => key)] });
  return (
    <div className="banner row" role="alert" aria-label="Game file">
      <TriangleAlert />
      <span className="grow" title={fresh.map(({ message }) => message).join('\n')}>
        {fresh[0].message} {fresh.length > 1 && `(And ${fresh.length - 1} more.)`}
      </span>
      <button type="button" className="button" onClick={dismiss}>
        Dismiss
      </button>
    </div>
  );
}

function ArtBanner({ id }: { readonly id: string }): ReactNode {
  const problems = useGameFiles(({ artProblems }) => artProblems.get(id));
  if (!problems?.length) return null;
  return (
    <div className="banner row" role="alert" aria-label="Art">
      <ImageOff />
      <span className="grow" title={problems.join('\n')}>
        {problems[0]} {problems.length > 1 && `(And ${problems.length - 1} more.)`}
      </span>
    </div>
  );
}
