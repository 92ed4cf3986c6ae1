import { Database, Footprints, Scale, Split } from 'lucide-react';
import { CompareSection } from './data/CompareSection';
import { SqlSection } from './data/SqlSection';
import { ExperimentsSection } from './experiments/ExperimentsSection';
import { SimulationSection } from './simulation/SimulationSection';
import type { LabSection } from '../feature';

/** The lab's tabs, with those that other features hand in. */
export const labSections = (handedIn: readonly LabSection[]): LabSection[] => [
  {
    id: 'simulation',
    name: 'Simulation',
    purpose: 'Where the campaign loses its players, and what its economy does',
    icon: Footprints,
    View: SimulationSection,
  },
  {
    id: 'experiments',
    name: 'Experiments',
    purpose: 'Whether a change helped, and how sure that is',
    icon: Split,
    View: ExperimentsSection,
  },
  ...handedIn,
  {
    id: 'sql',
    name: 'SQL',
    purpose: "Your own questions about a run's players, attempts and levels",
    icon: Database,
    View: SqlSection,
  },
  {
    id: 'compare',
    name: 'Compare',
    purpose: "The same tests on a table of your own, such as a live game's export",
    icon: Scale,
    View: CompareSection,
  },
];
