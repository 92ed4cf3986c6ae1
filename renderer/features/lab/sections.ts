import { Database, Footprints, Gauge, Scale, Split, Users, type LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { CompareSection } from './data/CompareSection';
import { SqlSection } from './data/SqlSection';
import { DirectorsSection } from '../directors/DirectorsSection';
import { ExperimentsSection } from './experiments/ExperimentsSection';
import { PeopleSection } from '../studies/people/PeopleSection';
import { SimulationSection } from './simulation/SimulationSection';

export interface LabSection {
  readonly id: string;
  readonly name: string;
  /** For the tab's tooltip: what a designer comes here to learn. */
  readonly purpose: string;
  readonly icon: LucideIcon;
  /** Fills the page under the tabs. It is unmounted when another shows, so lasting state belongs in a store. */
  readonly View: ComponentType;
}

export const LAB_SECTIONS: readonly LabSection[] = [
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
  {
    id: 'directors',
    name: 'Directors',
    purpose: 'Difficulty as formulas, and what they do to weak and strong players',
    icon: Gauge,
    View: DirectorsSection,
  },
  {
    id: 'people',
    name: 'People',
    purpose: 'Whether people agree with the bots, from the results that they send back',
    icon: Users,
    View: PeopleSection,
  },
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
