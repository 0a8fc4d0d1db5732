<script lang="ts">
  import { toast } from '#renderer/ui';

  /** Reports only whole numbers within its limits, and tells the user when it corrects one. */
  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    onchange: (value: number) => void;
  }

  let { label, value, min, max, onchange }: Props = $props();

  function accept({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.validity.valid) return onchange(input.valueAsNumber);
    toast(`${label} must be a whole number from ${min} to ${max}.`, 'warning');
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
  onchange={accept}
/>
