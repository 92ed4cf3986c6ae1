import '@fontsource-variable/inter/wght.css';
import '../../ui/styles/tokens.css';
import '../../ui/styles/base.css';
import '../../ui/styles/controls.css';
import './welcome.css';
import { createRoot } from 'react-dom/client';
import { HTTP_API } from '../../session/httpApi';
import { Welcome } from './Welcome';

HTTP_API.call('welcome', {}).then(
  (offer) => createRoot(document.getElementById('root')!).render(<Welcome {...offer} />),
  // Another tab has chosen a workspace since this page was served.
  () => location.replace('./'),
);
