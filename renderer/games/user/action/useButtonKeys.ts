import { useEffect } from 'react';
import type { ActionDescription } from '../../../../shared/userGames/description';
import { PAUSE_KEY } from '../../../../shared/userGames/descriptionFaults';
import type { LiveDriver } from '../../../board/play/liveDriver';
import { isOverlaid } from '../../../board/play/useKeys';
import { plainKey } from '../play/keys';

export type Buttons = ActionDescription['action']['buttons'];

/** The letter on the key decides, or its place when the layout has no Latin letters. */
function nameOf({ key, code }: KeyboardEvent): string {
  return plainKey(/^[^ -~]$/.test(key) && code.startsWith('Key') ? code.slice(3) : key);
}

/** Holds the game's buttons while their keys are down. Any of them also ends a pause. */
export function useButtonKeys(driver: LiveDriver, buttons: Buttons, isPlaying: boolean): void {
  useEffect(() => {
    if (!isPlaying) return undefined;
    const bitsOf = (name: string): number =>
      Object.values(buttons).reduce(
        (bits, { keys }, i) => bits | (+keys.map(plainKey).includes(name) << i),
        0,
      );
    const onDown = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
      if (event.ctrlKey || event.metaKey || event.altKey || isTyping || isOverlaid()) return;
      const name = nameOf(event);
      const bits = bitsOf(name);
      // Someone who has tabbed to a button of the page means to press that.
      const isForPage = ['space', 'enter'].includes(name) && (event.target as Element).closest('button');
      if ((bits === 0 && name !== PAUSE_KEY) || isForPage) return;
      event.preventDefault();
      if (event.repeat) return;
      if (bits === 0) return driver.togglePause();
      driver.resume();
      driver.hands.hold(event.code, bits);
    };
    const onUp = ({ code }: KeyboardEvent): void => driver.hands.hold(code, 0);
    const listening = new AbortController();
    addEventListener('keydown', onDown, listening);
    addEventListener('keyup', onUp, listening);
    addEventListener('blur', driver.pause, listening);
    return () => listening.abort();
  }, [driver, buttons, isPlaying]);
}
