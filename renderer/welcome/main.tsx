import '@fontsource-variable/inter/wght.css';
import '../styles/tokens.css';
import '../styles/base.css';
import '../styles/controls.css';
import './welcome.css';
import { createRoot } from 'react-dom/client';
import { call } from '../api/client';
import { Welcome } from './Welcome';

call('welcome', {}).then(
  (offer) => createRoot(document.getElementById('root')!).render(<Welcome {...offer} />),
  // Another tab has chosen a workspace since this page was served.
  () => location.replace('./'),
);
