import { availableParallelism } from 'node:os';
import { app, protocol } from 'electron';
import { SCHEME } from '../system/bundle';

/** Chromium reads these once, before it is ready. */
export function prepareChromium(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  const features = [
    // Python blocks for a click on shared memory, and isolation headers do not unlock that on an own scheme.
    'SharedArrayBuffer',
    // Nothing uses the network, so its service is not worth a process of its own.
    'NetworkServiceInProcess2',
  ];
  app.commandLine.appendSwitch('enable-features', features.join(','));
  // Chromium draws on half of the cores, which leaves a small lab machine with one.
  if (availableParallelism() < 4) app.commandLine.appendSwitch('num-raster-threads', '2');
}
