<script lang="ts">
  import { untrack } from 'svelte';
  import type { FoundView, JoinedView } from '../../shared/ipc/classroom';
  import { call } from '../ipc.svelte';
  import { shell } from '../shell/shell.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Form from './Form.svelte';
  import NameFields from './NameFields.svelte';

  const { found, joined, onjoined }: { found: FoundView; joined?: JoinedView; onjoined: () => void } = $props();

  const id = $props.id();

  let wants = $state(untrack(() => found.wants));
  let name = $state(untrack(() => found.lastName));
  let partner = $state('');
  let passphrase = $state('');
</script>

<Dialog
  title="{wants === 'name' ? 'Join' : 'Open'} {found.title}"
  describedBy={wants === 'name' && (found.replaces ?? joined) ? `${id}-code ${id}-warning` : `${id}-code`}
  width="36rem"
  onclose={() => call('classroom:dismiss')}
>
  <p id="{id}-code" class="muted">
    The course is <bdi>{found.courseTitle}</bdi>, and the class code is <code>{found.code}</code>.
  </p>
  {#if wants === 'name'}
    {#if found.replaces}
      <p id="{id}-warning" class="callout warn">
        This is not the class that you joined in this folder, <bdi>{found.replaces}</bdi>: its key or its course has
        changed. Join only if your teacher shows the same class code.
      </p>
    {:else if joined}
      <p id="{id}-warning" class="callout warn">
        You are in <bdi>{joined.title}</bdi>. Joining this class takes you out of that one.
        {#if joined.handIns.some(({ receipt }) => !receipt)}
          <b>Your hand-in there is not sent yet, and it will not come to this class.</b>
        {:else if joined.handIns.length > 0}
          What you handed in stays there, so hand in again here, and tell your teacher.
        {/if}
      </p>
    {/if}
    <Form action="Join" onsubmit={() => call('classroom:join', { name, partner }).then(onjoined)}>
      <NameFields bind:name bind:partner />
      <section class="callout">
        <h3>What your teacher will see</h3>
        <ul>
          <li>Your name and your partner’s, and whether Lights On is open.</li>
          <li>Your exercise, the checks that pass, your mistake, and for how long.</li>
          <li>Your code and its results when you run or check it, but not as you type.</li>
          <li>Your raised hand, and your answers while you follow the lesson.</li>
          <li>Each file that you hand in, and when you did.</li>
        </ul>
        <p>
          Classmates cannot read any of it in the folder, but your teacher may show it on the projector. Nothing else on
          this machine is shared.
        </p>
      </section>
      {#snippet others()}
        {#if shell.state.policy.teacherTools}
          <button type="button" class="button quiet" onclick={() => (wants = 'passphrase')}>I am the teacher</button>
        {/if}
      {/snippet}
    </Form>
  {:else}
    <Form action="Open" onsubmit={() => call('classroom:unlock', { passphrase })}>
      <label class="field">
        Passphrase
        <input type="password" bind:value={passphrase} {@attach (input) => input.focus()} />
      </label>
      <p class="muted">It is not stored. The class stays open until you close it or quit.</p>
    </Form>
  {/if}
</Dialog>

<style>
  h3 {
    font-size: var(--text-md);
  }

  ul {
    margin: var(--space-1) 0;
    padding-left: var(--space-5);
  }
</style>
