<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import ProgramBoard from './ProgramBoard.svelte';
  import Shell from './Shell.svelte';

  /** The board above the shell. It fills its parent, which must have a height. */
  interface Props extends ComponentProps<typeof Shell> {
    trials: readonly string[];
    /** Gives the shell the board's room until something is drawn, because a game that only prints never draws. */
    foldsEmptyBoard?: boolean;
  }

  const { trials, foldsEmptyBoard = false, ...shellProps }: Props = $props();
  let shell: Shell;

  export function focus(): void {
    shell.focus();
  }

  export function tryLine(line: string): void {
    shell.enter(line);
    shell.focus();
  }
</script>

<div class={{ folded: foldsEmptyBoard && !shellProps.python.picture }}>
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

  .folded {
    grid-template-rows: auto minmax(0, 1fr);
  }
</style>
