<script lang="ts">
  import { ChipsInput } from '#renderer/workshop/fields';

  interface Props {
    label: string;
    values: string[];
    onchange: (values: string[]) => void;
  }

  let { label, values, onchange }: Props = $props();

  function add({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const flag = input.value.trim();
    input.value = '';
    if (flag !== '' && !values.includes(flag)) onchange([...values, flag]);
  }
</script>

<span class="text-xs muted" aria-hidden="true">{label}</span>
<div>
  {#if values.length > 0}<ChipsInput {label} {values} options={[]} {onchange} />{/if}
  <input
    type="text"
    list="story-flags"
    maxlength="80"
    aria-label="Add to {label}"
    placeholder="Type a flag"
    onchange={add}
  />
</div>

<style>
  span {
    font-weight: 600;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  input {
    flex: 1 1 6rem;
    min-width: 0;
    height: 2.1rem;
  }
</style>
