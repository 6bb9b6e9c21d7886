<script lang="ts">
  import PlanTable from '../../lesson/plan/PlanTable.svelte';
  import { getEditing } from '../editing.svelte';

  const editing = getEditing();
</script>

<section class="card stack" aria-label="Plan of the class">
  <PlanTable
    length={editing.draft.minutes}
    plan={editing.view.plan}
    onlength={(length) => (editing.draft.minutes = length)}
  />
  <p class="help">
    Presenting skips what is left out, and students still have every step. To change the choice, give a step another
    priority or other minutes in Steps.
  </p>
</section>

<style>
  section {
    width: min(100%, 72rem);
    min-height: 0;
    margin-inline: auto;
  }
</style>
