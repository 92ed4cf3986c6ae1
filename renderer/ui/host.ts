import type { DesktopBridge } from '../../shared/api/desktop';

/** Present in the desktop shell, absent in a browser. */
export const desktop = (globalThis as { levelwright?: DesktopBridge }).levelwright;

export const isMac = 'navigator' in globalThis && /Mac|iP(hone|ad)/.test(navigator.platform);

/** The browser saves a download in its usual way, and the desktop shell asks where to put it. */
export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}
