<script lang="ts">
  import { Compartment, EditorState } from '@codemirror/state';
  import { Decoration, EditorView, WidgetType } from '@codemirror/view';
  import type { Note } from '../../../shared/grading/file-marks';
  import { markLine, pythonDisplay } from '../../editor/editor-setup';

  /** A student's file with the teacher's comments under their lines. It fills its parent, which must have a height. */
  interface Props {
    source: string;
    notes: Note[];
    /** The chosen line. */
    line: number | undefined;
    online: (line: number) => unknown;
    /** A line was double-clicked. */
    oncomment: () => unknown;
  }

  const props: Props = $props();
  const source = $derived(props.source);

  class NoteWidget extends WidgetType {
    readonly words: string;

    constructor({ text, deduction }: Note) {
      super();
      this.words = deduction ? `${text} (−${deduction})` : text;
    }

    override eq(other: NoteWidget): boolean {
      return other.words === this.words;
    }

    toDOM(): HTMLElement {
      return Object.assign(document.createElement('p'), { className: 'note', dir: 'auto', textContent: this.words });
    }
  }

  let clicked: number | undefined;

  function choose({ clientX: x, clientY: y }: MouseEvent, view: EditorView): void {
    clicked = view.state.doc.lineAt(view.posAtCoords({ x, y }, false)).number;
    props.online(clicked);
  }

  function show(parent: HTMLElement): () => void {
    const notes = new Compartment();
    const extensions = [
      pythonDisplay('Python code'),
      EditorState.readOnly.of(true),
      // Letters pressed here are the page's keys, and not typing.
      EditorView.editable.of(false),
      EditorView.domEventObservers({ click: choose, dblclick: () => void props.oncomment() }),
      notes.of([]),
    ];
    const view = new EditorView({ parent, doc: source, extensions });
    const { doc } = view.state;
    $effect(() => {
      const widgets = props.notes.flatMap((note) => {
        const under = Decoration.widget({ widget: new NoteWidget(note), block: true, side: 1 });
        return note.line ? under.range(doc.line(Math.min(note.line, doc.lines)).to) : [];
      });
      view.dispatch({ effects: notes.reconfigure(EditorView.decorations.of(Decoration.set(widgets, true))) });
    });
    const line = $derived(props.line);
    // A line must not move from under the pointer.
    $effect(() => markLine(view, line, line !== clicked));
    return () => view.destroy();
  }
</script>

<div {@attach show}></div>

<style>
  div {
    min-height: 0;
    overflow: hidden;
    container-type: inline-size;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  div:focus-within {
    border-color: var(--accent);
  }

  /* The line is chosen, and need not be wrong. */
  div :global(.cm-editor .cm-content .cm-line.cm-marked) {
    background: var(--warn-soft);
    box-shadow: inset 3px 0 var(--warn);
  }

  div :global(.note) {
    max-width: calc(100cqw - 5rem);
    padding: var(--space-1) var(--space-3);
    border-block: 2px solid var(--surface);
    border-radius: var(--radius);
    background: var(--accent-soft);
    font-family: var(--font);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
