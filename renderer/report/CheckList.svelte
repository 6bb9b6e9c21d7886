<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { MISTAKES } from '../../shared/checks/mistakes';
  import type { Report } from '../../shared/checks/report';
  import type { CourseView } from '../../shared/course/course';
  import { allChecks, resultIn } from '../../shared/course/scoring';
  import DrawnFailure from './DrawnFailure.svelte';
  import Forgiven from './Forgiven.svelte';
  import StatusIcon from './StatusIcon.svelte';

  interface Props {
    report: Report;
    course: CourseView;
    /** The checks that start unfolded. By default, those that fail. */
    opened?: readonly string[];
    /** With these, a failure links to its line and to the lesson. */
    online?: (line: number) => unknown;
    onlesson?: (step: string) => unknown;
  }

  const { report, course, opened, online, onlesson }: Props = $props();
</script>

<div class="stack">
  <ul aria-label="Checks">
    {#each allChecks(course) as { id, title } (id)}
      {const { status, message, mistake, drawing, line } = $derived(resultIn(report, id))}
      {const step = $derived(mistake && course.steps[mistake])}
      <li>
        <details open={opened?.includes(id) ?? status === 'fail'}>
          <summary><StatusIcon {status} /> <span>{title}</span> <ChevronDown /></summary>
          <div class="stack detail">
            <p>{message}</p>
            {#if drawing}<DrawnFailure {drawing} />{/if}
            {#if mistake}<p class="callout">
                <strong>{MISTAKES[mistake].title}.</strong>
                {MISTAKES[mistake].advice}
              </p>{/if}
            {#if (line && online) || (step && onlesson)}
              <div class="cluster">
                {#if line && online}<button class="button" onclick={() => online(line)}>Show line {line}</button>{/if}
                {#if step && onlesson}<button class="button" onclick={() => onlesson(step.id)}>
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
