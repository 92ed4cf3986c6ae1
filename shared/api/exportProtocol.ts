/** The languages in which an export can hold classes that load it. */
export const LANGUAGE_IDS = ['csharp', 'typescript'] as const;
export type LanguageId = (typeof LANGUAGE_IDS)[number];

/** It is kept in the user's data folder, so that a workspace cannot bring one along. */
export interface AutoExport {
  /** A full path. */
  readonly out: string;
  readonly types: readonly LanguageId[];
  readonly allowUnwon: boolean;
}

export interface ExportRoutes {
  autoExport: { input: Record<string, never>; output: AutoExport | null };
  /** Null switches it off. A relative `out` is from the workspace. A folder that no export may go to is a failure. */
  setAutoExport: { input: { setting: AutoExport | null }; output: AutoExport | null };
  /** Exports the saved levels as the setting says. Null if there is none. `changed` counts files. */
  exportSaved: {
    input: Record<string, never>;
    output: { changed: number; refusals: readonly { file: string; reason: string }[] } | null;
  };
}
