import { Download, PartyPopper, UserRoundPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { plural } from '../../../shared/base/text';
import { Button, Page } from './Page';
import type { Session } from './session';

interface ThanksProps {
  readonly session: Session;
  readonly onNewTester: () => void;
}

export function Thanks({ session, onNewTester }: ThanksProps): ReactNode {
  const isSaved = useStore(session.store, ({ recorded, saved }) => saved === recorded);
  const [showing, setShowing] = useState<'thanks' | 'text' | 'handOver'>('thanks');
  const back = <Button onClick={() => setShowing('thanks')}>Back</Button>;

  if (showing === 'handOver') {
    const erase = (
      <Button look="leading" onClick={onNewTester}>
        Erase and start again
      </Button>
    );
    return (
      <Page
        icon={UserRoundPlus}
        title="Let someone else play?"
        actions={
          <>
            {erase}
            {back}
          </>
        }
      >
        <p>Your results will be erased from this page. The file that you saved is not touched.</p>
      </Page>
    );
  }

  // Some apps show an attached page but let it save no file.
  if (showing === 'text') {
    return (
      <Page title="Your results as text" actions={back}>
        <p>Copy all of it into a message to whoever gave you this file.</p>
        <textarea
          className="tester-input"
          aria-label="Your results"
          rows={12}
          readOnly
          value={session.resultsText()}
          onFocus={({ target }) => target.select()}
        />
      </Page>
    );
  }

  const { attempts, arm } = session.recorder;
  const won = attempts.filter(({ end }) => end?.type === 'level_end' && end.result === 'won').length;
  const actions = (
    <>
      <Button look={isSaved ? undefined : 'leading'} icon={Download} onClick={session.save}>
        Save my results
      </Button>
      {isSaved && (
        <Button look="quiet" onClick={() => setShowing('text')}>
          No file? Copy the results as text
        </Button>
      )}
      {session.bundle.questions.length > 0 && (
        <Button look="quiet" onClick={session.reviseAnswers}>
          Change my answers
        </Button>
      )}
      {isSaved && (
        <Button look="quiet" onClick={() => setShowing('handOver')}>
          Let someone else play
        </Button>
      )}
    </>
  );
  return (
    <Page icon={PartyPopper} title="Thank you!" actions={actions}>
      <p>
        You cleared {won} of {plural(arm.levels.length, 'level')}.
      </p>
      <p role="status">
        {isSaved ? (
          <>
            Look for <b>{session.fileName}</b> in your downloads, and send it to whoever gave you this file.
          </>
        ) : (
          'One step is left: save your results, and send them to whoever gave you this file.'
        )}
      </p>
    </Page>
  );
}
