<script lang="ts">
  import { toast } from '../../../ui';

  /** Reports only whole numbers within its limits, and says so when it puts another one back. */
  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    onchange: (value: number) => void;
  }

  let { label, value, min, max, onchange }: Props = $props();

  function accept({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const typed = input.valueAsNumber;
    if (Number.isInteger(typed) && typed >= min && typed <= max) return onchange(typed);
    toast(`${label} must be a whole number from ${min} to ${max}.`, 'warning');
    input.valueAsNumber = value;
  }
</script>

<input class="numeric" type="number" aria-label={label} {value} {min} {max} onchange={accept} />
