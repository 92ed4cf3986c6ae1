import { X } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Json, JsonObject } from '../../../shared/base/json';
import { capitalise } from '../../../shared/base/text';
import {
  extentOf,
  isUpright,
  objectName,
  type PlacedObject,
  type PropertyValue,
} from '../../../shared/core/objects';
import { ActionIcon } from '../../session/actions/ActionButton';
import { useSession } from '../../session/session';
import { Choice } from '../../ui/controls/Choice';
import { Field } from '../../ui/controls/Field';
import { NumberInput } from '../../ui/controls/NumberInput';
import type { View } from '../canvas/viewport';
import { ValueField } from '../fields/ValueField';
import type { GridArt } from './art';
import { useGrid, type OpenGrid } from './gridState';
import { readGrid, writeGrid } from './model';
import { growObject, selectedIn, targetsOf, toggleLink, type Selected } from './objectEditing';
import { ObjectPicture } from './ObjectPicture';
import { withObject } from './objectShapes';

interface InspectorProps {
  readonly open: OpenGrid;
  readonly art: GridArt;
  readonly view: View;
}

/** The selected object's settings. It is a low bar in the canvas's margin, so that it hides no cell. */
export function Inspector({ open, art, view }: InspectorProps): ReactNode {
  const selected = selectedIn(
    open,
    useGrid((state) => state.objectId),
  );
  const dragging = useGrid((state) => state.dragging);
  const bar = useRef<HTMLElement>(null);
  const foot = selected ? view.y + (selected.object.y + selected.object.height) * view.scale : 0;
  useLayoutEffect(() => {
    const element = bar.current;
    if (element && !dragging)
      element.dataset.side =
        foot > element.parentElement!.clientHeight - element.offsetHeight ? 'top' : 'bottom';
  }, [foot, dragging, selected?.type]);
  if (!selected) return null;

  const { spec, type, object } = selected;
  const withProperty = (name: string) => (document: JsonObject, value: Json) => {
    const grid = readGrid(spec, document)!;
    const now = grid.objects!.find(({ id }) => id === object.id) ?? object;
    const properties = { ...now.properties, [name]: value as PropertyValue };
    return writeGrid(spec, document, withObject(grid, { ...now, properties }));
  };
  return (
    <section ref={bar} key={object.id} className="inspector" aria-label="Inspector">
      <h2 title={`Its id is “${object.id}”`}>
        <ObjectPicture art={art} object={object} size={22} />
        {type.label}
      </h2>
      <SizeFields selected={selected} />
      {Object.entries(type.properties).map(([name, field]) => (
        <ValueField key={name} field={field} value={object.properties[name]} write={withProperty(name)} />
      ))}
      {Object.keys(type.links).map((link) => (
        <LinkField key={link} selected={selected} link={link} />
      ))}
      <div className="tool-group">
        {type.directions.length > 1 && <ActionIcon id="turnObject" />}
        <ActionIcon id="deleteObject" />
      </div>
    </section>
  );
}

function SizeFields({ selected: { type, object } }: { readonly selected: Selected }): ReactNode {
  const session = useSession();
  return ['Length', 'Breadth'].map((label, side) => {
    const [min, max, cells] = [type.size[side], type.maxSize[side], extentOf(object)[side]];
    const isDown = isUpright(object.direction) === (side === 0);
    const resize = (to: number): void =>
      growObject(session, isDown ? 0 : to - cells, isDown ? to - cells : 0);
    return (
      (min < max || cells !== min) && (
        <Field key={label} label={label}>
          <NumberInput min={min} max={max} value={cells} onCommit={resize} />
        </Field>
      )
    );
  });
}

function LinkField({ selected, link }: { readonly selected: Selected; readonly link: string }): ReactNode {
  const session = useSession();
  const { types, type, grid, object } = selected;
  const { label, many } = type.links[link];
  const ids = object.links[link];
  const titleOf = (target: PlacedObject): string =>
    capitalise(objectName(types, target).replace(/^the /, ''));
  const option = (target: PlacedObject): { value: string; label: string } => ({
    value: target.id,
    label: titleOf(target),
  });
  const targets = targetsOf(selected, link);
  if (!many && ids.length <= 1) {
    return (
      <Field label={label}>
        <Choice
          label={label}
          value={ids.at(0) ?? ''}
          options={[{ value: '', label: 'Nothing' }, ...targets.map(option)]}
          onChange={(id) => toggleLink(session, link, id || ids[0])}
        />
      </Field>
    );
  }
  const free = targets.filter(({ id }) => !ids.includes(id));
  return (
    <div className="field" role="group" aria-label={label}>
      <span>{label}</span>
      {ids.map((id) => {
        const target = grid.objects!.find((other) => other.id === id);
        const title = target ? titleOf(target) : `${id} (not found)`;
        return (
          <button
            key={id}
            type="button"
            className="wire-chip"
            aria-label={`Cut the wire to ${title}`}
            onClick={() => toggleLink(session, link, id)}
          >
            {title}
            <X />
          </button>
        );
      })}
      {free.length > 0 && (
        <Choice
          label={label}
          value=""
          otherwise="Add…"
          options={free.map(option)}
          onChange={(id) => toggleLink(session, link, id)}
        />
      )}
      {free.length + ids.length === 0 && <em className="soft">Nothing to link to yet</em>}
    </div>
  );
}
