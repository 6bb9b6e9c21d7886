import { app } from 'electron';

/** Switches that Chromium or Node has already acted on. */
const RUNTIME_SWITCH =
  /^(--(no-sandbox|inspect|remote-debugging-|ozone-platform|disable-gpu|enable-logging|log-level|force-|lang=|original-process)|-psn_)/;

/** What the person typed after `lights-on`. */
export function userArguments(): string[] {
  const args = process.argv.slice(1).filter((arg) => !RUNTIME_SWITCH.test(arg));
  // Unpackaged, Electron's first argument is the app's own folder.
  return app.isPackaged ? args : args.slice(1);
}
