<script lang="ts">
  /** A number under its label. What is not yet a number in range stays in the box, and out of the draft. */
  interface Props {
    label: string;
    value: number;
    least?: number;
    most?: number;
  }

  let { label, value = $bindable(), least = 0, most = Number.MAX_SAFE_INTEGER }: Props = $props();
  const id = $props.id();

  let typed: string | undefined = $state();
  /** Bad text brings this back: "3o" would otherwise leave the 3 that was taken on the way. */
  let before = 0;

  const numberIn = (text: string): number =>
    /^-?(\d+[.,]?\d*|[.,]\d+)$/.test(text.trim()) ? Number(text.replace(',', '.')) : NaN;
  const isBad = $derived(typed !== undefined && !(numberIn(typed) >= least && numberIn(typed) <= most));

  function type(text: string): void {
    if (typed === undefined) before = value;
    typed = text;
    value = isBad ? before : numberIn(text);
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input
    {id}
    inputmode="decimal"
    aria-invalid={isBad}
    value={typed ?? value}
    oninput={(event) => type(event.currentTarget.value)}
    onblur={() => (typed = undefined)}
  />
  {#if isBad && typed !== ''}
    <p role="alert">Type a number{most < Number.MAX_SAFE_INTEGER ? ` from ${least} to ${most}` : ''}.</p>
  {/if}
</div>

<style>
  .field {
    flex: none;
    align-content: start;
    width: 7rem;
  }

  p {
    color: var(--bad);
    font-weight: 400;
  }
</style>
