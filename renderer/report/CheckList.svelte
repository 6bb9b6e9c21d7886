<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { MISTAKES, type Mistake } from '../../shared/checks/mistakes';
  import { CHECK_NAMES, CHECK_TITLES, type CheckName } from '../../shared/checks/names';
  import type { Report } from '../../shared/checks/report';
  import DrawnFailure from './DrawnFailure.svelte';
  import Forgiven from './Forgiven.svelte';
  import StatusIcon from './StatusIcon.svelte';

  interface Props {
    report: Report;
    /** The checks that start unfolded. By default, those that fail. */
    opened?: readonly CheckName[];
    /** With these, a failure links to its line and to the lesson. */
    online?: (line: number) => unknown;
    onlesson?: (mistake: Mistake) => unknown;
  }

  const { report, opened, online, onlesson }: Props = $props();
</script>

<div class="stack">
  {#if report.unjudged}<p class="callout warn">{report.unjudged.message}</p>{/if}
  <ul aria-label="Checks">
    {#each CHECK_NAMES as name (name)}
      {const { status, message, mistake, drawing, line } = $derived(report.checks[name])}
      <li>
        <details open={opened?.includes(name) ?? status === 'fail'}>
          <summary><StatusIcon {status} /> <span>{CHECK_TITLES[name]}</span> <ChevronDown /></summary>
          <div class="stack detail">
            <p>{message}</p>
            {#if drawing}<DrawnFailure {drawing} />{/if}
            {#if mistake}<p class="callout">
                <strong>{MISTAKES[mistake].title}.</strong>
                {MISTAKES[mistake].advice}
              </p>{/if}
            {#if (line && online) || (mistake && onlesson)}
              <div class="cluster">
                {#if line && online}<button class="button" onclick={() => online(line)}>Show line {line}</button>{/if}
                {#if mistake && onlesson}<button class="button" onclick={() => onlesson(mistake)}>
                    See it in the lesson
                  </button>{/if}
              </div>
            {/if}
          </div>
        </details>
      </li>
    {/each}
  </ul>
  <Forgiven {report} />
</div>

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }

  li:has(details) {
    border-bottom: 1px solid var(--line);
  }

  summary {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) 0;
    font-weight: 600;
    outline-offset: -2px;
  }

  summary span {
    flex: 1;
  }

  [open] > summary > :global(.lucide) {
    rotate: 180deg;
  }

  .detail {
    gap: var(--space-2);
    padding-bottom: var(--space-3);
  }

  .cluster {
    font-size: var(--text-sm);
  }
</style>
