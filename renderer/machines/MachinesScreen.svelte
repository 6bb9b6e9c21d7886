<script lang="ts">
  import type { ScreenProps } from '../shell/screens';

  const { destination }: ScreenProps = $props();
</script>

<h1>Machines {destination.place}</h1>
