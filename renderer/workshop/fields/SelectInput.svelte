<script lang="ts">
  import { Icon } from '#renderer/ui';
  import type { Option } from './options';

  interface Props {
    label: string;
    value: unknown;
    options: Option[];
    /** What having no value is called. Null if a value is needed. */
    absent?: string | null;
    onchange: (value: Option['value'] | undefined) => void;
  }

  let { label, value, options, absent = null, onchange }: Props = $props();
  const isStray = $derived(value !== undefined && !options.some((each) => each.value === value));

  function pick({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    onchange(options.find((each) => String(each.value) === currentTarget.value)?.value);
  }
</script>

<select aria-label={label} value={String(value ?? '')} onchange={pick}>
  {#if absent !== null}<option value="">{absent || 'None'}</option>{/if}
  {#if isStray}<option value={String(value)} disabled>{value} (missing)</option>{/if}
  {#each options as { value: choice, label: name, icon } (choice)}
    <option value={String(choice)}>
      {#if icon}<Icon name={icon} />{/if}{name}
    </option>
  {/each}
</select>

<style>
  select {
    height: 2.1rem;
    padding-block: 0;
  }
</style>
