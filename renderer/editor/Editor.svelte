<script lang="ts">
  import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from '@codemirror/commands';
  import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
  import { searchKeymap } from '@codemirror/search';
  import { EditorState, type Text, type Transaction } from '@codemirror/state';
  import { EditorView, highlightActiveLine, keymap } from '@codemirror/view';
  import { untrack } from 'svelte';
  import { LIMITS } from '../../shared/limits';
  import type { Problem } from '../../shared/python/problem';
  import { megabytes } from '../../shared/text/megabytes';
  import { shell } from '../shell/shell.svelte';
  import { type EditorMemory, rememberingEditor } from './editor-memory';
  import { markLine, pythonDisplay } from './editor-setup';
  import { plainChanges, problemMarks, rangeOf } from './problem-marks';
  import ProblemBar from './ProblemBar.svelte';
  import { spokenEditing } from './spoken-editing';

  interface Props {
    label: string;
    /** Read once. For another file, make another editor. */
    initial: string;
    memory?: EditorMemory;
    markedLine?: number;
    /** Long lines wrap, and do not scroll. */
    wraps?: boolean;
    onedit: (text: string) => unknown;
    onrun?: () => unknown;
    oncheck?: () => unknown;
  }

  const { label, initial, memory = {}, markedLine, wraps, onedit, onrun, oncheck }: Props = $props();
  let view: EditorView;
  let found: { problems: Problem[]; doc?: Text } = $state.raw({ problems: [] });
  let cursor = $state.raw({ line: 1, column: 0 });

  export function focus(): void {
    view.focus();
  }

  /** Adds the start of a function at the end, and leaves the cursor in its body. */
  export function append(stub: string): void {
    const end = view.state.doc.toString().trimEnd().length;
    const insert = `${end > 0 ? '\n\n\n' : ''}${stub.trimEnd()}\n    `.replaceAll('    ', view.state.facet(indentUnit));
    const changes = { from: end, to: view.state.doc.length, insert: `${insert}\n` };
    view.dispatch({ changes, selection: { anchor: end + insert.length }, scrollIntoView: true });
    view.focus();
  }

  /** As one edit, which Undo takes back. */
  export function replaceAll(text: string): void {
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      annotations: isolateHistory.of('full'),
    });
    view.focus();
  }

  function showProblem(problem: Problem): void {
    view.dispatch({ selection: { anchor: rangeOf(problem, view.state.doc).from }, scrollIntoView: true });
    view.focus();
  }

  function makePlain(): void {
    // After more typing, the problems' places are out of date until they have been found again.
    if (found.doc !== view.state.doc) return;
    view.dispatch({ changes: plainChanges(found.problems, found.doc) });
    found = { problems: [] };
    view.focus();
  }

  function noteCursor({ doc, selection }: EditorState): void {
    const { number, from } = doc.lineAt(selection.main.head);
    cursor = { line: number, column: selection.main.head - from };
  }

  export function goTo(line: number, column = Infinity): void {
    const { doc } = view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    markLine(view, line);
    view.dispatch({ selection: { anchor: Math.min(from + column, to) } });
    view.focus();
  }

  export const unmarkLine = (): void => markLine(view, undefined);

  function staysWithinLimit({ newDoc }: Transaction): boolean {
    // No character takes more than three bytes, so only a long file needs measuring.
    const fits =
      newDoc.length * 3 <= LIMITS.pythonFileBytes || new Blob([newDoc.toString()]).size <= LIMITS.pythonFileBytes;
    if (!fits)
      shell.notify(`That would take the file past the limit of ${megabytes(LIMITS.pythonFileBytes)}.`, 'warning');
    return fits;
  }

  /** Dictation types several lines at once. Read back from the page, they cost a scrolled file some blank lines. */
  function insertLines({ inputType, data }: InputEvent): boolean {
    if (inputType !== 'insertText' || !data?.includes('\n')) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: 'input', scrollIntoView: true });
    return true;
  }

  const handled = (action: () => unknown) => (): boolean => (action(), true);

  function show(parent: HTMLElement): () => void {
    const doc = untrack(() => initial);
    const extensions = [
      pythonDisplay(untrack(() => label)),
      history(),
      spokenEditing,
      untrack(() => wraps) ? EditorView.lineWrapping : [],
      problemMarks((problems, doc) => (found = { problems, doc })),
      bracketMatching(),
      indentOnInput(),
      highlightActiveLine(),
      indentUnit.of(/^\t/m.test(doc) && !/^ {2}/m.test(doc) ? '\t' : '    '),
      // A file that mixes tabs with spaces is drawn as Python reads it.
      EditorState.tabSize.of(/^ {2}/m.test(doc) ? 8 : 4),
      EditorState.changeFilter.of((transaction) => !transaction.docChanged || staysWithinLimit(transaction)),
      EditorView.domEventHandlers({ beforeinput: insertLines }),
      keymap.of([
        { key: 'Mod-Enter', run: handled(() => onrun?.()), shift: handled(() => oncheck?.()) },
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        indentWithTab,
      ]),
      EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
        if (docChanged) onedit(state.doc.toString());
        if (docChanged || selectionSet) noteCursor(state);
      }),
    ];
    view = rememberingEditor(
      parent,
      doc,
      extensions,
      untrack(() => memory),
    );
    noteCursor(view.state);
    // The line that is already marked was scrolled to when it was new.
    let isNew = false;
    $effect(() => {
      markLine(view, markedLine, isNew);
      isNew = true;
    });
    return () => view.destroy();
  }
</script>

<div class="editor">
  <div {@attach show}></div>
  <ProblemBar problems={found.problems} {cursor} onshow={showProblem} onmakeplain={makePlain} />
</div>

<style>
  .editor {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  div {
    min-height: 0;
    overflow: hidden;
  }
</style>
