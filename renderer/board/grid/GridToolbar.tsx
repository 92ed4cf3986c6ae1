import { memo, useCallback, useMemo, type ReactNode } from 'react';
import { EMPTY, type GridSpec } from '../../../shared/core/grid';
import { newObject } from '../../../shared/core/objects';
import { ActionIcon } from '../../session/actions/ActionButton';
import { useShownKey } from '../../session/actions/actionState';
import { Tip } from '../../ui/controls/Tip';
import { Picture, type Drawing } from '../canvas/Picture';
import { SWATCH_SIZE, SwatchButton } from '../canvas/SwatchButton';
import { ObjectPicture } from './ObjectPicture';
import type { GridArt } from './art';
import {
  brushLetter,
  brushStamp,
  chooseSwatch,
  layerLabel,
  paintedLayers,
  paletteOf,
  setTools,
  useGrid,
  type Swatch,
} from './gridState';
import { useSession } from '../../session/session';
import { LegendPalette } from './LegendPalette';

interface PaletteProps {
  readonly spec: GridSpec;
  readonly art: GridArt;
}

const TOOLS = ['brush', 'eraser', 'fill', 'rectangle', 'line', 'select'];
const OPTIONS = ['symmetry', 'gridLines'];

export const GridToolbar = memo(function GridToolbar({ spec, art }: PaletteProps): ReactNode {
  return (
    <>
      <div className="tool-group" role="group" aria-label="Tools">
        {TOOLS.map((id) => (
          <ActionIcon key={id} id={id} />
        ))}
      </div>
      {spec.legend ? <LegendPalette spec={spec} art={art} /> : <Palette spec={spec} art={art} />}
    </>
  );
});

export function GridOptions({ spec }: { readonly spec: GridSpec }): ReactNode {
  const options = spec.legend ? OPTIONS : [...OPTIONS, 'activeLayerOnly'];
  return options.map((id) => <ActionIcon key={id} id={id} />);
}

function Palette({ spec, art }: PaletteProps): ReactNode {
  const session = useSession();
  const active = useGrid((state) => state.layer);
  const stamp = useGrid((state) => brushStamp(spec, state));
  const letter = useGrid((state) => brushLetter(spec, state));
  const nextLayerKey = useShownKey('nextLayer');
  const palette = paletteOf(spec);
  const layers = paintedLayers(spec).map((layer) => ({ layer, label: layerLabel(spec, layer) }));
  return layers.map(({ layer, label }) => (
    <div
      key={layer}
      className="layer"
      role="group"
      aria-label={`${label} layer`}
      data-active={layer === active}
    >
      <Tip label={`Paint on the ${label} layer`} keys={nextLayerKey}>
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
              entry={swatch}
              index={index}
              chosen={(layer === active ? letter : stamp[layer]) === swatch.letter}
              onChoose={() => chooseSwatch(session, swatch)}
            >
              {layer < spec.layers.length ? (
                <PiecePicture {...{ spec, art, swatch }} />
              ) : (
                <TypePicture {...{ spec, art, swatch }} />
              )}
            </SwatchButton>
          ),
      )}
    </div>
  ));
}

interface SwatchProps extends PaletteProps {
  readonly swatch: Swatch;
}

function PiecePicture({ spec, art, swatch }: SwatchProps): ReactNode {
  const { marks } = spec.layers[swatch.layer];
  // A mark is shown on a piece that can carry it.
  const letters = spec.layers
    .map((_, i) => (i === swatch.layer ? swatch.letter : (i === 0 && marks?.[0]) || EMPTY))
    .join('');
  const draw = useCallback<Drawing>((context, size) => art.cell(context, letters, size), [art, letters]);
  return <Picture width={SWATCH_SIZE} height={SWATCH_SIZE} draw={draw} />;
}

/** The type on the brush is shown as the brush would place it. */
function TypePicture({ spec, art, swatch: { letter: type } }: SwatchProps): ReactNode {
  const model = useGrid((state) => (state.model?.type === type ? state.model : null));
  const usual = useMemo(() => newObject(spec.objects!, type, '', [0, 0]), [spec, type]);
  return <ObjectPicture art={art} object={model ?? usual} size={SWATCH_SIZE} />;
}
