import { useCallback, type ReactNode } from 'react';
import type { JsonObject } from '../../../shared/base/json';
import { readStacks, type StackSpec } from '../../../shared/core/stacks';
import { ActionIcon } from '../../session/actions/ActionButton';
import { useSession } from '../../session/session';
import { Picture, type Drawing } from '../canvas/Picture';
import { SWATCH_SIZE, SwatchButton } from '../canvas/SwatchButton';
import type { StackArt } from './drawStacks';
import { brushLetter, chooseLetter, useStacks } from './stackState';

interface StackToolbarProps {
  readonly spec: StackSpec;
  readonly art: StackArt;
  readonly document: JsonObject;
}

const TOOLS = ['stack-brush', 'stack-eraser', 'stack-move'];

/** Each piece in the palette shows how many of it the level has, since a sorting puzzle needs them even. */
export function StackToolbar({ spec, art, document }: StackToolbarProps): ReactNode {
  const session = useSession();
  const chosen = useStacks((state) => brushLetter(spec, state));
  const letters = readStacks(document).join('');
  return (
    <>
      <div className="tool-group" role="group" aria-label="Tools">
        {TOOLS.map((id) => (
          <ActionIcon key={id} id={id} />
        ))}
      </div>
      <div className="layer" role="group" aria-label={spec.label}>
        {spec.palette.map((entry, index) => {
          const count = letters.split(entry.letter).length - 1;
          return (
            <div key={entry.letter} className="counted-swatch">
              <SwatchButton
                {...{ entry, index }}
                chosen={entry.letter === chosen}
                onChoose={() => chooseLetter(session, entry.letter)}
              >
                <PiecePicture art={art} letter={entry.letter} />
              </SwatchButton>
              <small className="figure soft">{count > 0 && `×${count}`}</small>
            </div>
          );
        })}
      </div>
    </>
  );
}

function PiecePicture({ art, letter }: { readonly art: StackArt; readonly letter: string }): ReactNode {
  const draw = useCallback<Drawing>((context, size) => art.piece(context, letter, size), [art, letter]);
  return <Picture width={SWATCH_SIZE} height={SWATCH_SIZE} draw={draw} />;
}
