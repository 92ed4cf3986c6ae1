import { createElement, lazy, type ComponentType } from 'react';
import type { Feature } from '../feature';

export { inLab, labStore, saveLabForm, showLabSection } from './labState';
export { labLanes, windowFiles } from './playing';

/** The lab's page, with the sections of these features. Its code and theirs load when it is first shown. */
export function labPage(features: readonly Feature[]): ComponentType {
  return lazy(async () => {
    const [{ LabPage }, ...handedIn] = await Promise.all([
      import('./LabPage'),
      ...features.flatMap(({ labSection }) => labSection?.() ?? []),
    ]);
    return { default: () => createElement(LabPage, { handedIn }) };
  });
}
