<script lang="ts">
  import { untrack } from 'svelte';
  import type { BattleContent, ContentKind } from '../../../shared/games/battle';
  import { Choice, Portrait } from '../../ui';
  import { KIND_LOOKS } from '../kinds';
  import NameDialog from './NameDialog.svelte';
  import { createItem } from './creating';

  interface Props {
    content: BattleContent;
    /** The kind to begin with, if it is one. */
    shelf: string;
    onclose: () => void;
  }

  let { content, shelf, onclose }: Props = $props();
  let chosen = $state<ContentKind>(
    untrack(() => KIND_LOOKS.find(({ kind }) => kind === shelf)?.kind ?? 'monsters'),
  );
</script>

<NameDialog
  title="Make something new"
  action="Create"
  width="42rem"
  {onclose}
  onname={(name) => createItem(content, chosen, name)}
>
  <div role="radiogroup" aria-label="Kind">
    {#each KIND_LOOKS as { kind, one, icon, side, purpose } (kind)}
      <Choice
        group="kind"
        look="row"
        label={one}
        checked={kind === chosen}
        onchoose={() => (chosen = kind)}
      >
        <span class="kind">
          <Portrait {icon} {side} size="2.5rem" />
          <span><b>{one}</b><small>{purpose}</small></span>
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

  .kind {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  b {
    font-family: var(--font-display);
  }

  small {
    display: block;
    color: var(--text-muted);
  }
</style>
