import { expect, it, vi } from 'vitest';
import { CHANNELS } from '../../electron/channels';
import type { DesktopBridge } from '../../shared/api/desktop';
import { contextBridge, ipcRenderer } from './fakeElectron';

vi.mock('electron', () => import('./fakeElectron'));

it('gives the page the bridge, and never an IPC event', async () => {
  await import('../../electron/preload');
  const [name, bridge] = contextBridge.exposeInMainWorld.mock.calls[0] as [string, DesktopBridge];
  expect(name).toBe('levelwright');
  const listener = vi.fn();
  const stop = bridge.onAction(listener);
  ipcRenderer.emit(CHANNELS.action, { sender: ipcRenderer }, 'undo', false);
  stop();
  ipcRenderer.emit(CHANNELS.action, { sender: ipcRenderer }, 'redo', false);
  expect(listener.mock.calls).toEqual([['undo', false]]);
  bridge.openWorkspace('recent');
  expect(ipcRenderer.send).toHaveBeenCalledWith(CHANNELS.openWorkspace, 'recent');
});
