<script lang="ts" generics="Action">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import X from '@lucide/svelte/icons/x';
  import type { Advice, AdviceAction } from '../../shared/advice';
  import { onCommands, shortcutOf } from '../shell/commands';
  import { shell } from '../shell/shell.svelte';
  import IconButton from './IconButton.svelte';
  import { readOutChanges } from './read-out';

  interface Props {
    advice: Advice<Action>;
    /** Keeps a screen reader quiet, while the words change faster than they can be spoken. */
    unspoken?: boolean;
    onact: (action: AdviceAction | Action) => unknown;
  }

  const { advice, unspoken = false, onact }: Props = $props();

  const { title, text, tone, button, otherButton, hideLabel } = $derived(advice);
  const isHint = $derived(button?.action === 'hint');

  $effect(() => onCommands({ hint: () => onact('hint') }));

  // The first click changes what a button does, so the rest of a double click, or of a held key, would do something unasked.
  const click = (event: MouseEvent): void => void (event.detail > 1 && event.stopPropagation());
  const hold = (event: KeyboardEvent): void => void (event.repeat && event.key === 'Enter' && event.preventDefault());
</script>

<div
  class={['callout', tone]}
  role="status"
  aria-busy={unspoken}
  {@attach readOutChanges}
  onclickcapture={click}
  onkeydowncapture={hold}
>
  <p class="title">{title}</p>
  <p class="text">{text}</p>
  {#if button && (!isHint || shell.state.policy.hints)}
    <div class="cluster">
      <!-- One button throughout, so that the keyboard keeps its place when a hint wins the game. -->
      <button
        class={['button', { primary: button.primary }]}
        title={isHint ? shortcutOf('hint') : undefined}
        onclick={() => onact(button.action)}
      >
        {#if isHint}<Lightbulb />{/if}{button.label}{#if button.action === 'goOn'}<ArrowRight />{/if}
      </button>
      {#if hideLabel}<IconButton label={hideLabel} icon={X} onclick={() => onact('hide')} />{/if}
    </div>
  {/if}
  {#if otherButton}<button class="button" onclick={() => onact(otherButton.action)}>{otherButton.label}</button>{/if}
</div>

<style>
  .callout {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-3);
    line-height: 1.3;
  }

  .title {
    font-size: var(--text-lg);
    font-weight: 750;
  }

  .text {
    color: var(--ink);
  }

  .cluster {
    margin-top: var(--space-2);
  }

  .button {
    flex: 1;
  }
</style>
