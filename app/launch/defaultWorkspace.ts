import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { UserError } from '../workspace/errors';
import { copySamples } from '../workspace/samples';
import { recentWorkspaces } from '../workspace/settings';
import type { Installation } from './installation';

export const SAMPLES_FOLDER_NAME = 'Levelwright samples';

/** The folder to open when none was named, or null if the user has to be asked. */
export async function defaultWorkspace(installation: Installation, home: string): Promise<string | null> {
  if (installation.isCheckout) return installation.samples;
  return (await recentWorkspaces(home)).at(0) ?? null;
}

/** Offers, on a terminal, to copy the samples out. Returns where they went. */
export async function offerSamples(samples: string, ask = askOnTerminal): Promise<string> {
  const suggested = join(homedir(), SAMPLES_FOLDER_NAME);
  const answer = await ask(`Copy the sample levels to ${suggested}? [Y/n, or another folder] `);
  if (answer === null || /^no?$/i.test(answer)) {
    throw new UserError(
      'There is no workspace to open yet. Name one with "levelwright open DIR", or copy the samples with "levelwright init DIR".',
    );
  }
  const folder = /^(y|yes)?$/i.test(answer) ? suggested : resolve(answer.replace(/^~(?=[\\/])/, homedir()));
  await copySamples(samples, folder);
  return folder;
}

/** Null when there is nobody to ask, or they end the input. */
async function askOnTerminal(question: string): Promise<string | null> {
  if (!process.stdin.isTTY) return null;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string | null>((resolve) => {
    terminal.once('close', () => resolve(null));
    terminal.question(question).then(resolve, () => resolve(null));
  });
  terminal.close();
  return answer?.trim() ?? null;
}
