<script lang="ts">
  import { describeValue, type Dial } from './dial';

  interface Props {
    label: string;
    dials: Dial[];
    /** Without one the list shows its label, and goes back to it after each choice. */
    chosen?: Dial;
    onpick: (dial: Dial) => void;
  }

  let { label, dials, chosen, onpick }: Props = $props();
  const groups = $derived([...Map.groupBy(dials, ({ group }) => group)]);

  function pick({ currentTarget: list }: { currentTarget: HTMLSelectElement }): void {
    const dial = dials.find(({ key }) => key === list.value);
    if (!chosen) list.value = '';
    if (dial) onpick(dial);
  }
</script>

<select aria-label={label} value={chosen?.key ?? ''} onchange={pick}>
  {#if !chosen}<option value="" hidden>{label}…</option>{/if}
  {#each groups as [group, members] (group)}
    <optgroup label={group}>
      {#each members as dial (dial.key)}
        <option value={dial.key}>{dial.name} ({describeValue(dial, dial.value)})</option>
      {/each}
    </optgroup>
  {/each}
</select>

<style>
  select {
    width: 100%;
    height: 2.15rem;
    padding-block: 0;
    font-size: var(--text-sm);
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
