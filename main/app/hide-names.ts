import { type IpcResult, WIRE } from '../../shared/ipc/contract';
import type { ShellState } from '../../shared/ipc/shell';
import type { NameHider } from '../grading/hide-names/name-hider';
import { windowFilter } from './window-filter';

/** Puts the hider in front of all that is Grade's, and of what Grade borrows while it is on the screen. */
export function hideNamesWith(hider: NameHider, isOnScreen: () => boolean): void {
  const covers = (name: string): boolean =>
    name.startsWith('grade:') ||
    name === WIRE.drop ||
    (/^(code|stepper):/.test(name) && name !== 'code:screen' && isOnScreen());

  function toWindow(name: string, result: IpcResult): IpcResult {
    if (result.kind !== 'reply') return covers(name) || isOnScreen() ? hider.toWindow('', result) : result;
    if (covers(name)) return { ...result, reply: hider.toWindow(name, result.reply) };
    if (name !== 'shell:state' || !isOnScreen()) return result;
    const state = result.reply as ShellState;
    const { notices, saveProblem, waiting } = state;
    return { ...result, reply: { ...state, ...hider.toWindow(name, { notices, saveProblem, waiting }) } };
  }

  windowFilter.toWindow = toWindow;
  windowFilter.fromWindow = (name, payload) => (covers(name) ? hider.fromWindow(name, payload) : payload);
}
