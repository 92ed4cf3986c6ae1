import { useEffect, useRef } from 'react';
import { create } from 'zustand';
import { finishEditing } from '../../session/documents/editing';
import type { History } from '../../session/documents/history';
import { showPage, useView } from '../../session/view';

/** The little of the lab that the rest of the window knows. The lab itself loads when it is first shown. */

interface LabState {
  /** The id of the section on show; the first, if no section has it. */
  readonly section: string;
  /** The id of the run that was last on show, which the SQL tab opens. */
  readonly run?: string;
  /** What the window's Save does while the lab is shown. */
  readonly save: (() => unknown) | null;
  /** What the window's Undo and Redo work on while the lab is shown. */
  readonly form?: { readonly history?: History; readonly step: (direction: keyof History) => void };
}

export const useLab = create<LabState>(() => ({ section: '', save: null }));

export function inLab(): boolean {
  return useView.getState().page === 'lab';
}

export function showLabSection(section: string): void {
  showPage('lab');
  useLab.setState({ section });
}

export function saveLabForm(): unknown {
  finishEditing();
  return useLab.getState().save?.();
}

/** Gives the window's Save to a form for as long as that form is shown. */
export function useLabSave(save: () => unknown): void {
  const latest = useRef(save);
  useEffect(() => void (latest.current = save));
  useEffect(() => {
    useLab.setState({ save: () => latest.current() });
    return () => useLab.setState({ save: null });
  }, []);
}

/** `files` is undefined when any file may have changed. */
type FileListener = (files: readonly string[] | undefined) => void;
const listeners = new Set<FileListener>();

/** Returns what stops the listening. */
export function onChangedFiles(listener: FileListener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function noteChangedFiles(files: readonly string[] | undefined): void {
  for (const listener of listeners) listener(files);
}
