<script lang="ts">
  import { Icon } from '#renderer/ui';
  import type { Option } from './options';

  interface Props {
    label: string;
    /** Null makes it a plain button. */
    options: Option[] | null;
    /** What is added, such as "an effect". */
    noun?: string;
    /** It offers more fields, not more values, and is quieter. */
    more?: boolean;
    onadd: (value?: Option['value']) => void;
  }

  let { label, options, noun = '', more, onadd }: Props = $props();

  function pick({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    const chosen = options?.[select.selectedIndex - 1];
    select.selectedIndex = 0;
    if (chosen) onadd(chosen.value);
  }
</script>

{#if options === null}
  <!-- The name holds the words on show, so that voice control finds the button. -->
  <button class="add" aria-label={noun ? `Add ${noun}` : label} onclick={() => onadd()}>
    + Add {noun}
  </button>
{:else if options.length > 0}
  <select class={['add', { more }]} aria-label={label} onchange={pick}>
    <option value="" hidden selected>{more ? 'More' : `+ Add ${noun}`}</option>
    {#each options as { value, label: name, icon } (value)}
      <option {value}>
        {#if icon}<Icon name={icon} />{/if}{name}
      </option>
    {/each}
  </select>
{/if}

<style>
  .add {
    align-self: start;
    gap: var(--space-2);
    height: 2.1rem;
    padding: 0 0.7rem;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-md);
    background: none;
    box-shadow: none;
    color: var(--accent);
    font-weight: 600;
  }

  .more {
    padding: 0 var(--space-2);
    border-color: transparent;
    font-size: var(--text-xs);
  }

  .add:hover {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  option {
    font-weight: 400;
  }

  option::checkmark {
    display: none;
  }
</style>
