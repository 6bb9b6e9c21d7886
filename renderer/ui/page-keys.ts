import { isDialogOpen } from '../shell/commands';

/** A `keydown` handler for the two keys that a presenter's clicker sends. */
export function pageKeys(turn: (by: 1 | -1) => unknown): (event: KeyboardEvent) => void {
  return (event) => {
    if (isDialogOpen() || (event.key !== 'PageDown' && event.key !== 'PageUp')) return;
    event.preventDefault();
    turn(event.key === 'PageDown' ? 1 : -1);
  };
}
