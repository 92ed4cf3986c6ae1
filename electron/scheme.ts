import type { Handler } from '../app/api/pageServer';
import { refusal } from '../app/api/headers';

export const SCHEME = 'levelwright';
const ORIGIN = `${SCHEME}://app`;
export const PAGE_URL = `${ORIGIN}/`;

/** By its text: Node gives 'null' as the origin of any URL on a custom scheme. */
export function isOwnUrl(url: string | undefined): boolean {
  return url === ORIGIN || (url?.startsWith(PAGE_URL) ?? false);
}

/** Host and Origin headers cannot be relied on here. `initiatorOrigin` is absent when the shell loads the page. */
export function mount(currentHandler: () => Handler | null): Handler {
  return async (request) => {
    const { initiatorOrigin = ORIGIN } = request as { initiatorOrigin?: string };
    if (!isOwnUrl(request.url) || initiatorOrigin !== ORIGIN)
      return refusal('Levelwright answers only its own page.');
    return (await currentHandler()?.(request)) ?? refusal('No workspace is open.');
  };
}
