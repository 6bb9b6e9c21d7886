<script lang="ts">
  import { call } from '../ipc.svelte';

  let name = $state('');

  async function fill(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await call('code:fillName', { name });
    await call('code:check');
  }
</script>

<form class="inline" onsubmit={fill}>
  <label class="field">
    Your name is not in the file yet
    <input dir="auto" placeholder="Your full name" bind:value={name} />
  </label>
  <button class="button" disabled={!/\p{L}/u.test(name)}>Fill it in</button>
</form>

<style>
  form {
    align-items: end;
  }

  label {
    flex: 1;
  }
</style>
