import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { type Bridge, WIRE } from '../../shared/ipc/contract';

const bridge: Bridge = {
  request: (channel, payload) => ipcRenderer.invoke(WIRE.request, channel, payload),
  listen: (listener) => void ipcRenderer.on(WIRE.event, (_event, name, payload) => listener(name, payload)),
  openDropped: (file) => ipcRenderer.invoke(WIRE.drop, webUtils.getPathForFile(file)),
};

contextBridge.exposeInMainWorld('lightsOn', bridge);
