<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { countOf, type Note, notesOn, outdatedMarks } from '../../shared/grading/file-marks';
  import { type Marks, needsLook, type Student, type StudentWork } from '../../shared/grading/student';
  import type { CourseView } from '../../shared/course/course';
  import type { ClassView } from '../../shared/grading/view';
  import type { FixTexts } from '../../shared/ipc/marking';
  import { splitLines } from '../../shared/text/lines';
  import { grouped } from '../../shared/text/plural';
  import CheckList from '../report/CheckList.svelte';
  import Forgiven from '../report/Forgiven.svelte';
  import CodeListing from '../editor/CodeListing.svelte';
  import SideBySide from '../editor/SideBySide.svelte';
  import Playground from '../console/Playground.svelte';
  import { call } from '../ipc.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Attempts from './Attempts.svelte';
  import GroupCard from './GroupCard.svelte';
  import HandedFiles from './HandedFiles.svelte';
  import CompareButton from './likeness/CompareButton.svelte';
  import CommentDialog from './marking/CommentDialog.svelte';
  import CommentedCode from './marking/CommentedCode.svelte';
  import { faultLine } from './marking/fault-line';
  import FileMarks from './marking/FileMarks.svelte';
  import FixDialog from './marking/FixDialog.svelte';
  import KeyBar from './marking/KeyBar.svelte';
  import OutdatedMarks from './marking/OutdatedMarks.svelte';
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

  let chosenPane = $state('code');
  let loaded: (StudentWork & { key: string; hash?: string; fix?: FixTexts }) | undefined = $state.raw();
  /** Another of the student's files, which is only being read. */
  let other: { key: string; at: number; source: string } | undefined = $state.raw();
  let dialog: { kind: 'fix' | 'comment'; note?: Note } | undefined = $state.raw();
  let form: MarksForm | undefined = $state();

  const classId = $derived(open.id);
  const key = $derived(student.key);
  /** Changes only when there is something new to fetch. */
  const version = $derived(`${student.hash} ${student.assessment.kind} ${student.marks.fix?.hash}`);
  const hash = $derived(student.hash);
  const work = $derived(loaded?.key === key && loaded.hash === hash ? loaded : undefined);
  const source = $derived(work?.source);
  const report = $derived(student.assessment.kind === 'checked' ? work?.report : undefined);
  /** The line that the teacher has chosen, in the file that it was chosen in. */
  let chosen: { key: string; hash?: string; line: number } | undefined = $state.raw();
  const fault = $derived(work?.report && source ? faultLine(work.report, open.checks, source) : undefined);
  const line = $derived(chosen?.key === key && chosen.hash === hash ? chosen.line : fault);
  const fixed = $derived(student.marks.fix?.from === hash ? work?.fix?.source : undefined);
  const otherFile = $derived(other?.key === key ? student.files.at(other.at) : undefined);
  const panes = $derived([
    { value: 'code', label: 'Code' },
    ...(fixed === undefined ? [] : [{ value: 'fix', label: 'The fix' }]),
    { value: 'play', label: 'Play their game' },
    ...(otherFile ? [{ value: 'other', label: otherFile.name }] : []),
  ]);
  const pane = $derived(panes.some(({ value }) => value === chosenPane) ? chosenPane : 'code');
  /** With names hidden, the text here is not the student's own. */
  const canFix = $derived(source !== undefined && !hidden && student.assessment.kind !== 'waiting');
  const order = $derived(place.reading?.order ?? []);
  const at = $derived(order.indexOf(key));

  $effect(() => {
    const wanted = { key, version };
    void Promise.all([call('grade:work', { classId, key }), call('grade:fixTexts', { classId, key })]).then(
      ([next, fix]) => {
        if (wanted.key === key && wanted.version === version) loaded = { ...next, key, hash, fix };
      },
    );
  });

  const mark = (marks: Marks): Promise<void> => call('grade:mark', { classId, key, marks });
  const tryFix = (): void => void (canFix && (dialog = { kind: 'fix' }));
  const comment = (note?: Note): void => void (dialog = { kind: 'comment', note });

  function step(by: number): void {
    if (order[at + by]) place.openStudent(order[at + by], order);
  }

  function showLine(line: number): void {
    chosen = { key, hash, line };
    chosenPane = 'code';
  }

  const moveLine = (by: number): void =>
    showLine(Math.max(1, Math.min((line ?? 0) + by, splitLines(source ?? '').length)));

  async function read(at: number): Promise<void> {
    other = { key, at, source: await call('grade:readFile', { classId, key, at }) };
    chosenPane = 'other';
  }

  /** Ticks the student off and goes on, unless some marks still need a decision. After the last, the table comes back. */
  function lookedAt(): void {
    if (countOf(outdatedMarks(student)) > 0) return document.querySelector<HTMLElement>('.outdated button')?.focus();
    if (needsLook(student)) void mark({ seen: true });
    if (at < order.length - 1) return step(1);
    if (!open.students.some((each) => each !== student && needsLook(each))) place.filter.group = 'all';
    place.reading = undefined;
  }

  const keys = $derived([
    { key: 'N', label: 'Next', run: () => step(1) },
    { key: 'P', label: 'Previous', run: () => step(-1) },
    { key: 'L', label: 'Looked at', run: lookedAt },
    { key: 'S', label: 'Score', run: () => form?.focusScore() },
    ...(pane === 'code' && source !== undefined
      ? [
          { key: '↑', label: '', run: () => moveLine(-1) },
          { key: '↓', label: 'Line', run: () => moveLine(1) },
        ]
      : []),
    { key: 'C', label: 'Comment', run: () => comment() },
    { key: 'O', label: 'Overall comment', run: () => form?.focusComment() },
    ...(canFix ? [{ key: 'F', label: 'Fix', run: tryFix }] : []),
    { key: 'Esc', label: 'Back', run: () => (place.reading = undefined) },
  ]);
