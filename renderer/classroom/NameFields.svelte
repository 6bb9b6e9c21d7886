<script lang="ts">
  let { name = $bindable(), partner = $bindable() }: { name: string; partner: string } = $props();
</script>

<div>
  <label class="field">Your full name <input dir="auto" bind:value={name} {@attach (input) => input.focus()} /></label>
  <label class="field">Your partner’s, if you have one <input dir="auto" bind:value={partner} /></label>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: var(--space-3);
  }
</style>
