<script lang="ts">
  import type { Build, ContentIndex } from '#shared/games/battle';
  import { Icon, Tooltip } from '#renderer/ui';
  import { heroStatsOf } from './stats';

  let { lookup, build, columns }: { lookup: ContentIndex; build: Build; columns: number } =
    $props();
</script>

<div class="figures vstack gap-2" style:--columns={columns}>
  {#each heroStatsOf(lookup, build) as { name, icon, colour, value, explanation }, place (place)}
    <Tooltip text={explanation}>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div
        class="figure vstack box-sunken"
        role="group"
        aria-label={name}
        tabindex="0"
        style:color={colour}
      >
        <Icon name={icon} size="1.4rem" />
        {#key value}<b class={value === null ? 'varies' : 'numeric'}>{value ?? 'varies'}</b>{/key}
        <small class="text-xs muted">{name}</small>
      </div>
    </Tooltip>
  {/each}
</div>

<style>
  .figures {
    grid-template-columns: repeat(var(--columns), 1fr);
  }

  .figure {
    grid-template-columns: auto auto;
    place-content: center;
    place-items: center;
    gap: 0 0.4rem;
    padding: 0.45rem 0 0.35rem;
    cursor: help;
  }

  b {
    color: var(--text);
    font-size: 1.45rem;
    line-height: 1.15;
    animation: change var(--gentle) var(--ease);
  }

  .varies {
    font-size: var(--text-sm);
  }

  small {
    grid-column: 1 / -1;
  }

  @media (width < 600px) {
    .figures {
      grid-template-columns: repeat(3, 1fr);
    }
  }

  @keyframes change {
    from {
      color: var(--accent);
      scale: 1.35;
    }
  }
</style>
