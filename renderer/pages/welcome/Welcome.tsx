import { Activity, FolderPlus, Paintbrush, Play, Shapes } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { WelcomeRoutes } from '../../../shared/api/welcome';
import { messageOf } from '../../../shared/base/text';
import { HTTP_API } from '../../session/httpApi';

const STEPS = [
  {
    Icon: Paintbrush,
    title: 'Draw',
    text: 'Paint with the mouse or the keys. In the editor, F1 opens the guide.',
  },
  { Icon: Activity, title: 'Check', text: 'A solver and bots answer every edit as you make it.' },
  { Icon: Play, title: 'Play', text: 'Press P to play the draft at once, saved or not.' },
];

export function Welcome({ parent, samples, copiesSamples }: WelcomeRoutes['welcome']['output']): ReactNode {
  const [name, setName] = useState('My levels');
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState('');
  const begin = (choice: WelcomeRoutes['begin']['input']): void => {
    setBusy(true);
    HTTP_API.call('begin', choice).then(
      () => location.replace('./'),
      (error: unknown) => {
        setFailure(messageOf(error));
        setBusy(false);
      },
    );
  };
  return (
    <main className="welcome">
      <header>
        <img src="./icon.svg" alt="" />
        <h1>Welcome to Levelwright</h1>
        <p className="soft">A level editor for puzzle games that answers while you draw.</p>
      </header>
      <div className="welcome-choices">
        <section aria-labelledby="samples">
          <h2 id="samples">
            <Shapes /> Look around
          </h2>
          <p>Whole campaigns to play, change and simulate, with experiments ready to run.</p>
          <p className="soft small">
            {copiesSamples ? 'Your own copy goes in' : 'They are edited in place, in'} {samples}
          </p>
          <button
            type="button"
            className="button primary"
            autoFocus
            disabled={busy}
            onClick={() => begin({})}
          >
            Open the samples
          </button>
        </section>
        <form
          aria-labelledby="own"
          onSubmit={(event) => {
            event.preventDefault();
            begin({ name: name.trim() });
          }}
        >
          <h2 id="own">
            <FolderPlus /> Make your own
          </h2>
          <label className="field">
            <span>Workspace name</span>
            <input
              className="input"
              dir="auto"
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
          </label>
          <p className="soft small">A workspace is a folder of levels. This one goes in {parent}</p>
          <button type="submit" className="button" disabled={busy || name.trim() === ''}>
            Start a workspace
          </button>
        </form>
      </div>
      <p className="welcome-failure" role="alert">
        {failure}
      </p>
      <ol className="welcome-steps">
        {STEPS.map(({ Icon, title, text }) => (
          <li key={title}>
            <h2>
              <Icon /> {title}
            </h2>
            <p className="soft">{text}</p>
          </li>
        ))}
      </ol>
    </main>
  );
}
