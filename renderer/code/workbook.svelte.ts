import type { ExerciseName } from '../../shared/checks/exercises';
import type { Report } from '../../shared/checks/report';
import type { CodeView } from '../../shared/ipc/code';
import { call } from '../ipc.svelte';

/** The window's copy of the student's code and progress. The main process keeps the real one. */
export class Workbook {
  view: CodeView;
  /** Goes up when the code is replaced from outside the editor. */
  edition = $state(0);
  #checksRunning = $state(0);

  constructor(view: CodeView) {
    this.view = $state.raw(view);
  }

  get isChecking(): boolean {
    return this.#checksRunning > 0;
  }

  /** The report on the code as it is now, if there is one. */
  get freshReport(): Report | undefined {
    const { checked, text } = this.view;
    return checked?.text === text ? checked.report : undefined;
  }

  receive(view: CodeView): void {
    if (view.text !== this.view.text) this.edition++;
    this.view = view;
  }

  edit(text: string): void {
    this.view = { ...this.view, text };
    void call('code:edit', { text });
  }

  choose(exercise: ExerciseName): void {
    this.view = { ...this.view, exercise };
    void call('code:chooseExercise', { exercise });
  }

  async remember(entry: string): Promise<void> {
    const history = await call('code:remember', { entry });
    this.view = { ...this.view, history };
  }

  async check(): Promise<void> {
    this.#checksRunning++;
    const result = await call('code:check').finally(() => this.#checksRunning--);
    this.view = { ...this.view, ...result };
  }
}
