import type { Replay } from '../../../shared/checks/replay';
import { oneLine } from './values';
import { ARGUMENT, type Call, type Probe } from './protocol';

/** The call as a student would type it. */
export function callText({ call, argument }: Probe): string {
  if (argument === undefined) return oneLine(call);
  return call.replace(`(${ARGUMENT}`, `(${JSON.stringify(argument).replaceAll(',', ', ')}`);
}

/** A replay is itself a probe: `StudentProgram.probe([replay])` makes the call again. */
export function replayOf({ probe, repeat }: Call, python2: boolean): Replay {
  const { bindings, setting, dealer, clicks, typed, seed } = probe;
  const call = probe.argument === undefined ? probe.call : callText(probe);
  return { call, python2, bindings, setting, dealer, clicks, typed, seed, repeat: repeat > 1 ? repeat : undefined };
}
