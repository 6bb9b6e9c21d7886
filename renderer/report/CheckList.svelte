<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Footprints from '@lucide/svelte/icons/footprints';
  import type { Cell } from '../../shared/board/board';
  import { MISTAKES } from '../../shared/checks/mistakes';
  import type { Report } from '../../shared/checks/report';
  import type { CourseView } from '../../shared/course/course';
  import { isUntriedPractice } from '../../shared/course/exercises';
  import { allChecks, resultIn } from '../../shared/course/scoring';
  import type { Program } from '../../shared/ipc/code';
  import type { Subject } from '../../shared/ipc/stepper';
  import StepperDialog from '../stepper/StepperDialog.svelte';
  import DrawnFailure from './DrawnFailure.svelte';
  import PrintedText from './PrintedText.svelte';
  import StatusIcon from './StatusIcon.svelte';

  interface Props {
    report: Report;
    course: CourseView;
    label?: string;
    /** The checks to list. By default, all but those of short exercises that the file has not attempted. */
    only?: readonly string[];
    /** What the code printed, by the id of the check. */
    printed?: Partial<Record<string, string>>;
    /** The checks that start unfolded. By default, those that fail. */
    opened?: readonly string[];
    /** The code that was checked. With this, a failure can be stepped through. */
    program?: Program;
    /** With these, a failure links to its line and to the lesson. */
    online?: (line: number) => unknown;
    onlesson?: (step: string) => unknown;
  }

  const { report, course, label = 'Checks', only, printed, opened, program, online, onlesson }: Props = $props();
  const checks = $derived(
    allChecks(course).filter(({ id }) => only?.includes(id) ?? !isUntriedPractice(id, course.exercises, report)),
  );

  let stepping: Subject | undefined = $state.raw();

  /** Tab passes over the words of a failure, so its heading carries them. */
  function spokenFailure({ message, mistake }: ReturnType<typeof resultIn>): string {
    return mistake ? `${message} ${MISTAKES[mistake].title}. ${MISTAKES[mistake].advice}` : message;
  }

  function stepThrough(id: string, cell?: Cell): void {
    const { replay, message, mistake, drawing } = resultIn(report, id);
    if (program && replay) stepping = { kind: 'check', ...program, replay, message, mistake, drawing, cell };
  }
</script>

<ul aria-label={label}>
  {#each checks as { id, title } (id)}
    {const { status, message, mistake, drawing, line, replay, origin } = $derived(resultIn(report, id))}
    {const canStep = $derived(program && replay)}
    {const step = $derived(mistake && course.steps[mistake])}
    <li>
      <details open={opened?.includes(id) ?? status === 'fail'}>
        <!-- svelte-ignore a11y_role_supports_aria_props_implicit (any role takes a description) -->
        <summary aria-description={status === 'fail' ? spokenFailure(resultIn(report, id)) : undefined}>
          <StatusIcon {status} /> <span>{title}</span>
          <ChevronDown />
        </summary>
        <div class="stack detail">
          <p>{message}</p>
          {#if drawing}<DrawnFailure {drawing} onwhy={canStep && ((cell) => stepThrough(id, cell))} />{/if}
          {#if origin}<p>
              The first wrong light got its value on line {origin.line}, in <code>{origin.call}</code>.
            </p>{/if}
          {#if mistake}<p class="callout">
              <strong>{MISTAKES[mistake].title}.</strong>
              {MISTAKES[mistake].advice}
            </p>{/if}
          {#if canStep || (line && online) || (step && onlesson)}
            <div class="cluster">
              {#if canStep}<button class="button" onclick={() => stepThrough(id)}>
                  <Footprints /> Step through this
                </button>{/if}
              {#if line && online}<button class="button" onclick={() => online(line)}>Show line {line}</button>{/if}
              {#if step && onlesson}<button class="button" onclick={() => onlesson(step.id)}>
                  See it in the lesson
                </button>{/if}
            </div>
          {/if}
          {#if printed && Object.hasOwn(printed, id)}
            <PrintedText caption="Your code printed" text={printed[id] ?? ''} />
          {/if}
        </div>
      </details>
    </li>
  {/each}
</ul>
{#if stepping}<StepperDialog subject={stepping} {online} onclose={() => (stepping = undefined)} />{/if}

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
