import { installationAt } from '../app/disk/installation';
import { start } from './start';

start(installationAt(import.meta.dirname), process.argv);
