import type { Policy } from './policy';
import type { Screen } from './screens';

export interface Shortcut {
  key: string;
  /** Ctrl, or Command on a Mac. */
  control?: boolean;
  shift?: boolean;
}

const TABLE = {
  new: { label: 'New Board', shortcuts: [{ key: 'N', control: true }] },
  restart: { label: 'Restart', shortcuts: [{ key: 'R', control: true }] },
  undo: { label: 'Undo', shortcuts: [{ key: 'Z', control: true }] },
  redo: {
    label: 'Redo',
    shortcuts: [
      { key: 'Z', control: true, shift: true },
      { key: 'Y', control: true },
    ],
  },
  edit: { label: 'Edit Lights', shortcuts: [{ key: 'E', control: true }] },
  boardText: { label: 'Type or Copy a Board…', shortcuts: [{ key: 'L', control: true }] },
  hint: { label: 'Hint', shortcuts: [{ key: 'I', control: true }] },
  open: { label: 'Open…', shortcuts: [{ key: 'O', control: true }] },
  save: { label: 'Save As…', shortcuts: [{ key: 'S', control: true }] },
  profiles: { label: 'Profiles…', shortcuts: [{ key: 'P', control: true, shift: true }] },
  present: { label: 'Present the Lesson', shortcuts: [{ key: 'F5' }] },
  /** It shares its key with `present`, and has it wherever there is Python to run. */
  run: { label: 'Run the File', shortcuts: [{ key: 'F5' }] },
  worksheets: { label: 'Worksheets…', shortcuts: [{ key: 'P', control: true }] },
  help: { label: 'Manual', shortcuts: [{ key: 'F1' }] },
};

export type CommandName = keyof typeof TABLE;

/** What the menus and the keyboard can ask for. The screen in view decides what each means. */
export const COMMANDS: Record<CommandName, { label: string; shortcuts: readonly Shortcut[] }> = TABLE;
export const COMMAND_NAMES = Object.keys(TABLE) as CommandName[];

/** Whether the policy and the course leave a command anything to do, for a teacher or a student. */
export function offersCommand(
  name: CommandName,
  { policy, screens, isTeacher }: { policy: Policy; screens: Screen[]; isTeacher: boolean },
): boolean {
  if (name === 'present' || name === 'worksheets') return isTeacher && screens.includes('lesson');
  return name !== 'hint' || policy.hints;
}

/** "Ctrl+Shift+Z", with whatever the control key is called. */
export function shortcutText({ key, control, shift }: Shortcut, controlName: string): string {
  return [control && controlName, shift && 'Shift', key].filter(Boolean).join('+');
}
