import { PythonConsole } from '../console/python-console.svelte';
import type { EditorMemory } from '../editor/editor-memory';

export type Side = 'task' | 'board' | 'checks';

/** What the Code screen has of its own. It outlives the screen, so that a visit to the lesson changes none of it. */
export class ScreenState {
  side: Side = $state('board');
  /** How many hints are showing, by the id of the exercise. */
  readonly hintsShown: Partial<Record<string, number>> = $state({});
  readonly editor: EditorMemory = {};
  /** Of the code that the screen last showed. */
  edition = 0;
  /** The screen that is showing says where its file is. */
  file = (): { name: string; source: string } => ({ name: '', source: '' });
  readonly python = new PythonConsole(() => this.file(), false);
}

let kept: { profileSwitches: number; state: ScreenState; disconnect: () => void } | undefined;

/** The same one, until another student takes over. */
export function screenState(profileSwitches: number): ScreenState {
  if (kept?.profileSwitches !== profileSwitches) {
    kept?.disconnect();
    const state = new ScreenState();
    kept = { profileSwitches, state, disconnect: state.python.connect() };
  }
  return kept.state;
}
