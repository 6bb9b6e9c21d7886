<script lang="ts">
  import { type Names, namesText } from '../../shared/classroom/names';
  import { call } from '../ipc.svelte';
  import Form from './Form.svelte';
  import NameFields from './NameFields.svelte';

  /** Whose names go with a hand-in, and the way to change them. */
  interface Props {
    names: Names;
    onrename?: () => void;
    /** Told whether names are being typed, and so are not yet the ones that a hand-in would have. */
    ontyping?: (isTyping: boolean) => void;
  }

  const { names, onrename, ontyping }: Props = $props();

  let typed: Required<Names> | undefined = $state();

  /** The button that had the focus is gone while names are typed, and takes it back afterwards. */
  let hasTyped = false;

  $effect(() => ontyping?.(typed !== undefined));

  function startTyping(): void {
    hasTyped = true;
    typed = { partner: '', ...names };
  }

  async function rename(to: Required<Names>): Promise<void> {
    await call('classroom:rename', to);
    typed = undefined;
    onrename?.();
  }
</script>

{#if typed}
  {const now = $derived(typed)}
  <Form action="Use these names" onsubmit={() => rename(now)}>
    <NameFields bind:name={now.name} bind:partner={now.partner} />
    {#snippet others()}
      <button type="button" class="button" onclick={() => (typed = undefined)}>Cancel</button>
    {/snippet}
  </Form>
{:else}
  <div class="inline">
    <p>Handing in as <strong><bdi>{namesText(names)}</bdi></strong></p>
    <button class="button" onclick={startTyping} {@attach (button) => void (hasTyped && button.focus())}>
      Change names
    </button>
  </div>
{/if}

<style>
  div {
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
</style>
