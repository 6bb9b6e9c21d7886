// Hands the sandbox's page one port to the main process. The page gets no other bridge.
import { ipcRenderer } from 'electron';

ipcRenderer.once('sandbox-port', ({ ports }) => window.postMessage('sandbox-port', '*', ports));
