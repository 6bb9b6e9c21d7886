<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { LIMITS } from '../../../shared/limits';

  /** Adds to a list, unless that is full, and puts the cursor in what it has added. */
  interface Props {
    label: string;
    to: readonly unknown[] | undefined;
    onclick: () => unknown;
  }

  const { label, to, onclick }: Props = $props();

  const isFull = $derived((to?.length ?? 0) >= LIMITS.courseListLength);
  const boxes = (): HTMLTextAreaElement[] => [
    ...document.querySelectorAll<HTMLTextAreaElement>('main :is(textarea, input:not([type]))'),
  ];

  async function add(): Promise<void> {
    const before = boxes();
    onclick();
    await tick();
    const box = boxes().find((each) => !before.includes(each));
    box?.focus();
    box?.select();
  }
</script>

<button
  class="button quiet add"
  disabled={isFull}
  title={isFull ? `The limit is ${LIMITS.courseListLength}.` : undefined}
  onclick={add}
>
  <Plus />{label}
</button>

<style>
  button {
    font-size: var(--text-sm);
  }
</style>
