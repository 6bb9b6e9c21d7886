// What the board and the Python list have in common: finding and moving between cells.
import type { Board, Cell, Size } from '../../shared/board/board';

/** The cell of an element that has `data-x`, inside one that has `data-y`. */
export function cellOf(target: EventTarget | null): Cell | undefined {
  const element = target instanceof Element ? target.closest<HTMLElement>('[data-x]') : null;
  const row = element?.closest<HTMLElement>('[data-y]');
  return element && row ? { x: Number(element.dataset.x), y: Number(row.dataset.y) } : undefined;
}

export function elementOf(holder: Element, { x, y }: Cell): HTMLElement | null {
  return holder.querySelector(`[data-y="${y}"]`)?.querySelector(`[data-x="${x}"]`) ?? null;
}

export function clamped({ width, height }: Size, { x, y }: Cell): Cell {
  return { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
}

/** Where an arrow, Home or End leads. `up` is what the Up arrow adds to y. */
export function cellAfterKey(size: Size, { x, y }: Cell, event: KeyboardEvent, up: 1 | -1): Cell | undefined {
  const targets: Partial<Record<string, Cell>> = {
    ArrowLeft: { x: x - 1, y },
    ArrowRight: { x: x + 1, y },
    ArrowUp: { x, y: y + up },
    ArrowDown: { x, y: y - up },
    Home: { x: 0, y: event.ctrlKey ? y + up * size.height : y },
    End: { x: size.width, y: event.ctrlKey ? y - up * size.height : y },
  };
  const target = targets[event.key];
  return target && !event.altKey ? clamped(size, target) : undefined;
}

/** A row as text such as "0110". Equal rows are equal strings, which lets a press redraw only the rows it changed. */
export function rowText({ width, lights }: Board, y: number): string {
  return lights.subarray(y * width, (y + 1) * width).join('');
}
