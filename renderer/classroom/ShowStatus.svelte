<script lang="ts">
  import { call } from '../ipc.svelte';
  import { shell } from '../shell/shell.svelte';
</script>

{#if shell.state.screens.includes('code')}
  <label class="check">
    <input
      type="checkbox"
      checked={shell.state.classroom.showsStatus}
      onchange={({ currentTarget }) => call('classroom:showStatus', { isShown: currentTarget.checked })}
    />
    Show my status in large letters under my code, for a teacher who walks by
  </label>
{/if}
