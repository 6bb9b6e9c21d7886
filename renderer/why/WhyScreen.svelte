<script lang="ts">
  import type { ScreenProps } from '../shell/screens';

  const { destination }: ScreenProps = $props();
</script>

<h1>Why {destination.place}</h1>
