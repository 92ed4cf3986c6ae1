// Takes the pictures in docs/images from the real editor. Arguments go to Playwright: `-- -g samples` takes one group.
import { fail, runTool } from './run.js';
import { build, prepare } from './setup.js';

prepare();
const args = ['test', '--config', 'tests/screenshots/playwright.config.ts', ...process.argv.slice(2)];
if (!runTool('@playwright/test/cli.js', args)) fail('Some pictures were not taken. The reason is above.');
// Help shows the build's copy of them.
build();
