export const COMMAND_NAMES = [
  'solve',
  'autoplay',
  'machines',
  'serve',
  'check',
  'grade',
  'class',
  'hand-in',
  'self-test',
] as const;
export type CommandName = (typeof COMMAND_NAMES)[number];

/** These run Python, whose sandbox is a Chromium process. The rest need only Node. */
export const ELECTRON_COMMANDS: readonly CommandName[] = ['check', 'grade', 'self-test'];

export function commandIn(args: readonly string[]): CommandName | undefined {
  return COMMAND_NAMES.find((name) => name === args[0]);
}
