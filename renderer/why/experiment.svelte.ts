import { onDestroy } from 'svelte';
import type { Ended } from '../../shared/ended';
import { call } from '../ipc.svelte';

/** A page's view of the experiment that main is running for it. Leaving the page stops it. */
export class Experiment<Result> {
  status: 'ready' | 'running' | 'finished' | 'stopped' = $state('ready');
  /** So far, or in the end. */
  result: Result | undefined = $state.raw();
  /** Counts the runs, so that the late reply of an abandoned one is ignored. */
  #run = 0;

  constructor() {
    onDestroy(() => this.clear());
  }

  async start(request: () => Promise<Ended<Result>>): Promise<void> {
    const run = ++this.#run;
    this.status = 'running';
    this.result = undefined;
    let ended: Ended<Result> = { kind: 'stopped' };
    try {
      ended = await request();
    } finally {
      if (run === this.#run) {
        this.status = ended.kind;
        if (ended.kind === 'finished') this.result = ended.result;
      }
    }
  }

  update(result: Result): void {
    if (this.status === 'running') this.result = result;
  }

  stop(): void {
    if (this.status === 'running') void call('why:stop');
  }

  clear(): void {
    this.stop();
    this.#run++;
    this.status = 'ready';
    this.result = undefined;
  }
}
