<script lang="ts">
  import { describeProgress, type FileProgress } from '../../../shared/machines/file-progress';
  import { call } from '../../ipc.svelte';

  interface Props {
    progress?: FileProgress;
  }

  const { progress }: Props = $props();
</script>

<div class="callout">
  <progress aria-label="Progress" value={progress?.share ?? 0}></progress>
  <span>{progress ? describeProgress(progress) : 'Working…'}</span>
  <button type="button" class="button" onclick={() => call('machines:stopFile')}>Stop</button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 10rem minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    text-align: left;
  }

  progress {
    width: 100%;
  }
</style>
