import type { ReactNode } from 'react';
import type { GridSpec } from '../../../shared/core/grid';
import type { JsonObject } from '../../../shared/base/json';
import { Field } from '../../ui/controls/Field';
import { NumberInput } from '../../ui/controls/NumberInput';
import { readGrid } from './model';
import { setSize } from './resizing';
import { useSession } from '../../session/session';

export function SizeFields({
  spec,
  document,
}: {
  readonly spec: GridSpec;
  readonly document: JsonObject;
}): ReactNode {
  const session = useSession();
  const grid = readGrid(spec, document);
  if (!grid || [grid.width, grid.height, spec.minSize].every((side) => side === spec.maxSize)) return null;
  const limits = { min: spec.minSize, max: spec.maxSize };
  return (
    <>
      <Field label="Width">
        <NumberInput {...limits} value={grid.width} onCommit={(width) => setSize(session, { width })} />
      </Field>
      <Field label="Height">
        <NumberInput {...limits} value={grid.height} onCommit={(height) => setSize(session, { height })} />
      </Field>
    </>
  );
}
