<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { TASKS } from '../../shared/python/tasks';
  import Console from './Console.svelte';
  import { PythonConsole } from './python-console.svelte';

  /** Someone else's file to play with. A line at the prompt loads it as the checks do, and Run runs it as it is. */
  interface Props {
    source: string;
    /** Lines to offer. By default, the handout's two games. */
    trials?: readonly string[];
  }

  const { source, trials = [TASKS['part-1'].trial, TASKS['part-3'].trial] }: Props = $props();
  const python = new PythonConsole(() => source, true);
  let history: string[] = $state([]);

  $effect(() => python.connect());
</script>

<Console {python} {trials} {history} onremember={(line) => history.push(line)}>
  {#snippet actions()}
    <button class="button" onclick={() => python.run()}><Play /> Run</button>
  {/snippet}
</Console>
