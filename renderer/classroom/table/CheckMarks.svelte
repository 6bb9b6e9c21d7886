<script lang="ts">
  import type { Progress } from '../../../shared/classroom/status';
  import type { Check } from '../../../shared/course/course';

  /** A mark for each scored check: filled if it passes, crossed if it fails, and a dot if it is not written. */
  const { checks, statuses }: { checks: Check[]; statuses: Progress['checks'] } = $props();

  const MARKS = { pass: '■', fail: '✕', missing: '·' };

  const marks = $derived(
    checks.map(({ id, label }) => ({ id, label, status: Object.hasOwn(statuses, id) ? statuses[id] : 'missing' })),
  );
  const passing = $derived(marks.filter(({ status }) => status === 'pass').map(({ label }) => label));
  const words = $derived(passing.length > 0 ? `Passes ${passing.join(', ')}` : 'Passes none');
</script>

<span role="img" aria-label={words}>
  {#each marks as { id, label, status } (id)}<i class={status} title={label}>{MARKS[status]}</i>{/each}
</span>

<style>
  span {
    display: flex;
    flex-wrap: wrap;
  }

  i {
    width: 0.8rem;
    color: var(--muted);
    font-size: 0.8rem;
    font-style: normal;
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
  }

  .pass {
    color: var(--good);
  }

  .fail {
    color: var(--bad);
  }
</style>
