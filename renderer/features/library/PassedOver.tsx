import type { ReactNode } from 'react';
import { plural } from '../../../shared/base/text';
import { otherJsonText } from '../../../shared/level/passedOver';
import { ask } from '../../session/view';
import { useWorkspace } from '../../session/documents/workspace';
import { useSession } from '../../session/session';

/** One quiet line for what the folder holds and the library leaves out. */
export function PassedOver(): ReactNode {
  const session = useSession();
  const others = useWorkspace((state) => state.others);
  const skipped = useWorkspace((state) => state.skipped);
  if (others.length + skipped.length === 0) return null;
  const show = (): void =>
    void ask(session, {
      title: 'Not in the library',
      text: 'A level names its "game". To pass over a file or folder without a word, list it in .levelwrightignore.',
      list: [
        ...skipped.map(({ file, reason }) => `${file} was skipped. ${reason}`),
        ...others.map((file) => `${file} is not a level.`),
      ],
    });
  const parts = [
    ...(skipped.length > 0
      ? [`Skipped ${skipped.length === 1 ? skipped[0].file : plural(skipped.length, 'path')}.`]
      : []),
    ...(others.length > 0 ? [otherJsonText(others.length)] : []),
  ];
  return (
    <p className="small library-passed-over">
      {parts.join(' ')}{' '}
      <button type="button" className="link" onClick={show}>
        Show
      </button>
    </p>
  );
}
