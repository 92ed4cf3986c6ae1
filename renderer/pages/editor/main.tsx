import '@fontsource-variable/inter/wght.css';
import '../../ui/styles/tokens.css';
import '../../ui/styles/base.css';
import '../../ui/styles/controls.css';
import '../../ui/styles/window.css';
import '../../ui/styles/stage.css';
import { createRoot } from 'react-dom/client';
import { listenToKeys } from './keyboard';
import { connectNativeMenus } from './nativeMenus';
import { desktop } from '../../ui/host';
import { App } from './App';
import { listenToDrops } from '../../features/studies/people/dropResults';
import { start } from '../../session/createSession';

listenToKeys();
listenToDrops();
if (desktop) connectNativeMenus(desktop);
void start();
createRoot(document.getElementById('root')!).render(<App />);
