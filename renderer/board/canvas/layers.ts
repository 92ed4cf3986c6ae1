import { createContext, type ComponentType } from 'react';
import type { View } from './viewport';

/** Something that a feature lays over any game's canvas. */
export type CanvasLayer = ComponentType<{ readonly view: View }>;

export const CanvasLayersContext = createContext<readonly CanvasLayer[]>([]);
