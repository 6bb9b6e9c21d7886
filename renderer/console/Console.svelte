<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import ProgramBoard from './ProgramBoard.svelte';
  import Shell from './Shell.svelte';

  /** The board above the shell. It fills its parent, which must have a height. */
  const { trials, ...shellProps }: ComponentProps<typeof Shell> & { trials: readonly string[] } = $props();
  let shell: Shell;

  export function focus(): void {
    shell.focus();
  }

  export function tryLine(line: string): void {
    shell.enter(line);
    shell.focus();
  }
</script>

<div>
  <ProgramBoard python={shellProps.python} {trials} ontry={tryLine} />
  <Shell bind:this={shell} {...shellProps} />
</div>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 11fr) minmax(0, 10fr) / minmax(0, 1fr);
    gap: var(--space-3);
    height: 100%;
    min-height: 0;
  }
</style>
