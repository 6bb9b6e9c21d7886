import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { type Bridge, WIRE } from '../../shared/ipc/contract';

const bridge: Bridge = {
  request: (channel, payload) => ipcRenderer.invoke(WIRE.request, channel, payload),
  follow: (view) => ipcRenderer.invoke(WIRE.follow, view),
  listen: (listener) => void ipcRenderer.on(WIRE.event, (_event, name, result) => listener(name, result)),
  openDropped: (file) => ipcRenderer.invoke(WIRE.drop, webUtils.getPathForFile(file)),
};

contextBridge.exposeInMainWorld('lightsOn', bridge);
