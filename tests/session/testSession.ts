import { existsSync, rmSync } from 'node:fs';
import { expect, onTestFinished, vi } from 'vitest';
import { createHandler } from '../../app/api/handler';
import { restoreItem } from '../../renderer/features/library/restoreItem';
import { createApi, type Transport } from '../../renderer/session/api';
import { createSession } from '../../renderer/session/createSession';
import { backups } from '../../renderer/session/documents/backups';
import { directorDocuments, experimentDocuments } from '../../renderer/session/documents/documentStores';
import { editField, stepHistory } from '../../renderer/session/documents/editing';
import { entryByFile, openEntry, workspaceStore } from '../../renderer/session/documents/workspace';
import { editFile } from '../../renderer/session/navigation';
import { noticesStore } from '../../renderer/session/notices';
import { saveLevel } from '../../renderer/session/saving';
import { closeDialog, viewStore } from '../../renderer/session/view';
import { serve } from '../../renderer/session/workers/serve';
import type { TrashItem } from '../../shared/api/trashProtocol';
import type { Json } from '../../shared/base/json';
import { BUILT_IN_GAMES } from '../../shared/games/registry';
import { PLAYABLE_GAMES } from '../../shared/games/playable';
import { folderWith, openWorkspace, PATIENCE } from '../app/fixtures';

/** Real sessions with no page: the real handler on real files, and the real worker service, all in this process. */

export const eventually = <T>(look: () => T | Promise<T>) => expect.poll(look, { ...PATIENCE, interval: 10 });

export function collapseLevel(name: string, rows: string[], more: object = {}) {
  const buttons = ['R', 'B', 'Y'].map((color) => ({ color, count: 9 }));
  return { format: 1, game: 'collapse', name, role: 'tutorial', moves: 3, buttons, rows, ...more };
}

interface Options {
  /** With it, the solver's answers are stored. */
  build?: string;
  /** Without it, the window hears of no change to the folder. */
  watching?: boolean;
  /** May hold a request up, or answer it in the handler's place. */
  intercept?: (path: string) => Promise<Response | void> | Response | void;
}

/** A workspace and a data folder, which outlast the windows that are opened on them. */
export function projectWith(files: Record<string, object | string> = {}) {
  const [disk, home] = [folderWith(), folderWith()];
  const write = (file: string, content: object | string) =>
    disk.write(file, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  for (const [file, content] of Object.entries(files)) write(file, content);
  const starting = () => openWorkspace(disk.root, home.root);
  let workspace: ReturnType<typeof starting> | undefined;
  const windows: { close(): void }[] = [];

  /** Ends the windows and the handler, with no chance to store anything more. */
  async function crash() {
    for (const window of windows.splice(0)) window.close();
    await (await workspace)?.close();
    workspace = undefined;
  }

  async function open(options: Options = {}) {
    const window = await openWindow(createHandler(await (workspace ??= starting()), home.root), options);
    windows.push(window.session);
    return window;
  }

  return {
    ...disk,
    home,
    write,
    open,
    crash,
    restart: () => crash().then(() => open()),
    json: (file: string) => JSON.parse(disk.text(file)),
    has: (file: string) => existsSync(disk.path(file)),
    remove: (file: string) => rmSync(disk.path(file)),
  };
}

async function openWindow(
  handler: ReturnType<typeof createHandler>,
  { watching = true, intercept, build }: Options,
) {
  const running = { workers: 0, streams: 0 };
  let heard = !watching;
  const url = (path: string) => `http://levelwright.invalid/${path}`;
  const transport: Transport = {
    url,
    async fetch(path, init) {
      const answer = await intercept?.(path);
      session.closed.throwIfAborted();
      return answer ?? handler(new Request(url(path), init));
    },
    async watch(onEvent, _onLost, signal) {
      if (!watching || signal.aborted) return;
      const { body } = await handler(new Request(url('api/events')));
      let rest = '';
      const write = (text: string) => {
        const events = (rest + text).split('\n\n');
        rest = events.pop()!;
        for (const event of events) onEvent(JSON.parse(event.slice('data: '.length)));
        heard = true;
      };
      running.streams++;
      await body!
        .pipeThrough(new TextDecoderStream())
        .pipeTo(new WritableStream({ write }), { signal })
        .catch((error) => expect(error).toBe(signal.reason));
      running.streams--;
    },
  };
  const workers = () => {
    const { port1, port2 } = new MessageChannel();
    serve(PLAYABLE_GAMES, port2);
    running.workers++;
    const terminate = () => {
      running.workers--;
      port1.close();
    };
    return Object.assign(port1, { terminate });
  };
  const session = createSession({ api: createApi(transport), workers, games: BUILT_IN_GAMES, build });
  onTestFinished(session.close);
  const [experiments, directors] = [experimentDocuments(session), directorDocuments(session)];
  await vi.waitFor(
    () => {
      const { phase, trouble, entries } = workspaceStore(session).getState();
      expect([phase, trouble, heard]).toEqual(['ready', null, true]);
      if (watching) expect([...entries.values()].filter(({ disk }) => disk === undefined)).toEqual([]);
    },
    { ...PATIENCE, interval: 5 },
  );
  await Promise.all([experiments.refresh(), directors.refresh()]);

  const dialog = () => viewStore(session).getState().dialog;
  const notices = () => noticesStore(session).getState().notices;
  const level = (file?: string) => (file ? entryByFile(session, file) : openEntry(session))!;
  return {
    session,
    running,
    experiments,
    directors,
    /** The open level, or the one with this file. */
    level,
    dialog,
    notices: () =>
      notices()
        .map(({ text }) => text)
        .join('\n'),
    show: (file: string) => editFile(session, file),
    set: (field: string, value: Json) => editField(session, 'Edit', [field], value),
    paint: (...rows: string[]) => editField(session, 'Paint', ['rows'], rows),
    undo: () => stepHistory(session, 'undo'),
    save: () => saveLevel(session, level().id),
    closeDialog: () => closeDialog(session),
    /** Waits for the backup that follows an edit. */
    backUp: () => backups(session).flush(),
    drafts: () => session.api.call('drafts', {}),
    undoFromNotice: () =>
      notices()
        .findLast(({ action }) => action?.label === 'Undo')!
        .action!.run(),

    /** Waits for a question, answers it and gives it. */
    async answer(yes: boolean) {
      const asked = await vi.waitUntil(() => {
        const shown = dialog();
        return shown?.kind === 'question' && shown;
      }, PATIENCE);
      asked.answer(yes);
      closeDialog(session);
      return asked.question;
    },

    /** Restores the item of Recently deleted that has these fields. */
    async restore(wanted: Partial<TrashItem>) {
      const items = await session.api.call('trash', {});
      const matches = (item: TrashItem) =>
        Object.entries(wanted).every(([key, value]) => item[key as keyof TrashItem] === value);
      return restoreItem(session, items.find(matches)!);
    },
  };
}

export type TestWindow = Awaited<ReturnType<typeof openWindow>>;
