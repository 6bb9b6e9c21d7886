import { prefersReducedMotion } from 'svelte/motion';
import type { Cell } from '../../shared/board/board';
import { elementOf } from './cells';

/** The pressed light dips, and then its neighbours do. The lights have changed already: this only points at them. */
export function ripple(grid: Element, [pressed, ...neighbours]: readonly Cell[]): void {
  if (prefersReducedMotion.current || !pressed) return;
  const dip = (cell: Cell, scale: number, delay: number): void =>
    void elementOf(grid, cell)?.animate({ scale: [1, scale, 1] }, { duration: 200, delay, easing: 'ease-out' });
  dip(pressed, 0.86, 0);
  for (const cell of neighbours) dip(cell, 0.93, 70);
}
