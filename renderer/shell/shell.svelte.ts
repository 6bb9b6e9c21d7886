import type { Notice, ShellState } from '../../shared/ipc/shell';
import type { Destination } from '../../shared/screens';
import { call, on, subscribe } from '../ipc.svelte';

/** What the frame around every screen knows. `start` fills it before anything is drawn. */
class Shell {
  state: ShellState = $state.raw() as ShellState;
  destination: Destination = $state.raw({ screen: 'play' });
  /** While true, the screen has the whole window, in the projector's theme. */
  presenting: boolean = $state(false);

  async start(): Promise<void> {
    const hasState = new Promise<void>((resolve) =>
      subscribe('shell:state', (next) => {
        // The next student starts from their own saved place, not the last one's destination.
        if (next.profileSwitches !== this.state?.profileSwitches)
          this.destination = { screen: this.destination.screen };
        this.state = next;
        if (!next.screens.includes(this.destination.screen)) this.go({ screen: 'play' });
        resolve();
      }),
    );
    on('shell:go', (next) => this.go(next));
    const [, destination] = await Promise.all([hasState, call('shell:start')]);
    this.go(destination);
  }

  go(destination: Destination): void {
    if (!this.state.screens.includes(destination.screen)) return this.go({ screen: 'play' });
    if (destination.screen !== this.destination.screen) this.endNotices('next screen');
    // A new object each time, so that asking for the same place again is noticed.
    this.destination = { ...destination };
    void call('shell:visited', { screen: destination.screen });
  }

  notify(text: string, tone: Notice['tone'] = 'info', until: Notice['until'] = 'next screen'): void {
    void call('shell:notify', { text, tone, until });
  }

  /** Takes back the notices that end in these words, once they are no longer true. */
  withdraw(ending: string): void {
    for (const { id, text } of this.state.notices) if (text.endsWith(ending)) void call('shell:dismiss', { id });
  }

  endNotices(...ends: Notice['until'][]): void {
    for (const { id, until } of this.state.notices) if (ends.includes(until)) void call('shell:dismiss', { id });
  }

  async copy(text: string, what: string): Promise<void> {
    await call('shell:copy', { text });
    this.notify(`Copied ${what}.`);
  }
}

export const shell: Shell = new Shell();
