<script lang="ts">
  import ChipsInput from '#renderer/workshop/fields/ChipsInput.svelte';
  import type { WidgetProps } from '#renderer/workshop/session/form-style';
  import { getOpenScenario } from './open-scenario';

  /** Picks some of the scenario's rooms or rules, which are stored as numbers. */
  let { label, value, optional, onchange }: WidgetProps = $props();
  const scenario = getOpenScenario();
  const names = $derived(
    label === 'Rules'
      ? (scenario().rules ?? []).map((_, index) => `Rule ${index + 1}`)
      : scenario().rooms.map(({ name }) => name),
  );
</script>

<ChipsInput
  {label}
  values={Array.isArray(value) ? value.map(String) : []}
  options={names.map((name, index) => ({ value: String(index + 1), label: name }))}
  onchange={(chosen) => onchange(optional && chosen.length === 0 ? undefined : chosen.map(Number))}
/>
