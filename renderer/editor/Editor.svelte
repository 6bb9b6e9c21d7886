<script lang="ts">
  import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
  import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
  import { searchKeymap } from '@codemirror/search';
  import { EditorState, type Transaction } from '@codemirror/state';
  import { EditorView, highlightActiveLine, keymap } from '@codemirror/view';
  import { untrack } from 'svelte';
  import { LIMITS } from '../../shared/limits';
  import { megabytes } from '../../shared/text/megabytes';
  import { shell } from '../shell/shell.svelte';
  import { markLine, pythonDisplay } from './editor-setup';

  interface Props {
    label: string;
    /** Read once. For another file, make another editor. */
    initial: string;
    markedLine: number | undefined;
    onedit: (text: string) => unknown;
    onrun: () => unknown;
    oncheck: () => unknown;
  }

  const { label, initial, markedLine, onedit, onrun, oncheck }: Props = $props();
  let view: EditorView;

  export function goTo(line: number): void {
    const { doc } = view.state;
    markLine(view, line);
    view.dispatch({ selection: { anchor: doc.line(Math.max(1, Math.min(line, doc.lines))).to } });
    view.focus();
  }

  function staysWithinLimit({ newDoc }: Transaction): boolean {
    // No character takes more than three bytes, so only a long file needs measuring.
    const fits =
      newDoc.length * 3 <= LIMITS.pythonFileBytes || new Blob([newDoc.toString()]).size <= LIMITS.pythonFileBytes;
    if (!fits)
      shell.notify(`That would take the file past the limit of ${megabytes(LIMITS.pythonFileBytes)}.`, 'warning');
    return fits;
  }

  const handled = (action: () => unknown) => (): boolean => (action(), true);

  function show(parent: HTMLElement): () => void {
    const doc = untrack(() => initial);
    view = new EditorView({
      parent,
      doc,
      extensions: [
        pythonDisplay(untrack(() => label)),
        history(),
        bracketMatching(),
        indentOnInput(),
        highlightActiveLine(),
        indentUnit.of(/^\t/m.test(doc) && !/^ {2}/m.test(doc) ? '\t' : '    '),
        // A file that mixes tabs with spaces is drawn as Python reads it.
        EditorState.tabSize.of(/^ {2}/m.test(doc) ? 8 : 4),
        EditorState.changeFilter.of((transaction) => !transaction.docChanged || staysWithinLimit(transaction)),
        keymap.of([
          { key: 'Mod-Enter', run: handled(() => onrun()), shift: handled(() => oncheck()) },
          ...defaultKeymap,
          ...historyKeymap,
          ...searchKeymap,
          indentWithTab,
        ]),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && onedit(state.doc.toString())),
      ],
    });
    $effect(() => markLine(view, markedLine));
    return () => view.destroy();
  }
</script>

<div {@attach show}></div>

<style>
  div {
    min-height: 0;
    overflow: hidden;
  }
</style>
