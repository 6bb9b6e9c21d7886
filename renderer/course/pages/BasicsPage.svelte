<script lang="ts">
  import HandInSteps from '../../report/HandInSteps.svelte';
  import { getEditing } from '../editing.svelte';
  import Field from '../parts/Field.svelte';

  const editing = getEditing();

  const { draft } = $derived(editing);
  const { course } = $derived(editing.view);
  const [day = '', time = ''] = $derived(draft.due?.split(/[T ]/) ?? []);
  // The date box takes a year typed as 27 for the year 0027.
  const hasPassed = $derived(day !== '' && Date.parse(`${day}T${time || '23:59'}`) < Date.now());

  function setDue(day: string, time: string): void {
    draft.due = day === '' ? undefined : [day, time].filter(Boolean).join('T');
  }
</script>

<div class="page no-list panes">
  <section class="card pane" aria-label="Basics">
    <h2>Your course</h2>
    <Field
      label="Title"
      kind="title"
      path={['title']}
      bind:value={draft.title}
      help="Students see it at the top of the window."
    />
    <Field label="Name of the students’ file" kind="title" path={['fileName']} bind:value={draft.fileName} />
    <h2 class="section">Handing in</h2>
    <div class="pair">
      <Field label="Where" kind="title" placeholder="Canvas, Moodle…" bind:value={draft.handIn.site} />
      <Field
        label="Assignment’s name there"
        kind="title"
        placeholder="Such as Week 5"
        bind:value={draft.handIn.assignment}
      />
    </div>
    <div class="pair">
      <label class="field">
        Due date<input
          type="date"
          max="9999-12-31"
          value={day}
          onchange={(event) => setDue(event.currentTarget.value, time)}
        />
      </label>
      <label class="field">
        Time<input
          type="time"
          disabled={!day}
          value={time}
          onchange={(event) => setDue(day, event.currentTarget.value)}
        />
      </label>
    </div>
    {#if hasPassed}
      <p class="callout warn" role="status">This due date has passed. Check its year, which needs all four digits.</p>
    {/if}
    <Field
      label="Anything else to tell them"
      kind="paragraphs"
      placeholder="Such as: put both partners’ names at the top."
      bind:value={draft.handIn.note}
    />
  </section>
  <section class="pane" aria-label="Preview">
    <p class="eyebrow">What students see when they press Hand in</p>
    <div class="card stack">
      <h2>Hand in {course.fileName}</h2>
      <HandInSteps {course} />
    </div>
    <p class="help">This course is in use while you edit it, so you can try any change on the other screens.</p>
  </section>
</div>

<style>
  h2 {
    overflow-wrap: anywhere;
  }
</style>
