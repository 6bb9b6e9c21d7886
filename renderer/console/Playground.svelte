<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { CourseView } from '../../shared/course/course';
  import { onCommands } from '../shell/commands';
  import Console from './Console.svelte';
  import { PythonConsole } from './python-console.svelte';

  /** Someone else's file to play with. A line at the prompt loads it as the checks do, and Run runs it as it is. */
  interface Props {
    source: string;
    modules?: Record<string, string>;
    course: CourseView;
    /** The calls with which the checks played it. */
    games?: string[];
  }

  const { source, modules, course, games = [] }: Props = $props();
  /** The games in a row and in a grid. */
  const trials = $derived(
    games.length > 0
      ? games
      : course.exercises.filter(({ checks }) => checks.some((id) => id.startsWith('game'))).map(({ trial }) => trial),
  );
  const python = new PythonConsole(() => ({ name: course.fileName, source, modules }), true);
  let history: string[] = $state([]);

  $effect(() => python.connect());
  $effect(() => onCommands({ run: () => python.run() }));
</script>

<Console {python} {trials} {history} foldsEmptyBoard onremember={(line) => history.push(line)}>
  {#snippet actions()}
    <button class="button" onclick={() => python.run()}><Play /> Run</button>
  {/snippet}
</Console>
