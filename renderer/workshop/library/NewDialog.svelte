<script lang="ts">
  import { untrack } from 'svelte';
  import { Choice, Portrait } from '#renderer/ui';
  import type { Workshop } from '../workshops';
  import NameDialog from '#renderer/ui/NameDialog.svelte';
  import { createItem } from './creating';

  interface Props {
    workshop: Workshop;
    /** Selected at first, if it is a kind. */
    filter: string;
    onclose: () => void;
  }

  let { workshop, filter, onclose }: Props = $props();
  let chosen = $state(
    untrack(() =>
      filter in workshop.model.kinds ? filter : (Object.keys(workshop.kinds)[0] ?? ''),
    ),
  );
</script>

<NameDialog
  title="Make something new"
  action="Create"
  width="42rem"
  {onclose}
  onname={(name) => createItem(workshop, chosen, name)}
>
  <div role="radiogroup" aria-label="Kind">
    {#each Object.entries(workshop.kinds).filter(([kind]) => kind in workshop.model.kinds) as [kind, { one, icon, side, purpose }] (kind)}
      <Choice
        group="kind"
        look="row"
        label={one}
        checked={kind === chosen}
        onchoose={() => (chosen = kind)}
      >
        <span class="kind hstack gap-3">
          <Portrait {icon} {side} size="2.5rem" />
          <span><b>{one}</b><small class="muted">{purpose}</small></span>
        </span>
      </Choice>
    {/each}
  </div>
</NameDialog>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-1) var(--space-2);
  }

  b {
    font-family: var(--font-display);
  }

  small {
    display: block;
  }
</style>
