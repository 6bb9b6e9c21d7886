<script lang="ts">
  import { EXAMPLE_MACHINE } from '../../../shared/machines/machine-text';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    /** Kept by the caller, so that a slip can be mended without typing it all again. */
    text: string;
    onsolve: (text: string) => unknown;
    onclose: () => void;
  }

  let { text = $bindable(), onsolve, onclose }: Props = $props();

  /** A text box takes seconds to lay out much more than this. */
  const MOST_TO_EDIT = 100_000;

  function solveIfLong(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted.length <= MOST_TO_EDIT) return;
    event.preventDefault();
    event.stopPropagation();
    onsolve(pasted);
  }
</script>

<Dialog title="Type or paste machines" width="46rem" {onclose}>
  <label class="field">
    One machine a line: [lights] (buttons) &lbrace;targets&rbrace;
    <textarea
      class="verbatim"
      rows="10"
      spellcheck="false"
      placeholder={EXAMPLE_MACHINE}
      bind:value={text}
      onpaste={solveIfLong}></textarea>
  </label>
  {#snippet actions()}
    <button type="button" class="button primary" disabled={text.trim() === ''} onclick={() => onsolve(text)}>
      Solve
    </button>
  {/snippet}
</Dialog>
