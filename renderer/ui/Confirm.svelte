<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    /** The confirming button says what it does: "Delete", never "OK". */
    action: string;
    danger?: boolean;
    onconfirm: () => unknown;
    onclose: () => void;
    children: Snippet;
  }

  const { title, action, danger = false, onconfirm, onclose, children }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <p>{@render children()}</p>
  {#snippet actions()}
    <button class="button" onclick={onclose}>Cancel</button>
    <button class={['button', danger ? 'danger' : 'primary']} onclick={onconfirm}>{action}</button>
  {/snippet}
</Dialog>
