import { installationAt } from '../app/launch/installation';
import { start } from './start';

start(installationAt(import.meta.dirname), process.argv);
