import type { Control } from '../../shared/ipc/lesson';
import type { Action } from '../../shared/lesson/action';
import type { Cover } from '../../shared/lesson/view';
import { call } from '../ipc.svelte';
import { isDialogOpen } from '../shell/commands';

export const direct = (action: Action): Promise<void> => call('lesson:direct', action);
export const control = (name: Control): Promise<void> => call('lesson:control', name);

interface KeyBinding {
  keys: readonly string[];
  /** How the list of keys shows them. */
  shown: string;
  does: string;
  run(key: string, cover: Cover | undefined): Promise<void>;
}

/** The same in both windows, because a clicker types into whichever has the focus. Some clickers send arrows. */
export const KEY_BINDINGS: readonly KeyBinding[] = [
  {
    keys: ['pagedown', 'arrowright', 'arrowdown', ' '],
    shown: 'Page Down',
    does: 'Next',
    run: () => direct({ kind: 'next' }),
  },
  { keys: ['pageup', 'arrowleft', 'arrowup'], shown: 'Page Up', does: 'Back', run: () => direct({ kind: 'back' }) },
  {
    keys: [...'0123456789'],
    shown: '0, 1, 2 …',
    does: 'Jump to a part, in their order',
    run: (key) => direct({ kind: 'chapter', index: Number(key) }),
  },
  { keys: ['r'], shown: 'R', does: 'Restart the board', run: () => direct({ kind: 'reset' }) },
  { keys: ['d'], shown: 'D', does: 'Deal a random row', run: () => direct({ kind: 'deal' }) },
  { keys: ['c'], shown: 'C', does: 'Enlarge a puzzle’s board code', run: () => control('code') },
  { keys: ['a'], shown: 'A', does: 'The class’s answers, once revealed', run: () => control('answers') },
  { keys: ['l'], shown: 'L', does: 'Code live, over the slide', run: () => control('live') },
  { keys: ['b', '.'], shown: 'B or .', does: 'Blank the screen', run: () => control('blank') },
  { keys: ['n'], shown: 'N', does: 'Show or hide the notes', run: () => control('notes') },
  { keys: ['s'], shown: 'S', does: 'Swap the displays', run: () => control('swap') },
  { keys: ['?'], shown: '?', does: 'These keys', run: () => control('keys') },
  {
    keys: ['escape'],
    shown: 'Esc',
    does: 'Stop presenting',
    run: (_key, cover) => control(cover && cover !== 'blank' ? cover : 'stop'),
  },
];

export function runPresenterKey(event: KeyboardEvent, cover: Cover | undefined): void {
  const key = event.key.toLowerCase();
  // Someone who has tabbed to a light or a button keeps its arrows and its Space.
  const taken = event.defaultPrevented || (key === ' ' && event.target !== document.body);
  if (cover === 'live' && key !== 'escape') return;
  const binding = KEY_BINDINGS.find(({ keys }) => keys.includes(key));
  if (!binding || taken || isDialogOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  // A clicker's button held a little too long must not give the answer away.
  if (!event.repeat) void binding.run(key, cover);
}

/** A click leaves the focus where it was, so that a clicker's arrows and Space go on turning pages. */
export function keepFocus(event: MouseEvent): void {
  if (!isDialogOpen()) event.preventDefault();
}
