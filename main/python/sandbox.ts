import { app, MessageChannelMain, type MessagePortMain, WebContentsView } from 'electron';
import * as v from 'valibot';
import { type SandboxCommand, type SandboxMessage, SandboxMessageSchema } from '../../shared/python/sandbox-messages';
import { bundled } from '../system/bundle';
import { SANDBOX_PAGE, sandboxSession } from './sandbox-session';

export interface Usage {
  cpuSeconds: number;
  memoryBytes: number;
}

// Quitting ends the sandboxes that are starting, so their callers try again. A view that is made then crashes Electron.
let isQuitting = false;
app.once('will-quit', () => (isQuitting = true));

/** A renderer process with no window, network, files or bridge. It holds one interpreter at a time. */
export class Sandbox {
  /** Hears the sandbox, and hears `died` if its process goes. */
  listener: (message: SandboxMessage) => void = () => undefined;
  isGone = false;
  interpretersStarted = 0;

  private constructor(
    private readonly view: WebContentsView,
    private readonly port: MessagePortMain,
  ) {
    port.on('message', ({ data }) => {
      const parsed = v.safeParse(SandboxMessageSchema, data);
      this.listener(parsed.success ? parsed.output : { kind: 'died', cause: 'crash', detail: 'Unreadable message.' });
    });
    port.start();
    view.webContents.on('render-process-gone', (_event, { reason }) => {
      this.listener({
        kind: 'died',
        cause: reason === 'oom' ? 'memory' : reason === 'killed' ? reason : 'crash',
        detail: reason,
      });
      this.destroy();
    });
  }

  static async open(): Promise<Sandbox> {
    await app.whenReady();
    // The caller is left waiting, because an error would be reported as a fault of Python.
    if (isQuitting) return new Promise(() => undefined);
    // A view in no window: it cannot be shown, and does not keep the app from quitting.
    const view = new WebContentsView({
      webPreferences: {
        session: sandboxSession(),
        preload: bundled('sandbox.preload.cjs'),
        sandbox: true,
        contextIsolation: true,
        offscreen: true,
        backgroundThrottling: false,
        spellcheck: false,
        webgl: false,
        devTools: false,
      },
    });
    const { webContents } = view;
    try {
      await webContents.loadURL(SANDBOX_PAGE);
    } catch (error) {
      webContents.close();
      throw error;
    }
    webContents.stopPainting();
    const { port1, port2 } = new MessageChannelMain();
    webContents.postMessage('sandbox-port', null, [port2]);
    return new Sandbox(view, port1);
  }

  send(command: SandboxCommand): void {
    if (command.kind === 'start') this.interpretersStarted++;
    if (!this.isGone) this.port.postMessage(command);
  }

  /** As the operating system counts it, which the code inside cannot change. */
  usage(): Usage {
    const pid = this.isGone ? undefined : this.view.webContents.getOSProcessId();
    const metric = app.getAppMetrics().find((process) => process.pid === pid);
    return {
      cpuSeconds: metric?.cpu.cumulativeCPUUsage ?? 0,
      memoryBytes: (metric?.memory.workingSetSize ?? 0) * 1024,
    };
  }

  /** Ends the process, whatever it is doing. */
  destroy(): void {
    if (this.isGone) return;
    this.isGone = true;
    this.listener = () => undefined;
    this.port.close();
    this.view.webContents?.close();
  }
}
