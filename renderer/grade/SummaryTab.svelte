<script lang="ts">
  import { summarise } from '../../shared/grading/summary';
  import type { CourseView } from '../../shared/course/course';
  import type { ClassView } from '../../shared/grading/view';
  import { counted, grouped } from '../../shared/text/plural';
  import Chart from '../ui/Chart.svelte';
  import { checksChart, passRates, scoresChart, STATUS_COLOURS } from './charts';
  import { STATUS_WORDS, STATUSES } from './status-words';
  import MistakeList from './MistakeList.svelte';

  interface Props {
    course: CourseView;
    open: ClassView;
    hidden: boolean;
  }

  const { course, open, hidden }: Props = $props();

  const summary = $derived(summarise(open.students));
  const { scores, average } = $derived(summary);
  const rates = $derived(passRates(open.checks, summary).map(({ label, percent }) => `${label} ${percent}%`));
</script>

{#if average}
  <div class="summary wide-panes">
    <section class="card stack">
      <div class="head">
        <h2>Scores</h2>
        <p class="muted">
          <b>{grouped(scores.length)}</b> of {grouped(open.students.length)} graded · mean <b>{average.mean}</b> ·
          median <b>{average.median}</b>
        </p>
      </div>
      <Chart
        label="The scores of {counted(scores.length, 'student')}, from {scores[0]} to {scores.at(-1)}"
        options={scoresChart(scores, open.outOf)}
      />
    </section>
    {#if summary.checked.length > 0}
      <section class="card stack checks">
        <div class="head">
          <h2>Pass rate of each check</h2>
          <p class="muted cluster">
            {#each STATUSES as status (status)}
              <span><i style:background={STATUS_COLOURS[status]}></i> {STATUS_WORDS[status]}</span>
            {/each}
          </p>
        </div>
        <Chart label="Pass rates: {rates.join(', ')}" options={checksChart(open.checks, summary)} />
      </section>
      <section class="card stack mistakes">
        <h2>What to teach again</h2>
        <MistakeList {course} {open} {hidden} mistakes={summary.mistakes} checked={summary.checked.length} />
      </section>
    {/if}
  </div>
{:else}
  <p class="muted">Nobody has a score yet. The plots appear as files are checked.</p>
{/if}

<style>
  .summary {
    display: grid;
    grid-template: minmax(13rem, 1fr) minmax(15rem, 1fr) / minmax(0, 6fr) minmax(0, 5fr);
    gap: var(--space-4);
    overflow-y: auto;
  }

  .checks {
    grid-area: 2 / 1;
  }

  .mistakes {
    grid-area: 1 / 2 / span 2;
    overflow-y: auto;
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 var(--space-3);
  }

  .head p {
    font-size: var(--text-sm);
  }

  b {
    color: var(--ink);
  }

  i {
    display: inline-block;
    width: 0.75em;
    height: 0.75em;
    border-radius: 2px;
  }

  @container style(--small: true) {
    section:not(.mistakes) {
      height: var(--pane-height);
    }
  }
</style>
