<script lang="ts">
  import FileArchive from '@lucide/svelte/icons/file-archive';
  import ActivityBar from './ActivityBar.svelte';
  import SourceButtons from './SourceButtons.svelte';

  interface Props {
    fileName: string;
    reading?: string;
  }

  const { fileName, reading }: Props = $props();
</script>

<div class="welcome">
  <section class="target">
    <span class="icon"><FileArchive /></span>
    <h1>Grade a class</h1>
    <p class="muted">
      Drop the zip from Canvas or Moodle here, a class folder, or a folder of <code>{fileName}</code> files.
    </p>
    {#if reading}
      <ActivityBar text="Reading {reading}…" />
    {:else}
      <SourceButtons primary />
    {/if}
  </section>
  <ol>
    <li class="card">
      <h2>Download</h2>
      <p class="muted">
        On the assignment’s page in Canvas, choose Download Submissions. For real names, drop the gradebook’s export
        here too.
      </p>
    </li>
    <li class="card">
      <h2>Look it over</h2>
      <p class="muted">Every file is played and checked on this machine. Change any score, and add comments.</p>
    </li>
    <li class="card">
      <h2>Export</h2>
      <p class="muted">Import the grades into Canvas or Moodle, and upload each student’s file with its feedback.</p>
    </li>
  </ol>
</div>

<style>
  .welcome {
    display: grid;
    grid-template-rows: minmax(min-content, 24rem) auto;
    align-content: safe center;
    gap: var(--space-4);
    width: min(100%, 58rem);
    margin: 0 auto;
    padding: var(--space-4);
    overflow-y: auto;
  }

  .target {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
    padding: var(--space-5);
    border: 2px dashed var(--line-strong);
    border-radius: var(--radius-lg);
    text-align: center;
  }

  .icon {
    display: flex;
    padding: var(--space-4);
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
    font-size: var(--text-2xl);
  }

  h1 {
    font-size: var(--text-2xl);
  }

  ol {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-4);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  h2 {
    margin-bottom: var(--space-1);
    font-size: var(--text-md);
  }

  h2::before {
    content: counter(list-item) '. ';
    color: var(--accent);
  }
</style>
