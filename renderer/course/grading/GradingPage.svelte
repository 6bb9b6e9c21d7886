<script lang="ts">
  import type { HandMarked } from '../../../shared/course/course';
  import { MOST_POINTS } from '../../../shared/course/points';
  import { allChecks, extraPoints, outOf } from '../../../shared/course/scoring';
  import { counted } from '../../../shared/text/plural';
  import Select from '../../ui/Select.svelte';
  import { getEditing, newId, withId } from '../editing.svelte';
  import AddButton from '../parts/AddButton.svelte';
  import Field from '../parts/Field.svelte';
  import ItemBar from '../parts/ItemBar.svelte';
  import ItemRow from '../parts/ItemRow.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { place } from '../place.svelte';
  import CheckForm from './CheckForm.svelte';
  import NewCheck from './NewCheck.svelte';
  import SolutionPane from './SolutionPane.svelte';

  const editing = getEditing();

  const UNITS = [
    { value: 'percent', label: '% of the score' },
    { value: 'points', label: 'points' },
  ] as const;

  let isAdding = $state(false);

  const { draft, view } = $derived(editing);
  const [list, id] = $derived(place.path);
  const isLate = $derived(list === 'latePenalty');
  const line = $derived(list === 'handMarked' ? withId(draft.handMarked, id) : undefined);
  const check = $derived(
    isLate || line ? undefined : (withId([...draft.checks, ...draft.unscoredChecks], id) ?? draft.checks[0]),
  );
  const asked = $derived(allChecks(view.course));
  const { unit, amount } = $derived(draft.latePenalty);

  function addLine(): void {
    const added: HandMarked = {
      id: newId('by-hand'),
      title: draft.handMarked.length > 0 ? '' : 'Docstrings',
      points: 2,
    };
    draft.handMarked.push(added);
    place.show(['handMarked', added.id]);
  }

  function setUnit(next: typeof unit): void {
    draft.latePenalty = { unit: next, amount: next === 'percent' ? Math.min(amount, 100) : amount };
  }
</script>

<div class="page wide-panes">
  <nav class="card pane list" aria-label="Rubric">
    <p class="total" role="status">
      <b>
        {counted(outOf([...view.course.checks, ...view.course.handMarked]), 'point')}
      </b>{#if extraPoints(view.course.checks) > 0}, and {extraPoints(view.course.checks)} extra{/if}
    </p>
    {#each draft.checks as item (item.id)}
      <ItemRow
        {item}
        title={item.title}
        path={['checks', item.id]}
        isOpen={item === check}
        isLeftOut={!withId(asked, item.id)}
        aside="{item.extra ? '+' : ''}{item.points}"
      />
    {/each}
    {#if draft.handMarked.length > 0}<h2 class="eyebrow section">Marked by hand</h2>{/if}
    {#each draft.handMarked as item (item.id)}
      <ItemRow
        {item}
        title={item.title}
        path={['handMarked', item.id]}
        isOpen={item === line}
        aside={String(item.points)}
      />
    {/each}
    <ItemRow
      title="Late penalty"
      level="heading"
      path={['latePenalty']}
      isOpen={isLate}
      aside={amount === 0 ? 'none' : `−${amount}${unit === 'percent' ? '%' : ''}`}
    />
    {#if draft.unscoredChecks.length > 0}<h2 class="eyebrow section">Checks that earn no points</h2>{/if}
    {#each draft.unscoredChecks as item (item.id)}
      <ItemRow
        {item}
        title={item.title}
        path={['unscoredChecks', item.id]}
        isOpen={item === check}
        isLeftOut={!withId(asked, item.id)}
      />
    {/each}
    <footer>
      <AddButton label="Add a check" to={draft.checks} onclick={() => (isAdding = true)} />
      <AddButton label="Add a line to mark" to={draft.handMarked} onclick={addLine} />
    </footer>
  </nav>
  {#key check ?? line}
    <section class="card pane" aria-label="Line of the rubric">
      {#if check}
        <CheckForm {check} />
      {:else if line}
        <ItemBar kind="line" items={draft.handMarked} item={line} original={undefined} />
        <Field label="What you look for" kind="title" path={['handMarked', line.id, 'title']} bind:value={line.title} />
        <NumberField
          label="Points"
          most={MOST_POINTS}
          showsLabel
          value={line.points}
          onvalue={(next) => (line.points = next)}
        />
        <p class="help">
          In Grade, each student’s page has a box for this line. Your mark joins their score, and is in their feedback.
          Students see the line when they hand in.
        </p>
      {:else}
        <h2>Late penalty</h2>
        <div class="inline late">
          <NumberField
            label="Late work loses"
            most={unit === 'percent' ? 100 : MOST_POINTS}
            unit={unit === 'percent' ? '%' : undefined}
            showsLabel
            value={draft.latePenalty.amount}
            onvalue={(next) => (draft.latePenalty.amount = next)}
          />
          <Select label="Unit" options={UNITS} value={unit} onchange={setUnit} />
        </div>
        <p class="help">
          It is taken from work that Canvas marks as late, or that came after the due date. In Grade you can excuse any
          student.
        </p>
      {/if}
    </section>
  {/key}
  <SolutionPane />
</div>

{#if isAdding}<NewCheck onclose={() => (isAdding = false)} />{/if}

<style>
  .total,
  h2.eyebrow {
    padding-inline: var(--space-2);
  }

  .late {
    align-items: start;
  }
</style>
