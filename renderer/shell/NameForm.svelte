<script lang="ts">
  import { messageOf } from '../../shared/input-error';

  interface Props {
    label: string;
    action: string;
    initial?: string;
    onname: (name: string) => Promise<void>;
  }

  const { label, action, initial = '', onname }: Props = $props();

  let name = $derived(initial);
  let problem = $state('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onname(name).catch((error: unknown) => (problem = messageOf(error)));
  }
</script>

<form onsubmit={submit}>
  <label class="field">
    {label}
    <input
      dir="auto"
      bind:value={name}
      aria-invalid={problem !== ''}
      oninput={() => (problem = '')}
      {@attach (input) => {
        if (initial) input.select();
      }}
    />
  </label>
  <button class="button primary">{action}</button>
  {#if problem}<p class="callout bad" role="alert">{problem}</p>{/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: var(--space-2);
  }

  p {
    grid-column: 1 / -1;
  }
</style>
