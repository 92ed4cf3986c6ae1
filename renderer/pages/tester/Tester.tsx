import { TriangleAlert } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { PlayScreen } from './PlayScreen';
import { Questionnaire } from './Questionnaire';
import { Elsewhere, HowTo, Trouble, Welcome } from './screens';
import type { Session } from './session';
import { Thanks } from './Thanks';

interface TesterProps {
  readonly session: Session;
  readonly onNewTester: () => void;
}

/** The whole of a playtest file's page. Nothing in it reads the experiment or the arm. */
export function Tester({ session, onNewTester }: TesterProps): ReactNode {
  const { screen, stored, recorded, saved } = useStore(session.store);
  const wouldLose = !stored && recorded > saved;

  useEffect(() => {
    if (!wouldLose) return undefined;
    const hold = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', hold);
    return () => removeEventListener('beforeunload', hold);
  }, [wouldLose]);

  return (
    <main className="tester">
      {!stored && (
        <p className="tester-warning" role="alert">
          <TriangleAlert /> This browser cannot keep your progress. Save your results before you close or
          reload the page.
        </p>
      )}
      {screen.kind === 'welcome' && <Welcome session={session} />}
      {screen.kind === 'howTo' && <HowTo session={session} level={screen.level} />}
      {screen.kind === 'play' && (
        <PlayScreen key={screen.key} session={session} level={screen.level} driver={screen.driver} />
      )}
      {screen.kind === 'trouble' && <Trouble session={session} {...screen} />}
      {screen.kind === 'questions' && <Questionnaire session={session} />}
      {screen.kind === 'thanks' && <Thanks session={session} onNewTester={onNewTester} />}
      {screen.kind === 'elsewhere' && <Elsewhere />}
    </main>
  );
}
