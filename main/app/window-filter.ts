import type { IpcResult } from '../../shared/ipc/contract';

/** A step that everything passes on its way to a window, and every request on its way in. `name` is the channel's. */
interface WindowFilter {
  toWindow(name: string, result: IpcResult): IpcResult;
  fromWindow(name: string, payload: unknown): unknown;
}

/** It changes nothing until Grade is loaded, which hides names with it. */
export const windowFilter: WindowFilter = { toWindow: (_, result) => result, fromWindow: (_, payload) => payload };
