<script lang="ts">
  import { toast } from '../ui';

  /** Reports only numbers on its steps and within its limits, and says so when it puts one back. */
  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    step?: number;
    onchange: (value: number) => void;
  }

  let { label, value, min, max, step = 1, onchange }: Props = $props();

  function accept({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.validity.valid) return onchange(input.valueAsNumber);
    const kind = step === 1 ? 'a whole number' : `in steps of ${step}`;
    toast(`${label} must be ${kind} from ${min} to ${max}.`, 'warning');
    input.valueAsNumber = value;
  }
</script>

<input
  class="numeric"
  type="number"
  required
  aria-label={label}
  {value}
  {min}
  {max}
  {step}
  onchange={accept}
/>
