<script lang="ts">
  import { untrack } from 'svelte';
  import { shell } from '../shell/shell.svelte';
  import { ECHO_MS, numberIn } from './typed-number';

  /** A number that is handed over as it is typed, so that there is nothing to forget to save. */
  interface Props {
    label: string;
    /** Above the box. Without it the box is small, to stand in a line of text. */
    showsLabel?: boolean;
    value: number | undefined;
    /** The value was worked out, and nobody typed it. */
    isDerived?: boolean;
    least?: number;
    most?: number;
    /** What a refusal asks for, where the range would mean nothing to the reader. */
    wanted?: string;
    placeholder?: string;
    /** A sign that may be typed after the number, such as `%`. */
    unit?: string;
    onvalue: (value: number) => unknown;
    /** The box has been emptied. Without this, an empty box keeps the value that it had. */
    onclear?: () => unknown;
  }

  const {
    label,
    showsLabel,
    value,
    isDerived,
    least = 0,
    most,
    wanted: named,
    placeholder,
    unit,
    onvalue,
    onclear,
  }: Props = $props();
  const id = $props.id();

  /** What is in the box while it has the focus, which the saved value must not overwrite mid-word. */
  let typed: string | undefined = $state();
  let typedAt = 0;
  /** Bad text brings this back: "3o" would otherwise leave the 3 that was handed over on the way. */
  let before: number | undefined;

  const saved = $derived(value);
  const isEmpty = $derived(typed?.trim() === '');
  const number = $derived(numberIn(typed ?? '', least, most ?? Number.MAX_SAFE_INTEGER, unit));
  const isBad = $derived(typed !== undefined && !isEmpty && number === undefined);
  const range = $derived(
    most === undefined ? (least >= 0 ? `a number from ${least} up` : 'a number') : `a number from ${least} to ${most}`,
  );
  const wanted = $derived(named ?? range);

  $effect(() => {
    if (saved !== untrack(() => number) && performance.now() - typedAt > ECHO_MS) typed = undefined;
  });

  function type(text: string): void {
    if (typed === undefined) before = isDerived ? undefined : value;
    typed = text;
    typedAt = performance.now();
    const next = number ?? (isEmpty && onclear ? undefined : before);
    if (next === undefined) onclear?.();
    else onvalue(next);
  }

  function leave(): void {
    const outcome = `so ${label} stays as it was.`;
    if (isBad) shell.notify(`“${typed}” is not ${wanted}, ${outcome}`, 'warning');
    else if (typed !== undefined) shell.withdraw(outcome);
    typed = undefined;
  }
</script>

<span class={{ field: showsLabel }}>
  {#if showsLabel}<label for={id}>{label}</label>{/if}
  <input
    {id}
    inputmode="decimal"
    aria-label={showsLabel ? undefined : label}
    aria-invalid={isBad}
    aria-describedby={isBad ? `${id}-error` : undefined}
    {placeholder}
    value={typed ?? value ?? ''}
    oninput={(event) => type(event.currentTarget.value)}
    onblur={leave}
  />
  {#if isBad}<small id="{id}-error" class="callout bad" role="alert">Type {wanted}.</small>{/if}
</span>

<style>
  span {
    position: relative;
    flex: none;
  }

  .field {
    align-content: start;
    width: 7rem;
  }

  span:not(.field) {
    display: inline-block;
  }

  span:not(.field) input {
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
