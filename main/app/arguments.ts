import { app } from 'electron';
import { withoutRuntimeSwitches } from '../system/electron/switches';

/** What the person typed after `lights-on`. */
export function userArguments(): string[] {
  const args = withoutRuntimeSwitches(process.argv.slice(1));
  // Unpackaged, Electron's first argument is the app's own folder.
  return app.isPackaged ? args : args.slice(1);
}
