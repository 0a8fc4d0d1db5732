<script lang="ts">
  import { describeUsage, type Action, type ContentIndex } from '#shared/games/battle';
  import { Icon } from '#renderer/ui';
  import Cost from './Cost.svelte';

  let { lookup, action }: { lookup: ContentIndex; action: Action } = $props();
  const text = $derived(describeUsage(lookup, action).join(' '));
</script>

<span class="action vstack break-anywhere">
  <span class="icon"><Icon name={action.icon} size="1.55rem" /></span>
  <strong>{action.name}</strong>
  <Cost wheel={action.wheel_cost} beads={action.beads} />
  <small class="muted">{text}</small>
</span>

<style>
  .action {
    grid-template-columns: auto 1fr auto;
    align-content: start;
    align-items: center;
    gap: 0 0.55rem;
    font-size: 0.92rem;
  }

  .icon {
    grid-row: span 2;
    align-self: start;
    padding-top: 0.15rem;
    color: var(--accent);
  }

  small {
    grid-column: span 2;
    font-size: 0.82rem;
    line-height: 1.35;
  }
</style>
