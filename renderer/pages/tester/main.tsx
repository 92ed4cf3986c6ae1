import '../../ui/styles/tokens.css';
import '../../ui/styles/base.css';
import './tester.css';
import { createRoot } from 'react-dom/client';
import { bundleSchema } from '../../../shared/studies/bundle';
import { BUNDLE_ELEMENT, RULES_ELEMENT } from '../../../shared/studies/template';
import { decodeArt } from '../../games/playRegistry';
import { Session } from './session';
import { Tester } from './Tester';

const textOf = (id: string): string => document.getElementById(id)!.textContent;

const bundle = bundleSchema.parse(JSON.parse(textOf(BUNDLE_ELEMENT)));
document.title = bundle.title;

const root = createRoot(document.getElementById('root')!);

function seat(fresh: boolean): void {
  const session = new Session(bundle, textOf(RULES_ELEMENT), fresh);
  const handOver = (): void => {
    session.retire();
    seat(true);
  };
  root.render(<Tester key={session.recorder.kept.tester} session={session} onNewTester={handOver} />);
}

void Promise.all(bundle.games.map(decodeArt)).then(() => seat(false));
