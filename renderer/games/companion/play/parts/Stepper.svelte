<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';

  /** A number that is nudged or typed over. */
  interface Props {
    label: string;
    /** The owner's name, for the accessible label. */
    of?: string;
    value: number;
    min?: number;
    max?: number;
    /** Receives the change, not the new value. */
    onstep: (by: number) => unknown;
  }

  let { label, of, value, min = 0, max = 999, onstep }: Props = $props();
  const name = $derived(of ? `${label} of ${of}` : label);

  function goTo(wanted: number): void {
    const by = Math.max(min, Math.min(max, Math.round(wanted))) - value;
    if (by) void onstep(by);
  }

  function typed({ currentTarget: box }: { currentTarget: HTMLInputElement }): void {
    const wanted = box.valueAsNumber;
    box.value = String(value);
    goTo(wanted);
  }
</script>

<div class="stepper" data-repeats>
  <span class="text-sm muted" aria-hidden="true">{label}</span>
  <button type="button" class="key" aria-label="Lower {name}" onclick={() => goTo(value - 1)}>
    <Minus />
  </button>
  <input type="number" inputmode="numeric" aria-label={name} {value} {min} {max} onchange={typed} />
  <button type="button" class="key" aria-label="Raise {name}" onclick={() => goTo(value + 1)}>
    <Plus />
  </button>
</div>

<style>
  .stepper {
    display: grid;
    grid-template-columns: 44px minmax(44px, 4rem) 44px;
    gap: 0.15rem var(--space-1);
    justify-content: start;
  }

  span {
    grid-column: 1 / -1;
  }

  .stepper button.key {
    display: grid;
    place-items: center;
    min-height: 44px;
  }

  .stepper input {
    padding: 0;
    font-size: var(--text-lg);
    font-weight: 700;
    text-align: center;
    appearance: textfield;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
