import { InputError, messageOf } from '../../shared/input-error';
import type { IpcResult } from '../../shared/ipc/contract';

/** What `work` gives or throws, in the form that crosses to a window. */
export async function resultOf(work: () => unknown): Promise<IpcResult> {
  try {
    return { kind: 'reply', reply: await work() };
  } catch (error) {
    if (error instanceof InputError) return { kind: 'refused', reason: error.reason, place: error.place };
    console.error(error);
    return { kind: 'fault', message: messageOf(error) };
  }
}
