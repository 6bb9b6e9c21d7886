import { isDialogOpen, isTyping } from '../../shell/commands';

export interface Key {
  /** As it is printed on the keyboard. */
  key: string;
  label: string;
  run: () => unknown;
}

const PRINTED: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', Escape: 'Esc' };

/** With a Cyrillic or Greek layout, a key goes by the Latin letter that is printed on it too. */
function printedOn({ key, code }: KeyboardEvent): string {
  if (/^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key)) return code.replace('Key', '');
  return PRINTED[key] ?? key.toUpperCase();
}

/** Runs the one of `keys` that was pressed. In a box they are typing, and Esc leaves the box. */
export function pressKey(event: KeyboardEvent, keys: readonly Key[]): void {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isDialogOpen()) return;
  const focused = document.activeElement;
  if (isTyping() || focused instanceof HTMLSelectElement) {
    const isDone = event.key === 'Escape' || (event.key === 'Enter' && focused?.matches('input[inputmode=decimal]'));
    if (isDone && !event.isComposing && focused instanceof HTMLElement) focused.blur();
    return;
  }
  const pressed = keys.find(({ key }) => key === printedOn(event));
  // A key that is held down may run along the lines, but must not tick off students unseen.
  if (!pressed || (event.repeat && !event.key.startsWith('Arrow'))) return;
  event.preventDefault();
  pressed.run();
}
