<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import X from '@lucide/svelte/icons/x';
  import { durationText, forecastText } from '../../shared/lights/forecast';
  import type { Hint, HintStep, PlayView } from '../../shared/play/view';
  import { counted } from '../../shared/text/plural';
  import { call } from '../ipc.svelte';
  import { shortcutOf } from '../shell/commands';
  import { shell } from '../shell/shell.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Advice from '../ui/Advice.svelte';
  import { resultText } from './result-text';

  interface Props {
    view: PlayView;
    hint: Hint | undefined;
  }

  const { view, hint }: Props = $props();

  const NEXT: Record<HintStep, string> = {
    count: 'Where do I look?',
    area: 'Show one press',
    press: 'Show the solution',
    solution: 'Play it for me',
  };

  const isRow = $derived(view.puzzle.height === 1);
  const action = $derived(view.running === 'solution' ? 'Pause' : hint ? NEXT[hint.step] : 'Hint');
  const title = $derived(
    hint
      ? `${hint.remaining.proved ? '' : 'At most '}${counted(hint.remaining.count, 'press')} to go`
      : 'This board can be won',
  );

  function hintText({ step, cells: [cell], remaining }: Hint): string {
    switch (step) {
      case 'count':
        return remaining.proved ? 'No solution from here is shorter.' : 'It is not proved that none is shorter.';
      case 'area':
        return `One of them is in ${isRow ? `the ${cell.x === 0 ? 'left' : 'right'} half` : `row ${cell.y}`}.`;
      case 'press':
        return `Press the ringed light, in column ${cell.x}${isRow ? '' : `, row ${cell.y}`}.`;
      case 'solution':
        return 'Press each ringed light once, in any order.';
    }
  }

  function openingText({ forecast, speed, best }: PlayView): string {
    if (forecast && forecast.kind !== 'never') {
      return `${forecastText(forecast)} At this speed: ${durationText(forecast, speed)}.`;
    }
    return best ? `Your best at this size: ${resultText(best)}.` : 'Click a light, or use the arrow keys and Space.';
  }

  function next(): Promise<void> {
    if (view.running === 'solution') return call('play:autoplay', { action: 'pause' });
    return call(hint?.step === 'solution' ? 'play:playSolution' : 'play:hint');
  }
</script>

<Advice {title}>
  {hint ? hintText(hint) : openingText(view)}
  {#snippet actions()}
    {#if shell.state.policy.hints}
      <button class="button" title={shortcutOf('hint')} onclick={next}><Lightbulb />{action}</button>
      {#if hint}<IconButton label="Hide hints" icon={X} onclick={() => call('play:hideHelp')} />{/if}
    {/if}
  {/snippet}
</Advice>
