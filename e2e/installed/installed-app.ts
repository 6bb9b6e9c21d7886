import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { type Browser, chromium, expect, type Page } from '@playwright/test';
import { visit } from '../harness/app';
import { light, rowsShown } from '../harness/board';

/** An installed build's window. */
export class InstalledApp {
  private constructor(
    readonly process: ChildProcess,
    private readonly endpoint: string,
    private browser: Browser,
    public page: Page,
  ) {}

  static async attach(process: ChildProcess, endpoint: string) {
    const browser = await chromium.connectOverCDP(endpoint);
    const [context] = browser.contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.getByRole('main').waitFor();
    return new InstalledApp(process, endpoint, browser, page);
  }

  /** Playwright has no more to do with a page that has crashed, so a reloaded one takes a new connection. */
  async reattach() {
    await this.browser.close();
    ({ browser: this.browser, page: this.page } = await InstalledApp.attach(this.process, this.endpoint));
  }

  visit(screen: string) {
    return visit(this.page, screen);
  }

  /** Presses lights of the bottom row, and gives the board that is then on screen. */
  async press(...columns: number[]) {
    for (const x of columns) {
      const wasLit = await light(this.page, x).getAttribute('aria-pressed');
      await light(this.page, x).click();
      await expect(light(this.page, x)).not.toHaveAttribute('aria-pressed', wasLit!);
    }
    return rowsShown(this.page);
  }

  async expectBoard(rows: number[][]) {
    await expect.poll(() => rowsShown(this.page)).toEqual(rows);
  }

  async rendererIds() {
    const session = await this.browser.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  }

  async quit() {
    const exited = once(this.process, 'exit');
    const session = await this.browser.newBrowserCDPSession();
    // The app is gone before it can answer.
    session.send('Browser.close').catch(() => undefined);
    expect(await exited).toEqual([0, null]);
  }
}
