import { contextBridge, ipcRenderer } from 'electron';
import { BRIDGE_NAME, CHANNELS, type Bridge } from '../../shared/protocol/wire';

const bridge: Bridge = {
  call: (method, params) => ipcRenderer.invoke(CHANNELS.call, method, params),
  onNotice: (listener) =>
    void ipcRenderer.on(CHANNELS.notice, (_event, notice) => listener(notice)),
  saveFile: (file) => ipcRenderer.invoke(CHANNELS.saveFile, file),
  saveFolder: (files) => ipcRenderer.invoke(CHANNELS.saveFolder, files),
};

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);
