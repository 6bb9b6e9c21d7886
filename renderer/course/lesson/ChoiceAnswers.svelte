<script lang="ts">
  import type { Path } from '../../../shared/course/draft';
  import type { QuestionOf } from '../../../shared/lesson/step';
  import { getEditing } from '../editing.svelte';
  import Entries from '../parts/Entries.svelte';
  import Field from '../parts/Field.svelte';

  interface Props {
    question: QuestionOf<'choice'>;
    path: Path;
    /** The options are then Yes and No, and the engine knows which is right. */
    isWorkedOut: boolean;
  }

  const { question, path, isWorkedOut }: Props = $props();
  const editing = getEditing();
  const name = $props.id();

  const problem = $derived(editing.problemsIn([...path, 'options']).find((each) => each.path.at(-1) === 'options'));

  function makeRight(index: number): void {
    question.options = question.options.map(({ label, ...rest }, at) =>
      at === index ? { label, right: true } : { label, reply: 'reply' in rest ? rest.reply : '' },
    );
  }
</script>

{#if isWorkedOut}
  {const wrong = $derived(question.options.find((option) => 'reply' in option))}
  {#if wrong}<Field label="Reply to the wrong answer" bind:value={wrong.reply} />{/if}
{:else}
  <Entries
    noun="option"
    addLabel="Add an option"
    bind:entries={question.options}
    blank={() => ({ label: '', reply: '' })}
  >
    {#snippet children(option, index)}
      <div class="inline">
        <Field
          label="Option"
          bare
          placeholder="An answer"
          path={[...path, 'options', index, 'label']}
          bind:value={option.label}
        />
        <label class="check">
          <input type="radio" {name} checked={'right' in option} onchange={() => makeRight(index)} />Right
        </label>
      </div>
      {#if 'reply' in option}<Field
          label="Reply"
          bare
          placeholder="Your reply to whoever chooses it"
          bind:value={option.reply}
        />{/if}
    {/snippet}
  </Entries>
  {#if problem}<p class="callout bad" role="alert">The question {problem.message}.</p>{/if}
{/if}

<style>
  .inline {
    align-items: start;
  }

  .check {
    gap: var(--space-1);
    min-height: 2.35rem;
    font-size: var(--text-sm);
  }
</style>
