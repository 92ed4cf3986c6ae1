import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { WelcomeRoutes } from '../../shared/api/welcome';
import type { Installation } from '../disk/installation';
import { UserError, explained } from '../disk/errors';
import { SAMPLES_FOLDER_NAME, copySamples } from '../workspace/samples';
import { bodyOf, json, servePage, type Handler } from './pageServer';
import { parseBody } from './route';

const choice = z.object({ name: z.string().optional() });
/** One visible folder name that every system accepts. It is never a path. */
const FOLDER_NAME = /^(?![. ])[^\p{Cc}<>:"/\\|?*]{1,80}(?<![. ])$/u;

/** The first run, with no workspace yet. New folders go in `parent`; `enter` opens the chosen one. */
export function createWelcomeHandler(
  { renderer, samples, isCheckout }: Installation,
  parent: string,
  enter: (folder: string) => Promise<void>,
): Handler {
  const offer: WelcomeRoutes['welcome']['output'] = {
    parent,
    samples: isCheckout ? samples : join(parent, SAMPLES_FOLDER_NAME),
    copiesSamples: !isCheckout,
  };
  const prepareSamples = async (): Promise<string> => {
    // An earlier copy may hold the designer's changes, so it is opened as it is.
    const present = await readdir(offer.samples).catch(() => []);
    if (present.length === 0) await copySamples(samples, offer.samples);
    return offer.samples;
  };
  return servePage(renderer, 'welcome.html', (app) => {
    app.post('/api/welcome', (context) => json(context, offer));
    app.post('/api/begin', async (context) => {
      const { name } = parseBody(choice, await bodyOf(context));
      await enter(await (name === undefined ? prepareSamples() : makeWorkspace(parent, name)));
      return json(context, null);
    });
  });
}

async function makeWorkspace(parent: string, name: string): Promise<string> {
  if (!FOLDER_NAME.test(name)) {
    throw new UserError(
      'A folder cannot have that name. Use up to 80 characters, with no dot at either end and none of / \\ : * ? " < > |.',
    );
  }
  const folder = join(parent, name);
  await explained(`${folder} cannot be made`, async () => {
    await mkdir(folder, { recursive: true });
    if ((await readdir(folder)).length === 0) return;
    throw new UserError(`${folder} already holds files. Choose another name.`);
  });
  return folder;
}
