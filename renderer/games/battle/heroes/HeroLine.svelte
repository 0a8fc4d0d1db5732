<script lang="ts">
  import type { Build, ContentIndex } from '#shared/games/battle';
  import { Icon, Portrait } from '#renderer/ui';
  import { classAndWeapon, classColour, heroStatsOf } from './stats';

  let { lookup, build, colour }: { lookup: ContentIndex; build: Build; colour?: string } = $props();
</script>

<span class="line hstack">
  <Portrait icon={build.portrait} size="2.9rem" colour={colour ?? classColour(lookup, build)} />
  <span class="words">
    <b class="truncate" title={build.name}>{build.name}</b>
    <small class="truncate text-xs muted">{classAndWeapon(lookup, build)}</small>
    <span class="figures numeric">
      {#each heroStatsOf(lookup, build) as { name, icon, colour: tint, value }, place (place)}
        <span title={name}>
          <span style:color={tint}><Icon name={icon} size="1.05em" label={name} /></span>
          {value ?? '~'}
        </span>
      {/each}
    </span>
  </span>
</span>

<style>
  .line {
    flex: 1;
    gap: 0.65rem;
    min-width: 0;
  }

  .words {
    display: grid;
    min-width: 0;
    line-height: 1.25;
  }

  b {
    font: 700 1rem / 1.2 var(--font-display);
  }

  .figures {
    display: flex;
    gap: 0.6rem;
    margin-top: 0.18rem;
    font-size: 0.8rem;
    font-weight: 600;
  }

  .figures span {
    display: flex;
    align-items: center;
    gap: 0.18rem;
  }
</style>
