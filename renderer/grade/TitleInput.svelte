<script lang="ts">
  /** A title that is handed over as it is typed, unless it is blank. */
  interface Props {
    label: string;
    value: string;
    onvalue: (value: string) => unknown;
  }

  const { label, value, onvalue }: Props = $props();

  let typed: string | undefined = $state();

  function type(text: string): void {
    typed = text;
    if (text.trim() !== '') onvalue(text);
  }
</script>

<label class="field">
  {label}
  <input
    value={typed ?? value}
    maxlength="255"
    oninput={(event) => type(event.currentTarget.value)}
    onblur={() => (typed = undefined)}
  />
</label>
