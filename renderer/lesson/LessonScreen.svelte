<script lang="ts">
  import type { ScreenProps } from '../shell/screens';

  const { destination }: ScreenProps = $props();
</script>

<h1>Lesson {destination.place}</h1>
