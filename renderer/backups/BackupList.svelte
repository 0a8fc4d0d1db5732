<script lang="ts">
  import type { Backup } from '#shared/protocol/backups';
  import { Choice } from '#renderer/ui';
  import { describeSize, describeTime, OCCASIONS } from './wording';

  let { backups, chosen = $bindable() }: { backups: Backup[]; chosen: Backup | undefined } =
    $props();
</script>

<div role="radiogroup" aria-label="Backups">
  {#each backups as backup (backup.name)}
    <Choice
      group="backup"
      look="row"
      label={describeTime(backup)}
      checked={backup.name === chosen?.name}
      onchoose={() => (chosen = backup)}
    >
      <span class="line">
        <strong>{describeTime(backup)}</strong>
        <span class="muted">{OCCASIONS[backup.occasion]}</span>
        <span class="muted numeric">{describeSize(backup)}</span>
      </span>
    </Choice>
  {/each}
</div>

<style>
  div {
    max-height: 13.5rem;
    padding: var(--space-2);
    overflow: hidden auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
    background: var(--surface-sunken);
  }

  .line {
    display: grid;
    grid-template-columns: 1fr auto 5rem;
    gap: var(--space-3);
  }

  .numeric {
    text-align: end;
  }
</style>
