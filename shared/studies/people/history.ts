import type { ImportedBatch, RunRecord } from '../../lab/run';

/** A run's imports, oldest first. What version 0.1 imported is one, numbered 0, whose files are not known. */
export function historyOf(record: RunRecord | undefined): readonly ImportedBatch[] {
  if (!record?.imported) return [];
  return record.imported.history ?? [{ number: 0, date: record.date, files: [] }];
}

export function filesOfBatch({ files }: ImportedBatch): string {
  if (files.length === 0) return 'the earliest files';
  return files.length > 2 ? `${files[0]} and ${files.length - 1} other files` : files.join(' and ');
}
