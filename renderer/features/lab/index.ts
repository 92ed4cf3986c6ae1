import { Suspense, createElement, lazy, type ComponentType } from 'react';
import type { Feature } from '../feature';

export { inLab, labStore, saveLabForm, showLabSection } from './labState';
export { labLanes, windowFiles } from './playing';

declare module '../../session/view' {
  interface DialogProps {
    storedRuns: object;
  }
}

const StoredRunsDialog = lazy(async () => ({ default: (await import('./StoredRuns')).StoredRunsDialog }));

export const lab: Feature = {
  dialogs: { storedRuns: () => createElement(Suspense, null, createElement(StoredRunsDialog)) },
};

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
