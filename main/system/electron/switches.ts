/**
 * Chromium reads these before any of our code runs, so whoever starts Electron passes them.
 * The Linux packages' launcher, build/linux/lights-on.sh, does the same in shell.
 */
export function chromiumSwitches({ headless }: { headless: boolean }): string[] {
  return [
    // Below this level, Chromium fills standard error with harmless complaints about D-Bus and graphics.
    '--log-level=3',
    // Chromium refuses to sandbox root, and will not start until told so.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...(headless && process.platform === 'linux' ? ['--ozone-platform=headless', '--disable-gpu'] : []),
  ];
}

/** Switches that are meant for Chromium or Node, whoever adds them: a person, a test driver or the system. */
const RUNTIME_SWITCH =
  /^(--(no-sandbox|inspect|remote-debugging-|ozone-platform|disable-gpu|enable-logging|log-level|force-|lang=|original-process)|-psn_)/;

export const isRuntimeSwitch = (arg: string): boolean => RUNTIME_SWITCH.test(arg);

export function withoutRuntimeSwitches(args: readonly string[]): string[] {
  return args.filter((arg) => !isRuntimeSwitch(arg));
}
