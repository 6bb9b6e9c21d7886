<script lang="ts">
  import { roundPoints } from '../../shared/course/scoring';
  import { shell } from '../shell/shell.svelte';

  /** A number that is handed over as it is typed, so that there is nothing to forget to save. */
  interface Props {
    label: string;
    value: number | undefined;
    /** The value was worked out, and nobody typed it. */
    isDerived?: boolean;
    most: number;
    placeholder?: string;
    /** Gets `undefined` for an empty box. */
    onvalue: (value: number | undefined) => unknown;
  }

  const { label, value, isDerived, most, placeholder, onvalue }: Props = $props();
  const errorId = $props.id();

  /** What is in the box while it has the focus, which the saved value must not overwrite mid-word. */
  let typed: string | undefined = $state();
  /** Bad text brings this back: "3o" would otherwise leave the 3 that was handed over on the way. */
  let before: number | undefined;

  const numberIn = (text: string): number =>
    /^(\d+[.,]?\d*|[.,]\d+)$/.test(text.trim()) ? Number(text.replace(',', '.')) : NaN;
  const isBad = $derived(!!typed?.trim() && !(numberIn(typed) <= most));

  function type(text: string): void {
    if (typed === undefined) before = isDerived ? undefined : value;
    typed = text;
    onvalue(isBad ? before : text.trim() === '' ? undefined : roundPoints(numberIn(text)));
  }

  function leave(): void {
    if (isBad) shell.notify(`“${typed}” is not a number from 0 to ${most}, so ${label} stays as it was.`, 'warning');
    typed = undefined;
  }
</script>

<span>
  <input
    inputmode="decimal"
    aria-label={label}
    aria-invalid={isBad}
    aria-describedby={isBad ? errorId : undefined}
    {placeholder}
    value={typed ?? value ?? ''}
    oninput={(event) => type(event.currentTarget.value)}
    onblur={leave}
  />
  {#if isBad}<small id={errorId} class="callout bad" role="alert">Type a number from 0 to {most}.</small>{/if}
</span>

<style>
  span {
    position: relative;
    display: inline-block;
  }

  input {
    width: 4.5em;
    min-height: 2em;
    padding-block: 0;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    text-align: end;
  }

  input::placeholder {
    color: var(--muted);
  }

  small {
    position: absolute;
    z-index: 2;
    top: 100%;
    left: 0;
    width: 9rem;
    font-size: var(--text-sm);
    font-weight: 400;
  }
</style>
