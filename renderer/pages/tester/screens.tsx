import {
  AppWindow,
  Download,
  Lightbulb,
  Lock,
  Play,
  Puzzle,
  RotateCcw,
  Send,
  Timer,
  TriangleAlert,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '../../../shared/base/text';
import type { TestLevel } from '../../../shared/studies/results';
import type { Game } from '../../../shared/core/game';
import { gameIn } from '../../../shared/core/catalogue';
import { playViewOf } from '../../games/playRegistry';
import { Button, Page } from './Page';
import type { Session } from './session';

type WithSession = Readonly<{ session: Session }>;

export function Welcome({ session }: WithSession): ReactNode {
  const { title, questions } = session.bundle;
  const levels = plural(session.recorder.arm.levels.length, 'level');
  const start = (
    <Button look="leading" icon={Play} onClick={session.begin}>
      Start
    </Button>
  );
  return (
    <Page icon={Puzzle} title={title} actions={start}>
      <p>
        Thank you for testing. There {levels.startsWith('1 ') ? 'is' : 'are'} {levels} to play
        {questions.length > 0 && `, then ${plural(questions.length, 'short question')}`}.
      </p>
      <ul className="tester-points">
        <li>
          <Timer /> It is the levels that are being tested, not you. Retry, give up on one, or stop whenever
          you like.
        </li>
        <li>
          <Lock /> Your moves, their times, your answers and your screen’s size are recorded on this device.
          Nothing is sent anywhere.
        </li>
        <li>
          <Send /> At the end, save your results and send that file to whoever gave you this one.
        </li>
      </ul>
    </Page>
  );
}

export function Help({ game }: { readonly game: Game }): ReactNode {
  const { help, briefing = [help.text] } = playViewOf(game);
  const { keys } = help;
  return (
    <>
      {briefing.map((point) => (
        <p key={point} dir="auto">
          {point}
        </p>
      ))}
      {keys.length > 0 && (
        <p className="tester-keys">
          Keys:
          {keys.map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}
        </p>
      )}
    </>
  );
}

export function HowTo({ session, level }: WithSession & { readonly level: TestLevel }): ReactNode {
  const play = (
    <Button look="leading" icon={Play} onClick={session.play}>
      Play
    </Button>
  );
  return (
    <Page icon={Lightbulb} title={`How to play ${gameIn(session.games, level.game).title}`} actions={play}>
      <Help game={gameIn(session.games, level.game)} />
    </Page>
  );
}

interface TroubleProps extends WithSession {
  readonly level?: TestLevel;
  readonly message: string;
}

export function Trouble({ session, level, message }: TroubleProps): ReactNode {
  const actions = (
    <>
      <Button look="leading" icon={RotateCcw} onClick={session.play}>
        Try again
      </Button>
      {level && <Button onClick={() => session.giveUp('other')}>Skip this level</Button>}
      <Button icon={Download} onClick={session.save}>
        Save my results
      </Button>
    </>
  );
  return (
    <Page icon={TriangleAlert} title="The game stopped" actions={actions}>
      <p role="alert">{message}</p>
      <p>What you have played so far is safe.</p>
    </Page>
  );
}

export function Elsewhere(): ReactNode {
  const resume = (
    <Button look="leading" onClick={() => location.reload()}>
      Continue here
    </Button>
  );
  return (
    <Page icon={AppWindow} title="Open in another tab" actions={resume}>
      <p>The playtest has gone on in another tab. It can run in only one at a time.</p>
    </Page>
  );
}
