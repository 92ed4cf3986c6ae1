import type { LanguageId } from '../../shared/api/exportProtocol';
import type { Refusal } from '../../shared/library/exportLevels';

export interface ExportJob {
  readonly paths: readonly string[];
  readonly out: string;
  /** Another program's format, in place of game-ready JSON. */
  readonly as?: string;
  readonly traces?: boolean;
  readonly types?: readonly LanguageId[];
  readonly allowUnwon?: boolean;
}

/** Paths are from the export's folder. With any refusal, nothing was written. */
export interface ExportOutcome {
  readonly files: readonly string[];
  readonly removed: readonly string[];
  /** Those of both that the disk did not have that way already. */
  readonly changed: readonly string[];
  readonly refusals: readonly Refusal[];
  readonly warnings: readonly string[];
  /** What a terminal shows of it. */
  readonly lines: readonly string[];
  readonly exitCode: number;
}
