import type { ReactNode } from 'react';
import { isList, withValue } from '../../../shared/base/json';
import { ENDING, MESSAGES } from '../../../shared/userGames/screen';
import { TypedText } from '../../board/fields/TextField';
import type { DraftProps } from '../../board/gameUi';

/** An ending that was wiped stays as an empty list, or an export would bring back the one in the game's file. */
const FIELDS = [
  { field: MESSAGES, label: 'Messages before it', wiped: undefined },
  { field: ENDING, label: 'The game’s ending', wiped: [] },
];

/** Each line is one message. */
export function StoryFields({ document }: DraftProps): ReactNode {
  return FIELDS.map(({ field, label, wiped }) => {
    const lines = document[field];
    return (
      <div key={field} className="own-field" data-kind="story">
        <TypedText
          multiline
          label={label}
          path={[field]}
          placeholder="One on each line"
          value={isList(lines) ? lines.filter((line) => typeof line === 'string').join('\n') : ''}
          write={(draft, text) => withValue(draft, [field], text === '' ? wiped : text.split('\n'))}
        />
      </div>
    );
  });
}
