<script lang="ts">
  import { describeValue, type Parameter } from '#shared/simulation';

  interface Props {
    label: string;
    parameters: Parameter[];
    /** Without it, the list shows its label and resets after each choice. */
    chosen?: Parameter;
    onpick: (parameter: Parameter) => void;
  }

  let { label, parameters, chosen, onpick }: Props = $props();
  const groups = $derived([...Map.groupBy(parameters, ({ group }) => group)]);

  function pick({ currentTarget: list }: { currentTarget: HTMLSelectElement }): void {
    const parameter = parameters.find(({ key }) => key === list.value);
    if (!chosen) list.value = '';
    if (parameter) onpick(parameter);
  }
</script>

<select class="text-sm" aria-label={label} value={chosen?.key ?? ''} onchange={pick}>
  {#if !chosen}<option value="" hidden>{label}…</option>{/if}
  {#each groups as [group, members] (group)}
    <optgroup label={group}>
      {#each members as parameter (parameter.key)}
        <option value={parameter.key}>
          {parameter.name} ({describeValue(parameter, parameter.value)})
        </option>
      {/each}
    </optgroup>
  {/each}
</select>

<style>
  select {
    width: 100%;
    height: 2.15rem;
    padding-block: 0;
  }

  select::picker(select) {
    max-height: min(30rem, 70vh);
  }

  optgroup {
    margin-top: var(--space-1);
    color: var(--accent);
  }

  option {
    color: var(--text);
  }
</style>
