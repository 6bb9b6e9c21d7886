import { createContext } from 'svelte';
import { type Draft, isWithin, type Item, type Path, type Problem } from '../../shared/course/draft';
import type { EditorView, OpenedDraft } from '../../shared/ipc/course';
import { call } from '../ipc.svelte';
import { firstDifference } from './first-difference';
import { place } from './place.svelte';

/** Typing in one box is undone as a whole, unless it stops for this long. */
const PAUSE_MS = 1500;

/** The draft that the forms change in place. Each change goes to main, which saves it and says what follows from it. */
export class Editing {
  draft: Draft;
  view: EditorView;
  /** Goes up when the draft is replaced, so that what has read it only once starts again. */
  edition: number;
  solution: string;
  original: Draft;
  /** The ids of the steps that a projector has no room for. */
  tooLarge: string[] = $state.raw([]);
  #sent: string;
  #burst = { id: Date.now(), at: 0, box: document.activeElement };
  /** A fast typist's keys wait here, and only the latest draft of a burst is sent. */
  readonly #waiting: { edition: number; burst: number; text: string }[] = [];
  #sending: Promise<void> = Promise.resolve();

  constructor(opened: OpenedDraft, view: EditorView) {
    this.draft = $state(opened.draft);
    this.view = $state.raw(view);
    this.edition = $state(opened.edition);
    this.solution = $state(opened.solution);
    this.original = $state.raw(opened.original);
    this.#sent = JSON.stringify(opened.draft);
  }

  /** For an effect, which then runs after any change. */
  save(): void {
    const text = JSON.stringify(this.draft);
    if (text === this.#sent) return;
    this.#sent = text;
    const burst = this.#burstNow();
    if (this.#waiting.at(-1)?.burst === burst) this.#waiting.pop();
    this.#waiting.push({ edition: this.edition, burst, text });
    const sendNext = async (): Promise<void> => {
      const next = this.#waiting.shift();
      if (next)
        await call('course:edit', { edition: next.edition, burst: next.burst, draft: JSON.parse(next.text) as Draft });
    };
    // A refusal is left for the shell to show, and holds up no later edit.
    this.#sending = new Promise((resolve) => void this.#sending.then(sendNext).finally(resolve));
  }

  /** Resolves once main has every change so far. */
  get saved(): Promise<void> {
    return this.#sending;
  }

  /** Takes the draft that Undo or Redo has left, and turns to what that changed. */
  replace({ draft, edition, original }: OpenedDraft): void {
    const changed = firstDifference(JSON.parse(this.#sent), draft);
    this.#sent = JSON.stringify(draft);
    [this.draft, this.edition, this.original] = [draft, edition, original];
    if (changed) place.show(changed);
  }

  problemsIn(path: Path): Problem[] {
    return this.view.problems.filter((problem) => isWithin(problem.path, path));
  }

  #burstNow(): number {
    const { id, at, box } = this.#burst;
    const focused = document.activeElement;
    const isTyping = focused?.matches('textarea, [contenteditable], input:not([type=checkbox], [type=radio])');
    const goesOn = isTyping && focused === box && performance.now() - at < PAUSE_MS;
    this.#burst = { id: goesOn ? id : id + 1, at: performance.now(), box: focused };
    return this.#burst.id;
  }
}

export const [getEditing, setEditing] = createContext<Editing>();

/** Answers and marks are kept by id, so a new item never takes one that an earlier item may have had. */
export const newId = (kind: string): string => `${kind}-${crypto.randomUUID().slice(0, 8)}`;

export const withId = <T extends Item>(items: readonly T[] | undefined, id: string | undefined): T | undefined =>
  items?.find((item) => item.id === id);
