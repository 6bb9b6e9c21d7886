<script lang="ts">
  import { MOST_POINTS } from '../../../shared/course/points';
  import { roundPoints } from '../../../shared/course/scoring';

  /** For a form, which cannot be sent while this holds anything but a number. */
  interface Props {
    /** NaN while it is not a number. */
    value: number;
  }

  let { value = $bindable() }: Props = $props();
  let typed = $state('');

  /** Teachers write a deduction both as 2 and as -2. */
  function numberIn(text: string): number {
    const digits = /^\s*[-−]?(\d*[.,]?\d*)\s*$/.exec(text)?.[1];
    const number = roundPoints(Number(digits?.replace(',', '.')));
    return number <= MOST_POINTS ? number : NaN;
  }
</script>

<label class="inline">
  Deduction
  <input
    inputmode="decimal"
    placeholder="0"
    aria-invalid={Number.isNaN(value)}
    value={Object.is(numberIn(typed), value) ? typed : value || ''}
    oninput={({ currentTarget }) => (value = numberIn((typed = currentTarget.value)))}
    {@attach (box) => box.setCustomValidity(Number.isNaN(value) ? `Type a number from 0 to ${MOST_POINTS}.` : '')}
  />
</label>

<style>
  input {
    width: 4.5em;
    font-weight: 700;
    text-align: end;
  }
</style>
