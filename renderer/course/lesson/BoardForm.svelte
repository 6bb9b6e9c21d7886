<script lang="ts">
  import type { DraftStep, Path } from '../../../shared/course/draft';
  import { marksOf, sizeOf, startRows } from '../../../shared/lesson/spots';
  import { LIMITS } from '../../../shared/limits';
  import Segmented from '../../ui/Segmented.svelte';
  import Select from '../../ui/Select.svelte';
  import { getEditing } from '../editing.svelte';
  import SmallGrid from './SmallGrid.svelte';
  import { markLight, resize, switchLight } from './step-edits';

  const { step, path }: { step: DraftStep; path: Path } = $props();
  const editing = getEditing();

  const CLICKS = [
    { value: 'switch', label: 'Switch a light' },
    { value: 'mark', label: 'Mark a light' },
  ];
  const upTo = (length: number): { value: number; label: string }[] =>
    Array.from({ length }, (_, at) => ({ value: at + 1, label: String(at + 1) }));

  let click = $state('switch');

  const rows = $derived(startRows(step));
  const size = $derived(sizeOf(rows));
  const [problem] = $derived(editing.problemsIn([...path, 'board']));
</script>

<h3 class="section">Board</h3>
<div class="pair">
  <Select
    label="Columns"
    options={upTo(LIMITS.stepBoardWidth)}
    value={size.width}
    onchange={(width) => resize(step, { ...size, width })}
  />
  <Select
    label="Rows"
    options={upTo(LIMITS.stepBoardHeight)}
    value={size.height}
    onchange={(height) => resize(step, { ...size, height })}
  />
</div>
<SmallGrid
  label="The step’s board"
  {rows}
  marks={marksOf(step.marks ?? [])}
  onpress={(cell) => (click === 'mark' ? markLight : switchLight)(step, cell)}
/>
<Segmented label="What a click on the board does" options={CLICKS} value={click} onchange={(next) => (click = next)} />
{#if problem}<p class="callout bad" role="alert">This board {problem.message}.</p>{/if}
