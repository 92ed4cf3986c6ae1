import type { ReactNode } from 'react';
import type { Edge } from '../../../shared/core/grid';
import { ActionIcon } from '../../session/actions/ActionButton';
import type { Box, View } from '../canvas/viewport';

interface EdgeButtonsProps {
  readonly edges: readonly Edge[];
  readonly bounds: Box;
  readonly view: View;
}

const GAP = 19;

export function EdgeButtons({ edges, bounds, view }: EdgeButtonsProps): ReactNode {
  const [left, top] = [view.x + bounds.x * view.scale, view.y + bounds.y * view.scale];
  const [width, height] = [bounds.width * view.scale, bounds.height * view.scale];
  const places = {
    left: { left: left - GAP, top: top + height / 2 },
    right: { left: left + width + GAP, top: top + height / 2 },
    top: { left: left + width / 2, top: top - GAP },
    bottom: { left: left + width / 2, top: top + height + GAP },
  };
  return edges.map((edge) => (
    <div key={edge} className="edge-buttons" data-edge={edge} style={places[edge]}>
      <ActionIcon id={`grow-${edge}`} />
      <ActionIcon id={`shrink-${edge}`} />
    </div>
  ));
}
