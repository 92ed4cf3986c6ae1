import { capitalise } from '../../../../shared/base/text';

const CAPS: Readonly<Record<string, string>> = {
  arrowleft: '←',
  arrowup: '↑',
  arrowdown: '↓',
  arrowright: '→',
};

/** A game file may spell a key in either case, and the space bar either way. */
export function plainKey(key: string): string {
  return key === ' ' ? 'space' : key.toLowerCase();
}

export function keyCap(key: string): string {
  return CAPS[plainKey(key)] ?? capitalise(plainKey(key));
}

export function isArrow(key: string): boolean {
  return Object.hasOwn(CAPS, plainKey(key));
}
