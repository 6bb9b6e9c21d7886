<script lang="ts">
  import type { Component } from 'svelte';

  interface Props {
    label: string;
    icon: Component;
    /** Shown in the tooltip. */
    shortcut?: string;
    /** It stays focusable, so that the keyboard keeps its place on the last undo or step. */
    disabled?: boolean;
    onclick: () => unknown;
  }

  const { label, icon: Icon, shortcut, disabled = false, onclick }: Props = $props();
</script>

<button
  type="button"
  class="button quiet"
  aria-label={label}
  aria-disabled={disabled}
  title={shortcut ? `${label} (${shortcut})` : label}
  onclick={() => disabled || onclick()}
>
  <Icon />
</button>

<style>
  button {
    flex: none;
    width: 2.35em;
    padding: 0;
  }
</style>
