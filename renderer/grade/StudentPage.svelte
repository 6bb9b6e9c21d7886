<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { withoutName } from '../../shared/grading/hide-names';
  import type { Marks, Student, StudentWork } from '../../shared/grading/student';
  import type { CourseView } from '../../shared/course/course';
  import type { ClassView } from '../../shared/grading/view';
  import { grouped } from '../../shared/text/plural';
  import CheckList from '../report/CheckList.svelte';
  import Forgiven from '../report/Forgiven.svelte';
  import CodeListing from '../editor/CodeListing.svelte';
  import Playground from '../console/Playground.svelte';
  import { call } from '../ipc.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Attempts from './Attempts.svelte';
  import GroupCard from './GroupCard.svelte';
  import HandedFiles from './HandedFiles.svelte';
  import CompareButton from './likeness/CompareButton.svelte';
  import MarksForm from './MarksForm.svelte';
  import { place } from './place.svelte';
  import { shownName } from './table';
  import Tags from './Tags.svelte';
  import WhoIsThis from './WhoIsThis.svelte';

  interface Props {
    course: CourseView;
    open: ClassView;
    student: Student;
    hidden: boolean;
  }

  const { course, open, student, hidden }: Props = $props();

  const PANES = [
    { value: 'code', label: 'Code' },
    { value: 'play', label: 'Play their game' },
  ];

  let pane = $state('code');
  let loaded: (StudentWork & { key: string }) | undefined = $state.raw();

  const classId = $derived(open.id);
  const key = $derived(student.key);
  /** Changes only when there is something new to fetch. */
  const version = $derived(`${student.hash} ${student.assessment.kind}`);
  const work = $derived(loaded?.key === key ? loaded : undefined);
  const name = $derived(student.name);
  const source = $derived(work?.source !== undefined && hidden ? withoutName(work.source, name) : work?.source);
  const report = $derived(student.assessment.kind === 'checked' ? work?.report : undefined);
  let markedLine = $derived(report && Object.values(report.checks).find(({ line }) => line)?.line);
  const order = $derived(place.reading?.order ?? []);
  const at = $derived(order.indexOf(key));

  $effect(() => {
    const wanted = { key, version };
    void call('grade:work', { classId, key }).then((next) => {
      if (wanted.key === key && wanted.version === version) loaded = { ...next, key };
    });
  });

  const mark = (marks: Marks): Promise<void> => call('grade:mark', { classId, key, marks });
  const step = (by: number): void => place.openStudent(order[at + by], order);

  function showLine(line: number): void {
    markedLine = line;
    pane = 'code';
  }
</script>

{#snippet handedIn()}
  {#if student.files.length > 0}<HandedFiles
      usualName={course.fileName}
      files={student.files}
      {hidden}
      onpick={(file) => mark({ file })}
    />{/if}
{/snippet}

<div class="student">
  <div class="bar">
    <span {@attach (holder) => holder.querySelector('button')?.focus()}>
      <IconButton label="Back to the class" icon={ArrowLeft} onclick={() => (place.reading = undefined)} />
    </span>
    <h2><bdi>{shownName(student, hidden)}</bdi></h2>
    {#if !hidden}<span class="muted">{[student.userId, student.section].filter(Boolean).join(' · ')}</span>{/if}
    <Tags {student} />
    <span class="muted count">{grouped(at + 1)} of {grouped(order.length)}</span>
    <IconButton label="Previous student" icon={ChevronLeft} disabled={at <= 0} onclick={() => step(-1)} />
    <IconButton label="Next student" icon={ChevronRight} disabled={at >= order.length - 1} onclick={() => step(1)} />
  </div>

  <section class="work stack" aria-label="The student’s work">
    {#if source !== undefined}
      <div><Segmented label="View" options={PANES} value={pane} onchange={(next) => (pane = next)} /></div>
      <div class="pane">
        {#key key + source}
          {#if pane === 'code'}<CodeListing {source} {markedLine} />{:else}<Playground
              {course}
              {source}
              modules={work?.modules}
              games={work?.report?.games}
            />{/if}
        {/key}
      </div>
    {:else if work}
      <p class="card">
        {student.assessment.kind === 'absent'
          ? 'This student has handed in nothing.'
          : student.mayBeInGroup
            ? 'This student’s work may be in a group’s submission.'
            : 'There is no Python file to show. Open what was handed in from your zip, and type a score.'}
      </p>
      {@render handedIn()}
    {/if}
  </section>

  {#key key}
    <div class="side stack">
      {#if student.concerns.length > 0}
        <div class={['callout stack', { warn: !student.marks.seen }]}>
          {#each student.concerns as concern (concern)}<p>{concern}</p>{/each}
          <CompareButton {classId} {student} />
          <label class="check">
            <input
              type="checkbox"
              checked={student.marks.seen}
              onchange={(event) => mark({ seen: event.currentTarget.checked })}
            />
            I have looked at this
          </label>
        </div>
      {/if}
      {#if student.givenName && !hidden && (!student.gradebookId || student.marks.enrolledId)}
        <WhoIsThis
          {student}
          absent={open.students.filter(({ assessment }) => assessment.kind === 'absent')}
          onmark={mark}
        />
      {/if}
      {#if !hidden}<GroupCard {open} {student} />{/if}
      <MarksForm {student} {open} onmark={mark} />
      {#if student.attempts}<Attempts {classId} {student} />{/if}
      {#if report}<section class="card stack" aria-label="Checks">
          <CheckList
            {course}
            {report}
            program={source === undefined ? undefined : { source, modules: work?.modules }}
            online={showLine}
          />
          <Forgiven {report} />
        </section>{/if}
      {#if source !== undefined}{@render handedIn()}{/if}
    </div>
  {/key}
</div>

<style>
  .student {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 4fr);
    gap: var(--space-2) var(--space-4);
  }

  .bar {
    grid-column: 1 / -1;
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  h2 {
    overflow-wrap: anywhere;
  }

  .count {
    margin-left: auto;
    white-space: nowrap;
  }

  .pane {
    flex: 1;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .side {
    position: relative;
    overflow-y: auto;
  }

  .callout {
    gap: var(--space-2);
  }
</style>
