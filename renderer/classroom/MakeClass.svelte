<script lang="ts">
  import { onMount } from 'svelte';
  import { InputError } from '../../shared/input-error';
  import { LIMITS } from '../../shared/limits';
  import { call } from '../ipc.svelte';
  import { shell } from '../shell/shell.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Form from './Form.svelte';

  const { onclose }: { onclose: () => void } = $props();

  let title = $state('');
  let passphrase = $state('');
  let isKept = $state(false);

  onMount(() => void call('classroom:suggestPassphrase').then((madeUp) => (passphrase ||= madeUp)));

  async function make(): Promise<void> {
    if (!isKept) throw new InputError('Write the passphrase down first, and tick the box.');
    if (await call('classroom:make', { title, passphrase })) onclose();
  }
</script>

<Dialog title="Make a class" width="36rem" {onclose}>
  <p>
    It gets a folder of its own, on a share or a stick, with the course <strong>
      <bdi>{shell.state.course.title}</bdi>
    </strong>
    as it is now.
  </p>
  <Form action="Choose where…" onsubmit={make}>
    <label class="field">
      Name of the class
      <input dir="auto" placeholder="Period 2, week 5" maxlength={LIMITS.courseTitleLength} bind:value={title} />
    </label>
    <label class="field">
      Passphrase: this one, or your own
      <input class="passphrase" spellcheck="false" bind:value={passphrase} oninput={() => (isKept = false)} />
    </label>
    <p class="callout warn">
      Keep the passphrase away from students and the projector. It opens the class on any machine. It is stored nowhere,
      and without it nobody can read the hand-ins.
    </p>
    <label class="check"><input type="checkbox" bind:checked={isKept} /> I have written it down</label>
  </Form>
</Dialog>

<style>
  .passphrase {
    font-family: var(--mono);
  }
</style>
