import { extname } from 'node:path';
import { unzipSync } from 'fflate';
import { configText } from '../../shared/directors/remoteConfig';
import type { Params } from '../../shared/core/sim';
import { parseObject } from '../../shared/level/parseJson';
import { isStudyPage } from '../../shared/studies/page';
import type { Output } from './guard';

/** The first line of a table that starts, as each of ours does, with a byte-order mark. */
export function headerOf(table: string | Uint8Array): string | undefined {
  const start = Buffer.from(table.slice(0, 65_536)).toString();
  return /^\uFEFF([^\r\n]*)\r?\n/.exec(start)?.[1];
}

/** The columns between the fixed ones depend on the levels' games. */
export function levelsTable(command: 'check' | 'bots' | 'tune'): Output {
  const afterTarget = command === 'tune' ? 'oldBudget,newBudget,oldBotResult,outcome,note,' : '';
  const header = new RegExp(`^file,game,name,role,target,${afterTarget}status,.*,runs,seed$`);
  return { what: `a table from ${command} --csv`, recognises: (bytes) => header.test(headerOf(bytes) ?? '') };
}

/** For a table whose columns the user chooses. */
export function tableLike(table: string | Uint8Array, what: string): Output {
  const header = headerOf(table);
  return { what, recognises: (bytes) => header !== undefined && headerOf(bytes) === header };
}

/** A game's own settings may be flat numbers too, so the layout and the keys must both be ours. */
export function remoteConfig(command: string, keys: readonly string[]): Output {
  return {
    what: `a remote config from ${command}`,
    recognises(bytes) {
      const text = bytes.toString().replaceAll('\r\n', '\n');
      const parsed = parseObject(text);
      if (parsed.problem !== undefined) return false;
      const entries = Object.entries(parsed.value);
      return (
        entries.every(([key, value]) => typeof value === 'number' && keys.includes(key)) &&
        configText(parsed.value as Params) === text
      );
    },
  };
}

/** Whatever the editor exports under this name, such as `castle.json`. */
export function editorExport(name: string, content: Buffer): Output {
  const ending = extname(name).toLowerCase();
  const what = `a ${ending} file that the editor exported`;
  if (ending === '.html') return STUDY_FILE;
  if (ending === '.xlsx') return { ...WORKBOOK, what };
  if (ending === '.csv') return tableLike(content, what);
  return { what, recognises: (bytes) => bytes.equals(content) };
}

/** Such a file may be the designer's original, or have been edited in its own program, so only a receipt frees it. */
export function convertedLevels(format: string, content: Buffer): Output {
  return { what: `a ${format} file that Levelwright exported`, recognises: (bytes) => bytes.equals(content) };
}

/** A generated level may have been edited since, or be in a campaign, so not even one of those is replaced. */
export const NEW_LEVEL: Output = {
  what: 'a free name for a new level',
  byContentAlone: true,
  recognises: () => false,
};

export const STUDY_FILE: Output = {
  what: 'a playtest',
  byContentAlone: true,
  recognises: (bytes) => isStudyPage(bytes.toString()),
};

/** A spreadsheet program adds properties or a theme when it saves, so one that a designer has worked in is not ours. */
export const WORKBOOK: Output = {
  what: 'a workbook as Levelwright wrote it',
  recognises(bytes) {
    const isWanted = (name: string): boolean => /^(xl\/workbook\.xml|docProps\/|xl\/theme\/)/.test(name);
    try {
      const parts = Object.values(unzipSync(bytes, { filter: ({ name }) => isWanted(name) }));
      const sheets = parts.length === 1 ? Buffer.from(parts[0]).toString() : '';
      return ['About', 'players', 'attempts', 'levels'].every((sheet) => sheets.includes(`name="${sheet}"`));
    } catch {
      return false;
    }
  },
};
