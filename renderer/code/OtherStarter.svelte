<script lang="ts">
  import { call } from '../ipc.svelte';

  const choose = (startAfresh: boolean): Promise<void> => call('code:chooseStarter', { startAfresh });
</script>

<section class="callout warn inline" aria-label="Another starter file">
  <p><b>This course has another starter file than your code began from.</b> Your code is kept, whichever you choose.</p>
  <button class="button" onclick={() => choose(false)}>Go on with my code</button>
  <button class="button" onclick={() => choose(true)}>Use the new starter</button>
</section>

<style>
  section {
    margin: var(--space-3) var(--space-4) 0;
  }

  p {
    margin-right: auto;
  }
</style>