</script>

{#snippet handedIn()}
  {#if student.files.length > 0}<HandedFiles
      files={student.files}
      {hidden}
      onpick={(file) => mark({ file })}
      onread={read}
    />{/if}
{/snippet}

<div class="student panes">
  <div class="bar">
    <span {@attach (holder) => holder.querySelector('button')?.focus()}>
      <IconButton label="Back to the class" icon={ArrowLeft} onclick={() => (place.reading = undefined)} />
    </span>
    <h2><bdi>{shownName(student, hidden)}</bdi></h2>
    {#if !hidden}<span class="muted">{[student.userId, student.section].filter(Boolean).join(' · ')}</span>{/if}
    <Tags {student} />
    {#if student.canBeSetAside && !open.assistant}
      <button
        class="button quiet"
        title="For work that is no student’s, as when a name was a slip"
        onclick={() => call('grade:setAside', { classId, key, isSetAside: true })}
      >
        Set aside…
      </button>
    {/if}
    <span class="muted count">{grouped(at + 1)} of {grouped(order.length)}</span>
    <IconButton label="Previous student" icon={ChevronLeft} disabled={at <= 0} onclick={() => step(-1)} />
    <IconButton label="Next student" icon={ChevronRight} disabled={at >= order.length - 1} onclick={() => step(1)} />
  </div>

  <section class="work stack" aria-label="The student’s work">
    {#if source !== undefined}
      <div class="cluster">
        <Segmented label="View" options={panes} value={pane} onchange={(next) => (chosenPane = next)} />
        {#if pane === 'other'}<span class="muted">This file is not the one that is graded.</span>{/if}
      </div>
      <div class="pane">
        {#key key + source}
          {#if pane === 'code'}
            <CommentedCode {source} notes={notesOn(student)} {line} online={showLine} oncomment={() => comment()} />
          {:else if pane === 'fix' && fixed !== undefined}
            <SideBySide left={{ title: 'As handed in', source }} right={{ title: 'With the fix', source: fixed }} />
          {:else if pane === 'other' && other}
            <CodeListing source={other.source} label="Another of the student’s files" />
          {:else}<Playground {course} {source} modules={work?.modules} games={work?.report?.games} />{/if}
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
      {#if countOf(outdatedMarks(student)) > 0}
        <OutdatedMarks {open} {student} onfix={canFix ? tryFix : undefined} />
      {/if}
      {#if student.givenName && !hidden && (!student.gradebookId || student.marks.enrolledId)}
        <WhoIsThis
          {student}
          absent={open.students.filter(({ assessment }) => assessment.kind === 'absent')}
          onmark={mark}
        />
      {/if}
      {#if !hidden}<GroupCard {open} {student} />{/if}
      <MarksForm bind:this={form} {student} {open} {hidden} onmark={mark}>
        <FileMarks
          {open}
          {student}
          {hidden}
          {line}
          online={showLine}
          oncomment={comment}
          onfix={canFix ? tryFix : undefined}
        />
      </MarksForm>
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
  <div class="keys"><KeyBar {keys} /></div>
</div>

{#if dialog?.kind === 'comment'}
  <CommentDialog
    {open}
    {hidden}
    {student}
    line={dialog.note ? dialog.note.line : pane === 'code' ? line : undefined}
    note={dialog.note}
    onclose={() => (dialog = undefined)}
  />
{:else if dialog && canFix && hash && source !== undefined}
  <FixDialog
    {open}
    {student}
    from={hash}
    {source}
    line={line ?? 1}
    earlier={work?.fix}
    onclose={() => (dialog = undefined)}
  />
{/if}

<style>
  .student {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 5fr) minmax(0, 4fr);
    gap: var(--space-2) var(--space-4);
  }

  .bar {
    grid-column: 1 / -1;
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .keys {
    grid-column: 1 / -1;
    margin-bottom: calc(-1 * var(--space-2));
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

  @container style(--small: true) {
    .bar {
      flex-wrap: wrap;
    }

    .pane {
      flex: none;
      height: var(--tall-pane-height);
    }

    .keys {
      margin-bottom: 0;
    }
  }

  /* The code stays in sight while the marks beside it scroll. */
  @container style(--small: true) and style(--narrow: false) {
    .work {
      position: sticky;
      top: 0;
      align-self: start;
    }
  }
</style>
