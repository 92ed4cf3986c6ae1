import { findBrowser, installBrowser } from './browser.js';
import { fail, runTool } from './run.js';
import { prepare } from './setup.js';

prepare();
const chosen = process.env.LEVELWRIGHT_BROWSER;
if (chosen && !findBrowser()) fail(`LEVELWRIGHT_BROWSER is ${chosen}, but there is no such file.`);
if (!findBrowser()) installBrowser();

// Node reads this file at every start, and the tests start hundreds of processes.
delete process.env.NODE_EXTRA_CA_CERTS;

const browser = findBrowser();
const unitsPassed = runTool('vitest/vitest.mjs', ['run']);
if (!browser) {
  fail(
    'The browser tests did not run: no Chrome, Chromium or Edge was found, and none could be installed. Install one, or set LEVELWRIGHT_BROWSER to its path.',
  );
}
console.error(`Running the browser tests in ${browser}.`);
const browserPassed = runTool('@playwright/test/cli.js', ['test']);
if (!unitsPassed) fail('Some vitest tests failed. They are listed above the browser tests.');
if (!browserPassed) fail('Some browser tests failed.');
