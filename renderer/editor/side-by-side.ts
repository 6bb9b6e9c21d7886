import { MergeView } from '@codemirror/merge';
import { EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import { pythonDisplay } from './editor-setup';

export interface Side {
  title: string;
  source: string;
  /** Counted from 1. The first of them is brought into view. */
  markedLines?: readonly number[];
}

const reading = (title: string): Extension => [
  pythonDisplay(title),
  EditorState.readOnly.of(true),
  EditorView.lineWrapping,
];

/** The two scroll as one, from their first difference. Returns what takes them down. */
export function showDifferences(parent: HTMLElement, sides: [Side, Side]): () => void {
  const [a, b] = sides.map(({ title, source }) => ({ doc: source, extensions: reading(title) }));
  const view = new MergeView({ parent, a, b, gutter: false, diffConfig: { timeout: 500 } });
  const first = view.chunks.at(0);
  const start = first && Math.min(first.fromA, view.a.state.doc.length);
  if (start !== undefined) view.a.dispatch({ effects: EditorView.scrollIntoView(start, { y: 'center' }) });
  return () => view.destroy();
}

/** Each scrolls by itself, since what is marked may come in another order. Returns what takes them down. */
export function showMarked(parent: HTMLElement, sides: [Side, Side]): () => void {
  const views = sides.map(({ title, source, markedLines = [] }) => {
    const { doc } = EditorState.create({ doc: source });
    const starts = markedLines.filter((line) => line >= 1 && line <= doc.lines).map((line) => doc.line(line).from);
    const marks = [...new Set(starts)].map((start) => Decoration.line({ class: 'cm-chosen' }).range(start));
    return new EditorView({
      parent,
      doc,
      extensions: [reading(title), EditorView.decorations.of(Decoration.set(marks, true))],
      scrollTo: EditorView.scrollIntoView(starts.at(0) ?? 0, { y: 'start', yMargin: 60 }),
    });
  });
  return () => views.forEach((view) => view.destroy());
}
