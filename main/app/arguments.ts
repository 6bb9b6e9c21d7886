import { app } from 'electron';
import { splitAtLauncher } from '../cli/launcher';
import { isRuntimeSwitch, withoutRuntimeSwitches } from '../system/electron/switches';

/** What the person typed after `lights-on`. Switches among it that a launcher hid from Chromium are passed on. */
export function takeUserArguments(): string[] {
  const { before, after } = splitAtLauncher(process.argv.slice(1));
  for (const hidden of after.filter(isRuntimeSwitch)) {
    const [name, ...value] = hidden.replace(/^-+/, '').split('=');
    app.commandLine.appendSwitch(name, value.join('='));
  }
  const args = withoutRuntimeSwitches([...before, ...after]);
  // Unpackaged, Electron's first argument is the app's own folder.
  return app.isPackaged ? args : args.slice(1);
}
