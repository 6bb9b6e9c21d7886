<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import icon from '../../build/icons/icon.svg';
  import { call } from '../ipc.svelte';
  import { shell } from '../shell/shell.svelte';

  let showsNotices = $state(false);
</script>

{#await call('help:about') then { version, dataFolder, diagnostics }}
  <div class="title">
    <img src={icon} alt="" />
    <div>
      <h1>Lights On</h1>
      <p class="muted">Version {version}. Free software under the MIT licence.</p>
    </div>
  </div>
  <p>It never uses the network. Work is saved in <code>{dataFolder}</code>.</p>

  <h2>Diagnostics</h2>
  <p>
    If something goes wrong, send these to whoever looks after this machine. They hold no names and none of your work.
  </p>
  <p>
    <button class="button primary" onclick={() => shell.copy(diagnostics, 'the diagnostics')}>
      <Copy />Copy diagnostics
    </button>
  </p>
  <pre>{diagnostics}</pre>

  <details bind:open={showsNotices}>
    <summary>Licences of the software it includes</summary>
    {#if showsNotices}
      {#await call('help:notices') then notices}<pre>{notices}</pre>{/await}
    {/if}
  </details>
{/await}

<style>
  .title {
    display: flex;
    align-items: center;
    gap: var(--space-4);
  }

  .title img {
    width: 4.5rem;
    border: 0;
  }
</style>
