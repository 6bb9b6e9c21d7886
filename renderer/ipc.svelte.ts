import { InputError } from '../shared/input-error';
import type { ReplyOf, RequestOf } from '../shared/ipc/channel';
import type { Bridge, Contract, Events, IpcResult, Views } from '../shared/ipc/contract';

const bridge = (window as unknown as { lightsOn: Bridge }).lightsOn;
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const listeners = new Set<{ name: string; listener: (payload: never) => void }>();
// Async, so that the shell shows a view's refusal as it does a request's.
bridge.listen(async (name, result) => {
  for (const each of listeners) if (each.name === name) each.listener(unpack(result) as never);
});

function listen(name: string, listener: (payload: never) => void): () => void {
  const entry = { name, listener };
  listeners.add(entry);
  return () => listeners.delete(entry);
}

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
  return listen(name, listener);
}

let ahead: { name: keyof Views; view?: unknown; stop: () => void } | undefined;
/** In an outage a view does not come, and the screen must be drawn to say so. */
const AHEAD_WAIT_MS = 100;

/** Gets a view before its screen is drawn, for the next `follow` of it to start from. */
export function followAhead(name: keyof Views): Promise<void> {
  return new Promise((resolve) => {
    const stop = subscribe(name, (view) => {
      ahead = { name, view, stop };
      resolve();
    });
    ahead = { name, stop };
    setTimeout(resolve, AHEAD_WAIT_MS);
  });
}

function takeAhead<Name extends keyof Views>(name: Name): Views[Name] | undefined {
  if (ahead?.name !== name) return undefined;
  const { view, stop } = ahead;
  ahead = undefined;
  stop();
  return view as Views[Name] | undefined;
}

/** Follows a view for as long as the calling component lives. It is undefined until main has first sent it. */
export function follow<Name extends keyof Views>(name: Name): { readonly view: Views[Name] | undefined } {
  const early = takeAhead(name);
  let view: Views[Name] | undefined = $state.raw(early);
  const show = (next: Views[Name]): unknown => (view = next);
  $effect(() => (early ? listen(name, show) : subscribe(name, show)));
  return {
    get view() {
      return view;
    },
  };
}

/** As `follow`, for the shell, which is there before any component. */
export function subscribe<Name extends keyof Views>(name: Name, listener: (view: Views[Name]) => void): () => void {
  void bridge.follow(name).then(unpack);
  return listen(name, listener);
}

export async function openDropped(file: File): Promise<void> {
  unpack(await bridge.openDropped(file));
}

function unpack(result: IpcResult): unknown {
  if (result.kind === 'refused') throw new InputError(result.reason, result.place);
  if (result.kind === 'fault') throw new Error(result.message);
  return result.reply;
}
