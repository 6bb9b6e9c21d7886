<script lang="ts">
  import type { DraftChapter, DraftStep } from '../../../shared/course/draft';
  import { counted } from '../../../shared/text/plural';
  import { getEditing, newId, withId } from '../editing.svelte';
  import AddButton from '../parts/AddButton.svelte';
  import Field from '../parts/Field.svelte';
  import ItemBar from '../parts/ItemBar.svelte';
  import ItemRow from '../parts/ItemRow.svelte';
  import { place } from '../place.svelte';
  import StepForm from './StepForm.svelte';
  import StepPreview from './StepPreview.svelte';

  const editing = getEditing();

  const { draft, view } = $derived(editing);
  const chapter = $derived(withId(draft.chapters, place.path[1]));
  const step = $derived(withId(chapter?.steps, place.path[3]));
  const original = $derived(withId(editing.original.chapters, chapter?.id));
  /** Putting a chapter back leaves its steps as they are. */
  const restored = $derived(original && chapter && { ...original, steps: chapter.steps });
  const shown = $derived(view.plan.chapters.flatMap(({ steps }) => steps));

  const warningOf = (steps: DraftStep[]): string | undefined =>
    steps.some(({ id }) => editing.tooLarge.includes(id)) ? 'Too much for a projector' : undefined;

  function addStep(to = chapter ?? draft.chapters[0]): void {
    const id = newId('step');
    const notes = { ask: '', watch: '', minutes: 2 };
    // A teacher who has written a step wants it in the plan.
    const added: DraftStep = {
      id,
      importance: 'essential',
      title: 'New step',
      text: [],
      board: [0, 0, 0, 0, 0, 0],
      notes,
    };
    to.steps.splice(step ? to.steps.indexOf(step) + 1 : to.steps.length, 0, added);
    place.show(['chapters', to.id, 'steps', id]);
  }

  function addChapter(): void {
    const added: DraftChapter = { id: newId('chapter'), name: 'Extra', title: 'New chapter', steps: [] };
    for (let copy = 2; draft.chapters.some(({ name }) => name === added.name); copy++) added.name = `Extra ${copy}`;
    draft.chapters.splice(chapter ? draft.chapters.indexOf(chapter) + 1 : draft.chapters.length, 0, added);
    place.show(['chapters', added.id]);
  }
</script>

<div class="page wide-panes">
  <nav class="card pane list" aria-label="Chapters and steps">
    {#each draft.chapters as each (each.id)}
      <ItemRow
        item={each}
        title={each.name}
        path={['chapters', each.id]}
        isOpen={each === chapter && !step}
        level="heading"
        onclick={each === chapter && !step ? () => place.show(['chapters']) : undefined}
        aside={counted(each.steps.length, 'step')}
        warning={warningOf(each.steps)}
      />
      {#if each === chapter}
        {#each each.steps as item (item.id)}
          <ItemRow
            {item}
            title={item.title}
            path={['chapters', each.id, 'steps', item.id]}
            isOpen={item === step}
            isLeftOut={!withId(shown, item.id)}
            level="inner"
            warning={warningOf([item])}
          />
        {/each}
      {/if}
    {/each}
    <footer>
      <AddButton label="Add a step" to={chapter?.steps} onclick={() => addStep()} />
      <AddButton label="Add a chapter" to={draft.chapters} onclick={addChapter} />
    </footer>
  </nav>
  {#key step?.id ?? chapter?.id}
    {#if !chapter}
      <section class="card pane" aria-label="About the steps">
        <h2>The lesson’s steps</h2>
        <p>
          Untick a chapter to hide it. Click its name to see its steps, which you can hide, reword and put in another
          order.
        </p>
        <p>
          A step of your own has your words, a board that you make by clicking, and code or a question if you like. It
          goes after the step that is open.
        </p>
      </section>
    {:else if step}
      <section class="card pane" aria-label="Step">
        <StepForm
          {chapter}
          {step}
          original={withId(original?.steps, step.id)}
          isShown={withId(shown, step.id) !== undefined}
        />
      </section>
      <StepPreview id={step.id} isShown={withId(shown, step.id) !== undefined} />
    {:else}
      <section class="card pane" aria-label="Chapter">
        <ItemBar kind="chapter" items={draft.chapters} item={chapter} original={restored} />
        <Field
          label="Name"
          kind="title"
          path={['chapters', chapter.id, 'name']}
          bind:value={chapter.name}
          help="A word or two, for its tab."
        />
        <Field label="Title" kind="title" path={['chapters', chapter.id, 'title']} bind:value={chapter.title} />
        {#if chapter.steps.length === 0}<p class="callout help">Students get this chapter once it has a step.</p>{/if}
        {#if chapter.hidden && withId(view.course.exercises, chapter.exercise)}
          <p class="help">Its exercise is still set, and still earns points. You can hide that in Exercises.</p>
        {/if}
      </section>
      {#if chapter.steps.length > 0}<StepPreview
          id={chapter.steps[0].id}
          isShown={withId(shown, chapter.steps[0].id) !== undefined}
        />{/if}
    {/if}
  {/key}
</div>
