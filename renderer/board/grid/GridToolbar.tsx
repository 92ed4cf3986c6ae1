import { memo, useCallback, type ReactNode } from 'react';
import { EMPTY, type GridSpec } from '../../../shared/core/grid';
import { ActionIcon } from '../../session/actions/ActionButton';
import { Tip } from '../../ui/controls/Tip';
import { Picture, type Drawing } from '../canvas/Picture';
import type { GridArt } from './art';
import { brushStamp, chooseSwatch, paletteOf, setTools, useGrid, type Swatch } from './gridState';
import { useSession } from '../../session/session';

interface PaletteProps {
  readonly spec: GridSpec;
  readonly art: GridArt;
}

const TOOLS = ['brush', 'eraser', 'fill', 'rectangle', 'line', 'select'];
const OPTIONS = ['symmetry', 'gridLines', 'activeLayerOnly'];
const SWATCH_SIZE = 26;

export const GridToolbar = memo(function GridToolbar({ spec, art }: PaletteProps): ReactNode {
  return (
    <>
      <div className="tool-group" role="group" aria-label="Tools">
        {TOOLS.map((id) => (
          <ActionIcon key={id} id={id} />
        ))}
      </div>
      <Palette spec={spec} art={art} />
    </>
  );
});

export function GridOptions(): ReactNode {
  return OPTIONS.map((id) => <ActionIcon key={id} id={id} />);
}

function Palette({ spec, art }: PaletteProps): ReactNode {
  const session = useSession();
  const active = useGrid((state) => state.layer);
  const stamp = useGrid((state) => brushStamp(spec, state));
  const palette = paletteOf(spec);
  return spec.layers.map(({ field, label }, layer) => (
    <div
      key={field}
      className="layer"
      role="group"
      aria-label={`${label} layer`}
      data-active={layer === active}
    >
      <Tip label={`Paint on the ${label} layer`} keys="Shift+L">
        <button
          type="button"
          className="layer-name"
          aria-pressed={layer === active}
          onClick={() => setTools(session, { layer, picked: null })}
        >
          {label}
        </button>
      </Tip>
      {palette.map(
        (swatch, index) =>
          swatch.layer === layer && (
            <SwatchButton
              key={swatch.letter}
              {...{ spec, art, swatch, index }}
              chosen={stamp[layer] === swatch.letter}
            />
          ),
      )}
    </div>
  ));
}

interface SwatchProps extends PaletteProps {
  readonly swatch: Swatch;
  readonly index: number;
  readonly chosen: boolean;
}

function SwatchButton({ spec, art, swatch, index, chosen }: SwatchProps): ReactNode {
  const session = useSession();
  const { marks } = spec.layers[swatch.layer];
  // A mark is shown on a piece that can carry it.
  const letters = spec.layers
    .map((_, i) => (i === swatch.layer ? swatch.letter : (i === 0 && marks?.[0]) || EMPTY))
    .join('');
  const draw = useCallback<Drawing>((context, size) => art.cell(context, letters, size), [art, letters]);
  const key = index < 10 ? String((index + 1) % 10) : undefined;
  return (
    <Tip label={swatch.label} keys={key} detail={swatch.description}>
      <button
        type="button"
        className="swatch"
        aria-label={swatch.label}
        aria-pressed={chosen}
        onClick={() => chooseSwatch(session, swatch)}
      >
        <Picture width={SWATCH_SIZE} height={SWATCH_SIZE} draw={draw} />
        {key && <span aria-hidden>{key}</span>}
      </button>
    </Tip>
  );
}
