<script lang="ts">
  import { EditorState } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import { markLine, pythonDisplay } from './editor-setup';

  /** Python to read. It fills its parent, which must have a height. */
  interface Props {
    source: string;
    markedLine?: number;
    label?: string;
  }

  const props: Props = $props();
  const source = $derived(props.source);

  function show(parent: HTMLElement): () => void {
    const extensions = [pythonDisplay(props.label ?? 'Python code'), EditorState.readOnly.of(true)];
    const view = new EditorView({ parent, doc: source, extensions });
    $effect(() => markLine(view, props.markedLine));
    return () => view.destroy();
  }
</script>

<div {@attach show}></div>

<style>
  div {
    height: 100%;
    min-height: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  div:focus-within {
    border-color: var(--accent);
  }
</style>
