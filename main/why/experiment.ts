import type { ExperimentView } from '../../shared/why/view';
import type { RunOptions } from '../jobs/job-worker';
import { OneAtATime } from '../jobs/one-at-a-time';

/** A job that shows its result as it grows, and can be stopped. */
export class Experiment<Result> {
  view: ExperimentView<Result> = { status: 'ready' };
  readonly #runs = new OneAtATime();

  constructor(private readonly onChange: () => void) {}

  async start(job: (options: RunOptions<Result>) => Promise<Result>): Promise<void> {
    const onProgress = (result: Result): void => this.#show({ status: 'running', result });
    this.#show({ status: 'running' });
    try {
      await this.#runs.start(async (signal) =>
        this.#show({ status: 'finished', result: await job({ signal, onProgress }) }),
      );
    } catch (error) {
      this.stop();
      throw error;
    }
  }

  stop(): void {
    this.#runs.stop();
    if (this.view.status === 'running') this.#show({ ...this.view, status: 'stopped' });
  }

  clear(): void {
    this.#runs.stop();
    this.#show({ status: 'ready' });
  }

  #show(view: ExperimentView<Result>): void {
    this.view = view;
    this.onChange();
  }
}
