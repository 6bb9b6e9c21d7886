import { historyField } from '@codemirror/commands';
import { EditorState, type Extension, type StateEffect } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

/** Where an editor leaves its cursor, its scrolling and its undo history, for the next editor of the same text. */
export interface EditorMemory {
  state?: EditorState;
  scroll?: StateEffect<unknown>;
}

const FIELDS = { history: historyField };

/** An editor that takes up from `memory`, if that is of this text, and keeps it up to date. */
export function rememberingEditor(parent: Element, doc: string, own: Extension, memory: EditorMemory): EditorView {
  const extensions = [
    own,
    EditorView.updateListener.of(({ state }) => (memory.state = state)),
    // By the time that it is destroyed, it is off the page and has no scrolling left to read.
    EditorView.domEventObservers({ scroll: (_event, view) => void (memory.scroll = view.scrollSnapshot()) }),
  ];
  if (memory.state?.doc.toString() !== doc) {
    memory.scroll = undefined;
    return new EditorView({ parent, doc, extensions });
  }
  const state = EditorState.fromJSON(memory.state.toJSON(FIELDS), { extensions }, FIELDS);
  return new EditorView({ parent, state, scrollTo: memory.scroll });
}
