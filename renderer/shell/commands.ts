import { COMMAND_NAMES, type CommandName, COMMANDS, shortcutText } from '../../shared/commands';

export type CommandHandlers = Partial<Record<CommandName, () => unknown>>;

const IS_MAC = navigator.userAgent.includes('Mac OS');
export const CONTROL_KEY = IS_MAC ? '⌘' : 'Ctrl';
const stack: CommandHandlers[] = [];

/** Answers menu items and their shortcuts until the function returned is called: `$effect(() => onCommands({...}))`. */
export function onCommands(handlers: CommandHandlers): () => void {
  stack.push(handlers);
  return () => stack.splice(stack.indexOf(handlers), 1);
}

/** Whether keys pressed now are someone's typing. */
export function isTyping(): boolean {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement)) return false;
  return (
    focused.isContentEditable || focused.matches('textarea, input:not([type=checkbox], [type=radio], [type=range])')
  );
}

export function isDialogOpen(): boolean {
  return document.querySelector('dialog:modal') !== null;
}

const editsText = (name: CommandName): boolean => (name === 'undo' || name === 'redo') && isTyping();

/** The code editor keeps its own history, and takes the event that the system's own Undo would send. */
function editText(name: CommandName): void {
  const inputType = name === 'undo' ? 'historyUndo' : 'historyRedo';
  const event = new InputEvent('beforeinput', { inputType, bubbles: true, cancelable: true });
  if (document.activeElement?.dispatchEvent(event)) document.execCommand(name);
}

export function runCommand(name: CommandName): void {
  if (editsText(name)) editText(name);
  else if (!isDialogOpen()) stack.findLast((handlers) => handlers[name])?.[name]?.();
}

/** Shortcuts are taken in the page, so that they work where a menu bar is hidden, as in full screen. */
export function runShortcut(event: KeyboardEvent): void {
  const control = IS_MAC ? event.metaKey : event.ctrlKey;
  const names = COMMAND_NAMES.filter((name) =>
    COMMANDS[name].shortcuts.some(
      (shortcut) =>
        shortcut.key === event.key.toUpperCase() &&
        Boolean(shortcut.control) === control &&
        Boolean(shortcut.shift) === event.shiftKey,
    ),
  );
  // Of commands that share a key, the one that the screen in view answers comes before the shell's.
  const name = stack.flatMap((handlers) => names.filter((name) => handlers[name])).at(-1) ?? names.at(0);
  if (!name || event.altKey || event.defaultPrevented || editsText(name)) return;
  event.preventDefault();
  runCommand(name);
}

/** "Ctrl+Z", for a tooltip. */
export function shortcutOf(name: CommandName): string {
  return shortcutText(COMMANDS[name].shortcuts[0], CONTROL_KEY);
}
