import { contextBridge, ipcRenderer } from 'electron';
import {
  DESKTOP_CHANNELS,
  DESKTOP_NAME,
  type Desktop,
  type OpenedFile,
} from '#shared/protocol/desktop';
import { BRIDGE_NAME, CHANNELS, type Bridge } from '#shared/protocol/wire';

const bridge: Bridge = {
  call: (method, params) => ipcRenderer.invoke(CHANNELS.call, method, params),
  onNotice: (listener) =>
    void ipcRenderer.on(CHANNELS.notice, (_event, notice) => listener(notice)),
  saveFile: (file) => ipcRenderer.invoke(CHANNELS.saveFile, file),
  saveFolder: (files) => ipcRenderer.invoke(CHANNELS.saveFolder, files),
};

const filesListener = Promise.withResolvers<(files: OpenedFile[]) => void>();
ipcRenderer.on(DESKTOP_CHANNELS.files, async (_event, files) =>
  (await filesListener.promise)(files),
);

const desktop: Desktop = {
  backUp: () => ipcRenderer.invoke(DESKTOP_CHANNELS.backUp),
  restoreFile: () => ipcRenderer.invoke(DESKTOP_CHANNELS.restoreFile),
  linkFolder: () => ipcRenderer.invoke(DESKTOP_CHANNELS.linkFolder),
  onFiles: filesListener.resolve,
  failure: () => ipcRenderer.invoke(DESKTOP_CHANNELS.failure),
  remedy: (remedy) => ipcRenderer.invoke(DESKTOP_CHANNELS.remedy, remedy),
};

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);
contextBridge.exposeInMainWorld(DESKTOP_NAME, desktop);
