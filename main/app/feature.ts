import type { WebContents } from 'electron';
import * as v from 'valibot';
import type { Channels, CheckedRequestOf, ReplyOf } from '../../shared/ipc/channel';
import type { Screen } from '../../shared/screens';
import type { FileKind } from '../system/file-kind';

export type FeatureName = Screen | 'shell' | 'profiles' | 'courses' | 'classroom' | 'stepper';

type Handlers<C extends Channels> = {
  [Name in keyof C]: (
    request: CheckedRequestOf<C[Name]>,
    sender: WebContents,
  ) => ReplyOf<C[Name]> | Promise<ReplyOf<C[Name]>>;
};

export type Routes = ReadonlyMap<string, (payload: unknown, sender: WebContents) => unknown>;

/** A feature's side of the main process. It is made when its first request or file arrives. */
export interface Feature {
  routes: Routes;
  /** Takes a file that was dropped, chosen or named on the command line, and goes to its screen. */
  openFile?(path: string, kind: FileKind): Promise<void>;
  /** The app is quitting. Stored files are flushed after this. */
  dispose?(): void | Promise<void>;
}

/** Pairs each channel with its handler, which only ever sees a request that fits the channel's schema. */
export function handle<C extends Channels>(channels: C, handlers: Handlers<C>): Routes {
  return new Map(
    Object.keys(channels).map((name) => [
      name,
      (payload, sender) => handlers[name](v.parse(channels[name].request, payload), sender),
    ]),
  );
}
