<script lang="ts">
  import type { Words } from '../../shared/stepper/view';

  const { words }: { words: Words } = $props();
</script>

{#each words as piece, index (index)}{#if typeof piece === 'string'}{piece}{:else}<code>{piece.code}</code>{/if}{/each}

<style>
  code {
    font-weight: 700;
    word-spacing: -0.2em;
  }
</style>
