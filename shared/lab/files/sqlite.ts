import type { Database, SqlJsStatic } from 'sql.js';

declare const atob: (base64: string) => string;

let engine: Promise<SqlJsStatic> | undefined;

/** A database in memory: an empty one, or a private copy of a file's bytes. The caller closes it. */
export async function openDatabase(bytes?: Uint8Array): Promise<Database> {
  // sql.js takes over the array that it is given, and a Node buffer's `slice` would not copy it.
  return new (await (engine ??= loadEngine())).Database(bytes && new Uint8Array(bytes));
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** Loaded on first use, so that commands and workers that need no SQL do not pay for it. */
async function loadEngine(): Promise<SqlJsStatic> {
  const [{ default: start }, { default: address }] = await Promise.all([
    import('sql.js'),
    import('sql.js/dist/sql-wasm.wasm?url&inline'),
  ]);
  const text = atob(address.slice(address.indexOf(',') + 1));
  const wasm = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  return start({ wasmBinary: wasm.buffer, useOldExtensionFunctions: false });
}
