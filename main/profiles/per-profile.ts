import type { Profile } from './profile';
import type { Profiles } from './profiles';

/** Keeps a session for whichever profile is current. It is opened when first needed, and closed when the profile changes. */
export class PerProfile<Session extends object & { close?(): void }> {
  #session: Session | undefined;

  constructor(
    private readonly profiles: Profiles,
    private readonly open: (profile: Profile) => Session,
  ) {
    profiles.onSwitch(() => this.close());
  }

  get current(): Session {
    return (this.#session ??= this.open(this.profiles.current));
  }

  close(): void {
    this.#session?.close?.();
    this.#session = undefined;
  }
}
