<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import type { ClassView } from '../../shared/grading/view';
  import { counted } from '../../shared/text/plural';
  import { call } from '../ipc.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import AssignmentField from './AssignmentField.svelte';
  import RubricEditor from './RubricEditor.svelte';
  import SourceButtons from './SourceButtons.svelte';
  import TitleInput from './TitleInput.svelte';

  interface Props {
    open: ClassView;
  }

  const { open }: Props = $props();

  let deleting = $state(false);

  const classId = $derived(open.id);
  const isMoodle = $derived(open.destination.site === 'moodle');

  function deleteClass(): Promise<void> {
    deleting = false;
    return call('grade:delete', { classId });
  }
</script>

<div class="setup wide-panes">
  <RubricEditor {open} />
  <div class="stack">
    <section class="card stack">
      <h2>{isMoodle ? 'Moodle’s grading worksheet' : 'The course’s gradebook'}</h2>
      <div class="row">
        {#if open.gradebook}
          <p class="muted">It lists {counted(open.gradebook.students, 'student')}.</p>
          <button class="button quiet" onclick={() => call('grade:removeGradebook', { classId })}>Remove</button>
        {:else if isMoodle}
          <p class="muted">Download it from the assignment, for who was late and to give the grades back.</p>
        {:else}
          <p class="muted">Export it from Canvas, for real names and who has not handed in.</p>
        {/if}
        <button class="button" onclick={() => call('grade:chooseGradebook', { classId })}>
          {open.gradebook ? 'Replace…' : isMoodle ? 'Add the worksheet…' : 'Add a gradebook…'}
        </button>
      </div>
      <AssignmentField {open} />
    </section>
    <section class="card stack">
      <h2>More submissions</h2>
      <p class="muted">You see what they would change, and choose between this class and a new one.</p>
      <SourceButtons />
    </section>
    <section class="card row name" aria-label="This class">
      <TitleInput
        label="Name of this class"
        value={open.title}
        onvalue={(title) => call('grade:set', { classId, title })}
      />
      <button class="button" onclick={() => (deleting = true)}><Trash2 /> Delete class…</button>
    </section>
  </div>
</div>

{#if deleting}
  <Confirm
    title="Delete {open.title}?"
    action="Delete for good"
    danger
    onconfirm={deleteClass}
    onclose={() => (deleting = false)}
  >
    The students’ files, scores and comments will be removed, also for any other machine that shares this data folder.
    Undo cannot bring them back. Your zip and anything you exported are not touched.
  </Confirm>
{/if}

<style>
  .setup {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: var(--space-4);
    overflow-y: auto;
  }

  .row {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .row > :global(:first-child) {
    flex: 1;
  }

  .name {
    align-items: end;
  }

  @container style(--small: true) {
    .setup {
      align-items: stretch;
    }
  }
</style>
