import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, test as base, type ElectronApplication, expect, type Page } from '@playwright/test';
import { ROOT } from '../../build/project';
import { hasVirtualScreens, useVirtualScreen } from '../../build/setup/display';
import { installedRuntime } from '../../main/system/electron/runtime';

export { expect };

/** Room for a window's title, menu and border. */
const FRAME = 80;

/** V8's inspector now and then drops the answer of a busy main process, so what is safe to repeat is asked again. */
function asked<Answer>(question: () => Promise<Answer>): Promise<Answer> {
  return question().catch((error) =>
    /garbage collected/.test(error.message) ? asked(question) : Promise.reject(error),
  );
}

export interface LaunchOptions {
  args?: string[];
  /** By default, the same empty folder for every launch in a test. */
  dataDir?: string;
  env?: Record<string, string>;
  /** The teacher's screens are asked for, unless this is false. */
  teacher?: boolean;
}

/** Goes to a screen by its name in the top bar. */
export function visit(page: Page, screen: string) {
  return page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: screen }).click();
}

/** The real app, running. */
export class RunningApp {
  constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
  ) {}

  visit(screen: string) {
    return visit(this.page, screen);
  }

  async resize(width: number, height: number) {
    // A laptop's system keeps a window within its screen, so there the page is only told that it has the room.
    const room = await asked(() => this.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workAreaSize));
    if (process.platform !== 'linux' && (width > room.width - FRAME || height > room.height - FRAME)) {
      return this.page.setViewportSize({ width, height });
    }
    const window = await asked(() => this.electron.browserWindow(this.page));
    await expect(async () => {
      await window.evaluate((window, [width, height]) => window.setContentSize(width, height), [width, height]);
      expect(await this.page.evaluate(() => innerWidth)).toBe(width);
    }).toPass();
  }

  /** Clicks a menu item by its id: a command's name, or `theme-dark`. */
  async menu(id: string) {
    await this.electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.click(), id);
  }

  /** Playwright cannot reach the system's file dialogs, so from now on they all answer with this path. */
  async answerDialogs(path: string) {
    await asked(() =>
      this.electron.evaluate(({ dialog }, path) => {
        const answer = async (_window, { defaultPath }) => {
          globalThis.lastDefaultPath = defaultPath;
          return { canceled: false, filePath: path, filePaths: [path] };
        };
        Object.assign(dialog, { showOpenDialog: answer, showSaveDialog: answer });
      }, path),
    );
  }

  /** Where the last dialog that was answered had been told to start. */
  lastDialogStart() {
    return asked(() => this.electron.evaluate(() => globalThis.lastDefaultPath));
  }

  /** Drops real files on the window. */
  async drop(...files: string[]) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      const data = { items: [], files, dragOperationsMask: 1 };
      await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
    }
  }

  clipboard() {
    return asked(() => this.electron.evaluate(({ clipboard }) => clipboard.readText()));
  }

  pid() {
    return asked(() => this.electron.evaluate(() => process.pid));
  }

  /** `kill -9`. */
  async kill() {
    const exited = once(this.electron.process(), 'exit');
    process.kill(await this.pid(), 'SIGKILL');
    await exited;
  }

  quit() {
    return this.electron.close();
  }
}

/** The presenter's second window. */
export async function notesOf({ electron }: RunningApp) {
  const find = () => electron.windows().find((page) => page.url().endsWith('notes.html'));
  await expect.poll(() => find() !== undefined).toBe(true);
  return find()!;
}

async function launchApp({ args = [], dataDir, env = {}, teacher = true }: LaunchOptions & { dataDir: string }) {
  const electron = await _electron.launch({
    executablePath: installedRuntime()?.executable,
    args: [ROOT, '--data-dir', dataDir, ...(teacher ? ['--teacher'] : []), ...args],
    env: { ...(process.env as Record<string, string>), ...env },
  });
  const page = await electron.firstWindow();
  await page.getByRole('main').waitFor();
  return new RunningApp(electron, page);
}

interface Fixtures {
  /** An empty folder that is removed after the test. */
  scratch: string;
  dataDir: string;
  /** Starts the app. An uncaught error in its page fails the test. */
  launch(options?: LaunchOptions): Promise<RunningApp>;
}

export const test = base.extend<Fixtures, { virtualScreen: undefined }>({
  /** `--headed` shows the windows on the real display instead. */
  virtualScreen: [
    async ({ headless }, use) => {
      if (headless && hasVirtualScreens()) await useVirtualScreen();
      await use(undefined);
    },
    { scope: 'worker', auto: true },
  ],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  scratch: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'lights-on-test-'));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
  dataDir: ({ scratch }, use) => use(join(scratch, 'data')),
  launch: async ({ dataDir, contextOptions: { reducedMotion } }, use) => {
    const apps: RunningApp[] = [];
    const errors: string[] = [];
    await use(async (options) => {
      const app = await launchApp({ dataDir, ...options });
      app.page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
      apps.push(app);
      await app.page.emulateMedia({ reducedMotion });
      return app;
    });
    for (const app of apps) await app.quit().catch(() => undefined);
    expect(errors).toEqual([]);
  },
});
