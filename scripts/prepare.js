// npm's `prepare` step. A global install from git runs it without the build's packages.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';
import { build, install } from './setup.js';

if (!existsSync(join(ROOT, 'node_modules', 'vite'))) install();
build();
