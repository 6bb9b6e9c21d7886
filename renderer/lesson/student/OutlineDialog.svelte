<script lang="ts">
  import type { ChapterOutline } from '../../../shared/lesson/view';
  import Dialog from '../../ui/Dialog.svelte';
  import StepList from './StepList.svelte';
  import Tick from './Tick.svelte';

  interface Props {
    outline: readonly ChapterOutline[];
    current: string;
    ongo: (step: string) => void;
    onclose: () => void;
  }

  const { outline, current, ongo, onclose }: Props = $props();
</script>

<Dialog title="Outline" width="68rem" {onclose}>
  <div class="chapters">
    {#each outline as chapter (chapter.name)}
      <section>
        <h3><Tick done={chapter.done} />{chapter.name}: {chapter.title}</h3>
        <StepList steps={chapter.steps} {current} {ongo} autofocus />
      </section>
    {/each}
    <p class="muted">Go anywhere you like. A part is done when your code passes its checks.</p>
  </div>
</Dialog>

<style>
  .chapters {
    columns: 13rem;
    column-gap: 0;
  }

  section {
    margin-bottom: var(--space-3);
    break-inside: avoid;
  }

  p {
    padding-inline: var(--space-2);
    font-size: var(--text-sm);
    break-inside: avoid;
  }

  h3 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 1.5rem;
    padding: 0 var(--space-2);
    font-size: var(--text-sm);
  }
</style>
