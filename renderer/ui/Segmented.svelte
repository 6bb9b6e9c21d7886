<script lang="ts" generics="Value extends string | number">
  import Check from '@lucide/svelte/icons/check';
  import History from '@lucide/svelte/icons/history';

  /** One of a few choices, side by side: a screen's tabs, or a setting. */
  interface Props {
    label: string;
    options: readonly { value: Value; label: string; done?: boolean; doneEarlier?: boolean }[];
    value: Value;
    onchange: (value: Value) => unknown;
  }

  const { label, options, value, onchange }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as option (option.value)}
    <!-- svelte-ignore a11y_role_supports_aria_props_implicit (any role takes a description, and Orca ignores aria-current) -->
    <button
      type="button"
      aria-current={option.value === value}
      aria-description={option.value === value ? 'chosen' : undefined}
      onclick={() => onchange(option.value)}
    >
      {option.label}
      {#if option.done}<span class="done"><Check /><span class="visually-hidden">(done)</span></span>{/if}
      {#if option.doneEarlier}
        <span class="earlier" title="Passed earlier">
          <History /><span class="visually-hidden">(passed earlier)</span>
        </span>
      {/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 3px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) + 3px);
    background: var(--sunken);
  }

  button {
    flex: auto;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--segment-gap, 0.35em);
    min-height: 2em;
    padding: 0 var(--segment-padding, 0.8em);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: none;
    color: var(--muted);
    font-weight: 600;
    white-space: nowrap;
    outline-offset: -1px;
  }

  button:hover {
    color: var(--ink);
  }

  button[aria-current='true'] {
    border-color: var(--line-strong);
    background: var(--surface);
    color: var(--ink);
  }

  .done {
    display: flex;
    color: var(--good);
  }

  .earlier {
    display: flex;
    color: var(--warn);
  }
</style>
