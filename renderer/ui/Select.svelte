<script lang="ts" generics="Value">
  /** One of a list of choices, under its label. */
  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
    onchange: (value: Value) => unknown;
  }

  const { label, options, value, onchange }: Props = $props();
</script>

<label class="field">
  {label}
  <select {value} onchange={({ currentTarget }) => onchange(options[currentTarget.selectedIndex].value)}>
    {#each options as option, index (index)}<option value={option.value}>{option.label}</option>{/each}
  </select>
</label>
