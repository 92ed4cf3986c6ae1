import type { ApiFailure } from '../../../shared/api/protocol';

/** `page` is the page's address, since a worker's own is another. */
export async function requestRunFile(
  page: string,
  run: string,
  file: string,
  init?: RequestInit,
): Promise<Response> {
  const address = new URL(`api/runs/${encodeURIComponent(run)}/${encodeURIComponent(file)}`, page);
  const response = await fetch(address, init).catch(() => undefined);
  if (!response) throw new Error(`runs/${run}/${file} could not be reached: Levelwright did not answer.`);
  if (!response.ok) throw new Error(((await response.json()) as ApiFailure).message);
  return response;
}
