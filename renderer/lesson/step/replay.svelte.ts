import { prefersReducedMotion } from 'svelte/motion';
import type { ReplayedBoard } from '../../../shared/lesson/view';

/** A light that changes this often flashes less than three times a second, which is the limit for photosensitive people. */
const BOARD_MS = 180;

/** Shows each board of a replay in turn. `board` is undefined once it is over. */
export function replaying(boards: () => readonly ReplayedBoard[] | undefined): { readonly board?: ReplayedBoard } {
  // A view is sent whole at each change, and the same game must not start again.
  const game = $derived(JSON.stringify(boards()));
  let shown = $state(0);

  $effect.pre(() => {
    shown = 0;
    if (!game) return;
    const timer = setInterval(() => {
      if (!boards()?.[++shown]) clearInterval(timer);
    }, BOARD_MS);
    return () => clearInterval(timer);
  });

  return {
    get board() {
      return prefersReducedMotion.current ? undefined : boards()?.[shown];
    },
  };
}
