<script lang="ts">
  import type { ScreenProps } from '../shell/screens';

  const { destination }: ScreenProps = $props();
</script>

<h1>Code {destination.place}</h1>
