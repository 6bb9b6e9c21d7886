// What a launcher and the Electron that it starts say to each other. The launchers are `lights-on` under Node
// (run-in-electron.ts), and on Windows lights-on.exe and the portable .exe (build/windows), which spell these out again.

/**
 * Comes between Chromium's switches and what the person typed. Without the `--`, Electron on Windows takes an argument
 * such as `hw3pr1: Lights On` for a URL, and exits in silence if anything follows it.
 */
export const TYPED_ARGUMENTS_FOLLOW = ['--from-launcher', '--'] as const;

/** The variable that gives the number of a pipe, which closes when the launcher dies. Windows has jobs for that. */
export const LAUNCHER_PIPE = 'LIGHTS_ON_LAUNCHER_PIPE';

/**
 * On Windows, Electron cannot read a terminal. A launcher that has one sets this variable, and answers ASK_FOR_SECRET on
 * standard error with one line on standard input, typed unseen.
 */
export const LAUNCHER_ASKS = 'LIGHTS_ON_LAUNCHER_ASKS';
export const ASK_FOR_SECRET = '\x05';

/** Parts Electron's arguments at TYPED_ARGUMENTS_FOLLOW. Chromium has read only those `before` it. */
export function splitAtLauncher(args: readonly string[]): { before: string[]; after: string[] } {
  const [mark, separator] = TYPED_ARGUMENTS_FOLLOW;
  const at = args.findIndex((arg, index) => arg === mark && args[index + 1] === separator);
  return at < 0 ? { before: [...args], after: [] } : { before: args.slice(0, at), after: args.slice(at + 2) };
}
