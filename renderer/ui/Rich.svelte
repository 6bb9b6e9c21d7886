<script lang="ts">
  import { spansOf } from '../../shared/lesson/markup';

  /** A piece of a course's text, with its code and emphasis. */
  interface Props {
    text: string;
  }

  const { text }: Props = $props();
</script>

{#each spansOf(text) as span, index (index)}
  {#if span.style === 'code'}
    <code>{span.text}</code>
  {:else if span.style === 'strong'}
    <strong>{span.text}</strong>
  {:else}
    {span.text}
  {/if}
{/each}

<style>
  code {
    font-weight: 600;
    white-space: nowrap;
    word-spacing: -0.2em;
  }

  strong {
    font-weight: 800;
  }

  @container style(--narrow: true) {
    code {
      white-space: normal;
      overflow-wrap: anywhere;
    }
  }
</style>
