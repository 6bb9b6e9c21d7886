export const COMMAND_NAMES = ['solve', 'autoplay', 'machines', 'serve', 'check', 'grade'] as const;
export type CommandName = (typeof COMMAND_NAMES)[number];

/** These run students' Python, whose sandbox is a Chromium process. The rest need only Node. */
export const ELECTRON_COMMANDS: readonly CommandName[] = ['check', 'grade'];

export function commandIn(args: readonly string[]): CommandName | undefined {
  return COMMAND_NAMES.find((name) => name === args[0]);
}
