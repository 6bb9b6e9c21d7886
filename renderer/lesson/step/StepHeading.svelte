<script lang="ts">
  /** A step's title at a student's desk, under its place in the lesson. */
  const { where, title }: { where: string; title: string } = $props();
</script>

<header>
  <p class="muted">{where}</p>
  <h1>{title}</h1>
</header>

<style>
  p {
    font-size: var(--text-sm);
  }
</style>
