import { Popover } from 'radix-ui';
import { useCallback, useState, type ReactNode } from 'react';
import { fold } from '../../../shared/base/text';
import { EMPTY, KEEP, type GridSpec } from '../../../shared/core/grid';
import { useSession } from '../../session/session';
import { Flyout } from '../../ui/controls/Flyout';
import { Picture, type Drawing } from '../canvas/Picture';
import { SWATCH_SIZE, SwatchButton } from '../canvas/SwatchButton';
import type { GridArt } from './art';
import { brushLetter, chooseSwatch, paletteOf, useGrid, type Swatch } from './gridState';
import { describeCell } from './model';

interface Props {
  readonly spec: GridSpec;
  readonly art: GridArt;
}

/** The usual brushes in one row, with no layers. The others wait behind a button. */
export function LegendPalette({ spec, art }: Props): ReactNode {
  const session = useSession();
  const stamp = useGrid((state) => brushLetter(spec, state));
  const palette = paletteOf(spec);
  const usual = palette.slice(0, spec.legend!.shown);
  const isUsual = usual.some(({ letter }) => letter === stamp);
  const inHand = { letter: stamp, layer: 0, label: describeCell(spec, stamp.replaceAll(KEEP, EMPTY)) };
  return (
    <div className="layer legend-palette" role="group" aria-label="Pieces">
      {(isUsual ? usual : [...usual, inHand]).map((swatch, index) => (
        <SwatchButton
          key={swatch.letter}
          entry={swatch}
          index={swatch === inHand ? Infinity : index}
          chosen={swatch.letter === stamp}
          onChoose={() => chooseSwatch(session, swatch)}
        >
          <StampPicture art={art} stamp={swatch.letter} />
        </SwatchButton>
      ))}
      {palette.length > usual.length && (
        <Flyout
          label="All pieces"
          trigger={
            <button type="button" className="layer-name">
              More…
            </button>
          }
        >
          <OtherBrushes art={art} swatches={[...palette.slice(usual.length), ...usual]} />
        </Flyout>
      )}
    </div>
  );
}

function OtherBrushes({ art, swatches }: Readonly<{ art: GridArt; swatches: Swatch[] }>): ReactNode {
  const session = useSession();
  const [wanted, setWanted] = useState('');
  const found = swatches.filter(({ label }) => fold(label).includes(fold(wanted)));
  return (
    <>
      <input
        className="input"
        type="search"
        aria-label="Find a piece"
        placeholder="Find a piece"
        value={wanted}
        onChange={({ target }) => setWanted(target.value)}
      />
      <div className="legend-others">
        {found.map((swatch) => (
          <Popover.Close key={swatch.letter} onClick={() => chooseSwatch(session, swatch)}>
            <StampPicture art={art} stamp={swatch.letter} />
            {swatch.label}
          </Popover.Close>
        ))}
        {found.length === 0 && <p className="soft">No piece has that name.</p>}
      </div>
    </>
  );
}

function StampPicture({ art, stamp }: Readonly<{ art: GridArt; stamp: string }>): ReactNode {
  const draw = useCallback<Drawing>(
    (context, size) => {
      art.backdrop(context, 1, 1, size);
      art.cell(context, stamp.replaceAll(KEEP, EMPTY), size);
    },
    [art, stamp],
  );
  return <Picture width={SWATCH_SIZE} height={SWATCH_SIZE} draw={draw} />;
}
