import '@fontsource-variable/inter/wght.css';
import '../../ui/styles/tokens.css';
import '../../ui/styles/base.css';
import '../../ui/styles/controls.css';
import '../../ui/styles/window.css';
import '../../ui/styles/stage.css';
import { createRoot } from 'react-dom/client';
import { guardClosing } from './closing';
import { listenToKeys } from './keyboard';
import { connectNativeMenus } from './nativeMenus';
import { desktop } from '../../ui/host';
import { App } from './App';
import { FEATURES } from './features';
import { createSession } from '../../session/createSession';
import { HTTP_API } from '../../session/httpApi';
import { startWorker } from '../../session/workers/startWorker';
import { BUILT_IN_GAMES } from '../../../shared/games/registry';
import { decodeArt } from '../../games/playRegistry';
import { Providers } from './Providers';

/** The build puts a hash of the product's source in its place. */
declare const SOURCE_HASH: string;

const session = createSession({
  api: HTTP_API,
  workers: startWorker,
  games: BUILT_IN_GAMES,
  decodeArt,
  cores: navigator.hardwareConcurrency,
  build: SOURCE_HASH,
});
listenToKeys(session);
guardClosing(session);
for (const { listen } of FEATURES) listen?.(session);
if (desktop) connectNativeMenus(session, desktop);
createRoot(document.getElementById('root')!).render(
  <Providers session={session}>
    <App />
  </Providers>,
);
