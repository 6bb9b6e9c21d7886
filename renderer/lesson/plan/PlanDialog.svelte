<script lang="ts">
  import { PRESENT_FROM_START } from '../../../shared/screens';
  import { call, follow } from '../../ipc.svelte';
  import { shell } from '../../shell/shell.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import PlanTable from './PlanTable.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const planned = follow('lesson:plan');
</script>

{#if planned.view}
  <Dialog title="Plan the class" width="56rem" {onclose}>
    <PlanTable
      length={planned.view.length}
      plan={planned.view.plan}
      onlength={(length) => call('lesson:fitInto', length)}
    />
    {#snippet actions()}
      <p class="muted">Presenting skips what is left out. Students still have every step.</p>
      <button class="button" onclick={() => shell.go({ screen: 'course', place: 'chapters' })}>
        Choose the steps…
      </button>
      <button class="button primary" onclick={() => shell.go(PRESENT_FROM_START)}>Present from the start</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  p {
    margin-right: auto;
  }
</style>
