import {
  CircleCheck,
  CircleDashed,
  CircleHelp,
  Ellipsis,
  History,
  OctagonX,
  ShieldQuestionMark,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Marker } from '../session/documents/entry';

/** Each marker has a shape of its own, so colour is never the only cue. */
export const MARKERS: Readonly<
  Record<Marker, { icon: LucideIcon; label: string; tone: string; meaning: string }>
> = {
  passed: {
    icon: CircleCheck,
    label: 'Ready to ship',
    tone: 'good',
    meaning: 'It has been won, it has no findings, and its bot report is fresh and passes every check.',
  },
  attention: {
    icon: TriangleAlert,
    label: 'Needs attention',
    tone: 'warn',
    meaning: 'It has a warning, or its bot report misses a check, has too few runs or shows no win.',
  },
  stale: {
    icon: History,
    label: 'Report is stale',
    tone: 'stale',
    meaning: 'The level or its game has changed since its bot report was stored. Save to store a new one.',
  },
  unmeasured: {
    icon: CircleDashed,
    label: 'No report saved',
    tone: 'soft',
    meaning: 'It has no bot report. Save to store one.',
  },
  error: {
    icon: OctagonX,
    label: 'Has errors',
    tone: 'bad',
    meaning: 'It cannot be exported until they are fixed.',
  },
  skipped: {
    icon: ShieldQuestionMark,
    label: 'Skipped',
    tone: 'soft',
    meaning: 'Its game is code, and the workspace is not trusted.',
  },
  missing: {
    icon: CircleHelp,
    label: 'File is missing',
    tone: 'bad',
    meaning: 'The campaign lists it, but its file is gone.',
  },
  checking: { icon: Ellipsis, label: 'Checking', tone: 'soft', meaning: 'The solver has not answered yet.' },
};

export const StatusMark = memo(function StatusMark({ marker }: { readonly marker: Marker }): ReactNode {
  const { icon: Icon, label, tone } = MARKERS[marker];
  return (
    <Icon className={tone} role="img" aria-hidden={false} aria-label={label}>
      <title>{label}</title>
    </Icon>
  );
});
