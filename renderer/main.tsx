import '@fontsource-variable/inter/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/window.css';
import './styles/stage.css';
import { createRoot } from 'react-dom/client';
import { listenToKeys } from './actions/keyboard';
import { connectNativeMenus } from './actions/nativeMenus';
import { desktop } from './api/host';
import { App } from './App';
import { listenToDrops } from './lab/people/dropResults';
import { start } from './store/startup';

listenToKeys();
listenToDrops();
if (desktop) connectNativeMenus(desktop);
void start();
createRoot(document.getElementById('root')!).render(<App />);
