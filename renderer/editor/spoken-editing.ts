import { countColumn, type EditorState, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { announce } from '../ui/announce';

function indentAtCursor({ doc, selection, tabSize }: EditorState): number {
  const { text } = doc.lineAt(selection.main.head);
  return countColumn(text, tabSize, text.length - text.trimStart().length);
}

/** What a screen reader would not say by itself: the way out, and the indent, which is part of Python's meaning. */
export const spokenEditing: Extension = [
  EditorView.contentAttributes.of({ 'aria-description': 'Tab indents. To leave, press Escape and then Tab.' }),
  EditorView.updateListener.of(({ view, startState, state }) => {
    const indent = indentAtCursor(state);
    if (view.hasFocus && indent !== indentAtCursor(startState)) announce(`Indent ${indent}`);
  }),
];
