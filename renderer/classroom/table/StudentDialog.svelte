<script lang="ts">
  import { minutesText } from '../../../shared/classroom/status';
  import type { CheckedCode, TableRow } from '../../../shared/classroom/table';
  import type { CourseView } from '../../../shared/course/course';
  import { LIMITS } from '../../../shared/limits';
  import { grouped } from '../../../shared/text/plural';
  import Playground from '../../console/Playground.svelte';
  import CodeListing from '../../editor/CodeListing.svelte';
  import { call } from '../../ipc.svelte';
  import CheckList from '../../report/CheckList.svelte';
  import Concerns from '../../report/Concerns.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';

  /** A student's last checked code. It runs here, in the sandbox, only when the teacher runs it or steps through it. */
  interface Props {
    row: TableRow;
    course: CourseView;
    checked: CheckedCode | undefined;
    onclose: () => void;
  }

  const { row, course, checked, onclose }: Props = $props();

  const id = $derived(row.id);
  const source = $derived(checked?.source);
  const PANES = [
    { value: 'code', label: 'Code' },
    { value: 'play', label: 'Run it' },
  ] as const;
  let pane: (typeof PANES)[number]['value'] = $state('code');
  let markedLine: number | undefined = $state();

  $effect(() => {
    void call('classroom:openStudent', { id });
    return () => void call('classroom:openStudent', {});
  });

  function mark(line: number): void {
    [pane, markedLine] = ['code', line];
  }
</script>

<Dialog title={row.name} width="76rem" {onclose}>
  <div class="cluster">
    {#if source !== undefined}<Segmented
        label="Their file"
        options={PANES}
        value={pane}
        onchange={(next) => (pane = next)}
      />{/if}
    <p class="muted">
      Their last checked code, as their own machine judged it.
      {#if row.stuck && row.isHere}Stuck for {minutesText(row.stuck.forMs)}.{/if}
    </p>
    {#if row.hand}
      <button class="button" onclick={() => call('classroom:lowerHand', { id })}>Lower their hand</button>
    {/if}
  </div>
  {#if checked}
    <div class="panes">
      {#if source === undefined}
        <p class="callout warn">
          The file is past the limit of {grouped(LIMITS.tableCodeLength)} characters for showing it here.
        </p>
      {:else if pane === 'code'}
        <CodeListing {source} {markedLine} label="Checked code" />
      {:else}
        <Playground {source} {course} games={checked.report.games} />
      {/if}
      <section aria-label="Checks">
        <Concerns concerns={checked.report.concerns} online={mark} />
        <CheckList
          {course}
          report={checked.report}
          program={source === undefined ? undefined : { source }}
          online={mark}
        />
      </section>
    </div>
  {:else}
    <p class="callout" role="status">No checked code has come from them. It comes when they press Check.</p>
  {/if}
</Dialog>

<style>
  .cluster {
    margin-top: calc(-1 * var(--space-2));
  }

  .cluster p {
    flex: 1;
  }

  .panes {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 6fr) minmax(0, 5fr);
    gap: var(--space-4);
    height: 70vh;
    min-height: 0;
  }

  section {
    padding-right: var(--space-2);
    overflow-y: auto;
  }

  @container style(--small: true) {
    .panes {
      height: auto;
    }

    .panes > :global(:first-child:not(p)) {
      height: var(--tall-pane-height);
    }
  }
</style>
