<script lang="ts">
  import type { Draft, DraftCheck } from '../../../shared/course/draft';
  import { MOST_POINTS } from '../../../shared/course/points';
  import { allChecks } from '../../../shared/course/scoring';
  import type { Trial } from '../../../shared/ipc/course';
  import { call } from '../../ipc.svelte';
  import StatusIcon from '../../report/StatusIcon.svelte';
  import Select from '../../ui/Select.svelte';
  import { getEditing, withId } from '../editing.svelte';
  import Entries from '../parts/Entries.svelte';
  import Field from '../parts/Field.svelte';
  import ItemBar from '../parts/ItemBar.svelte';
  import NumberField from '../../ui/NumberField.svelte';

  /** Made afresh for each check. It tries the check on the teacher's solution whenever either changes. */
  const { check }: { check: DraftCheck | Draft['unscoredChecks'][number] } = $props();

  const editing = getEditing();

  const TYPING_PAUSE_MS = 400;

  let tried: { inputs: string; trial: Trial | undefined } | undefined = $state.raw();

  const { draft, solution } = $derived(editing);
  const list = $derived('points' in check ? 'checks' : 'unscoredChecks');
  const path = $derived([list, check.id]);
  const original = $derived(withId(editing.original[list], check.id));
  const inputs = $derived(JSON.stringify([solution, check.cases]));
  const hasSolution = $derived(solution.trim() !== '');
  const trial = $derived(tried?.inputs === inputs ? tried.trial : undefined);
  const exercises = $derived([
    { value: undefined, label: 'None: list it under “More”' },
    ...draft.exercises.map(({ id, title }) => ({ value: id, label: title })),
  ]);
  const isLeftOut = $derived(
    !check.hidden && editing.problemsIn(path).length === 0 && !withId(allChecks(editing.view.course), check.id),
  );

  $effect(() => {
    const asked = inputs;
    const timer = setTimeout(async () => {
      await editing.saved;
      const trial = await call('course:try', { solution: editing.solution, check: check.id });
      if (trial) tried = { inputs: asked, trial };
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<ItemBar kind="check" items={draft[list]} item={check} {original} />
{#if isLeftOut}<p class="callout help">This check is left out, because its exercise is hidden.</p>{/if}
<Field label="What it checks" kind="title" path={[...path, 'title']} bind:value={check.title} />
{#if 'points' in check}
  <div class="inline points">
    <NumberField
      label="Points"
      most={MOST_POINTS}
      showsLabel
      value={check.points}
      onvalue={(next) => (check.points = next)}
    />
    <label class="check">
      <input
        type="checkbox"
        bind:checked={() => check.extra ?? false, (extra) => (check.extra = extra || undefined)}
      />Extra credit
    </label>
  </div>
{/if}
{#if !original}
  <Select label="Its exercise" options={exercises} value={check.exercise} onchange={(id) => (check.exercise = id)} />
{/if}
{#if check.cases}
  {const [none] = $derived(check.cases.length === 0 ? editing.problemsIn([...path, 'cases']) : [])}
  <h3 class="section">Cases, which must all be right</h3>
  {#if none}<p class="callout bad">The check {none.message}.</p>{/if}
  <Entries
    noun="case"
    addLabel="Add a case"
    bind:entries={check.cases}
    blank={() => ({ call: check.cases?.at(-1)?.call ?? '', expect: '' })}
  >
    {#snippet children(each, index)}
      {const result = $derived(trial?.kind === 'cases' ? trial.results[index] : undefined)}
      <Field
        label="Call"
        kind="call"
        path={[...path, 'cases', index, 'call']}
        placeholder="countOn([1, 0, 1])"
        bind:value={each.call}
      />
      <Field
        label="Should return"
        kind="call"
        path={each.expect.trim() === '' ? undefined : [...path, 'cases', index, 'expect']}
        placeholder="A value, such as 2, True or [0, 1]"
        bind:value={each.expect}
      />
      <div class="inline result" role="status">
        {#if result}
          {#if each.expect.trim() !== '' || !result.value}<StatusIcon status={result.isRight ? 'pass' : 'fail'} />{/if}
          <span>{result.outcome}</span>
          {#if result.value}<button class="button" onclick={() => (each.expect = result.value ?? '')}>
              Expect that
            </button>{/if}
        {:else}
          <span class="muted">
            {!hasSolution ? 'Not tried yet. Give your solution, or a slip here goes unseen.' : trial ? '' : 'Trying…'}
          </span>
        {/if}
      </div>
    {/snippet}
  </Entries>
{:else}
  <p class="help section">
    This is one of the lab’s own checks. It tests the student’s code by itself, so it needs no cases.
  </p>
  <div class="inline result" role="status">
    {#if trial?.kind === 'built in'}
      <StatusIcon status={trial.status} /><span>
        {trial.status === 'pass' ? 'Your solution passes.' : trial.message}
      </span>
    {:else if hasSolution}
      <span class="muted">Trying your solution…</span>
    {/if}
  </div>
{/if}

<style>
  .points {
    align-items: start;
    gap: var(--space-4);
  }

  .check {
    margin-top: 2rem;
  }

  .result {
    min-height: 2.35em;
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  .result button {
    margin-left: auto;
  }
</style>
