import type { Locator, Page } from '@playwright/test';

export function light(within: Page | Locator, x: number, y = 0) {
  return within.getByRole('button', { name: `column ${x}, row ${y}`, exact: true });
}

/** The lights in view as the lab's list of rows, read from their accessible names and states. */
export async function rowsShown(within: Page | Locator): Promise<number[][]> {
  return within.locator('[role=gridcell] > button:not([inert] *)').evaluateAll((lights) => {
    const rows: number[][] = [];
    for (const light of lights) {
      const [x, y] = light.ariaLabel!.match(/\d+/g)!.map(Number);
      (rows[y] ??= [])[x] = Number(light.ariaPressed === 'true');
    }
    return rows;
  });
}
