<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import { type Mistake, MISTAKES } from '../../shared/checks/mistakes';
  import type { CourseView } from '../../shared/course/course';
  import type { MistakeCount } from '../../shared/grading/summary';
  import type { ClassView } from '../../shared/grading/view';
  import { counted } from '../../shared/text/plural';
  import { shell } from '../shell/shell.svelte';
  import CommentDialog from './marking/CommentDialog.svelte';
  import { place } from './place.svelte';

  interface Props {
    course: CourseView;
    open: ClassView;
    hidden: boolean;
    mistakes: MistakeCount[];
    /** How many students' files were checked. */
    checked: number;
  }

  const { course, open, hidden, mistakes, checked }: Props = $props();
  let commenting: Mistake | undefined = $state();
</script>

{#if mistakes.length === 0}
  <p class="muted">Nobody made any of the mistakes that the checks can name.</p>
{:else}
  <ol aria-label="Commonest mistakes">
    {#each mistakes as { mistake, students } (mistake)}
      {const step = $derived(course.steps[mistake])}
      <li>
        <h3>{MISTAKES[mistake].title}</h3>
        <button onclick={() => place.showStudents({ mistake })}>{counted(students.length, 'student')}</button>
        <div class="track"><div style:width="{(100 * students.length) / checked}%"></div></div>
        <div class="cluster">
          {#if step}<button class="step" onclick={() => shell.go({ screen: 'lesson', place: step.id })}>
              <BookOpen /> Lesson: {step.title}
            </button>{/if}
          <button class="step" onclick={() => (commenting = mistake)}>
            <MessageSquare /> Comment for all of them…
          </button>
        </div>
      </li>
    {/each}
  </ol>
{/if}
{#if commenting}<CommentDialog {open} {hidden} mistake={commenting} onclose={() => (commenting = undefined)} />{/if}

<style>
  ol {
    display: grid;
    gap: var(--space-4);
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    gap: var(--space-1) var(--space-3);
  }

  button {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-size: var(--text-sm);
    font-weight: 600;
    text-align: start;
  }

  button:hover {
    text-decoration: underline;
  }

  .track,
  .cluster {
    grid-column: 1 / -1;
    gap: 0 var(--space-4);
  }

  .step {
    display: flex;
    align-items: center;
    gap: 0.45em;
  }

  .track {
    border-radius: 1rem;
    background: var(--sunken);
  }

  .track div {
    min-width: 0.5rem;
    height: 0.5rem;
    border-radius: inherit;
    background: var(--bad);
  }
</style>
