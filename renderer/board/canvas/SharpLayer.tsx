import type Konva from 'konva';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Layer } from 'react-konva';
import { usePixelRatio } from './pixelRatio';

/** A Konva layer that follows the display's scale. Konva reads that only once, when it loads. */
export function SharpLayer({ children }: { readonly children: ReactNode }): ReactNode {
  const layer = useRef<Konva.Layer>(null);
  const ratio = usePixelRatio();
  useLayoutEffect(() => {
    layer.current?.getCanvas().setPixelRatio(ratio);
    layer.current?.batchDraw();
  }, [ratio]);
  return (
    <Layer ref={layer} listening={false}>
      {children}
    </Layer>
  );
}
