import { InputError } from '../shared/input-error';
import type { ReplyOf, RequestOf } from '../shared/ipc/channel';
import type { Bridge, Contract, Events, Outcome } from '../shared/ipc/contract';

const bridge = (window as unknown as { lightsOn: Bridge }).lightsOn;
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const listeners = new Set<(event: keyof Events, payload: unknown) => void>();
bridge.listen((event, payload) => listeners.forEach((listener) => listener(event, payload)));

type Payload<Name extends keyof Contract> =
  undefined extends RequestOf<Contract[Name]> ? [RequestOf<Contract[Name]>?] : [RequestOf<Contract[Name]>];

/** Asks the main process. A refusal is thrown as an `InputError`; if nobody catches it, the shell shows it. */
export async function call<Name extends keyof Contract>(
  name: Name,
  ...[payload]: Payload<Name>
): Promise<ReplyOf<Contract[Name]>> {
  return unpack(await bridge.request(name, $state.snapshot<unknown>(payload))) as ReplyOf<Contract[Name]>;
}

/** Listens until the function returned is called, which suits `$effect(() => on(...))`. */
export function on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void {
  const filtered = (event: keyof Events, payload: unknown): void => {
    if (event === name) listener(payload as Events[Name]);
  };
  listeners.add(filtered);
  return () => listeners.delete(filtered);
}

export async function openDropped(file: File): Promise<void> {
  unpack(await bridge.openDropped(file));
}

function unpack(outcome: Outcome): unknown {
  if (outcome.kind === 'refused') throw new InputError(outcome.reason, outcome.place);
  if (outcome.kind === 'fault') throw new Error(outcome.message);
  return outcome.reply;
}
