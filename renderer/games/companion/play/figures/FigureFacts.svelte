<script lang="ts">
  import { isStanding, retaliateOf, shieldOf, type Figure } from '#shared/games/companion';
  import { capitalised, sentences } from '#shared/kernel';
  import { Icon } from '#renderer/ui';
  import { ACTION_ICONS, EFFECT_LOOKS } from '../looks';
  import Badge from '../parts/Badge.svelte';

  /** A figure's health bar, its numbers and its conditions. */
  let { figure }: { figure: Figure } = $props();
  const numbers = $derived(
    [
      { name: 'Move', icon: ACTION_ICONS.move, value: figure.move },
      { name: 'Attack', icon: ACTION_ICONS.attack, value: figure.attack },
      { name: 'Range', icon: 'high-shot', value: figure.range },
      { name: 'Shield', icon: ACTION_ICONS.shield, value: shieldOf(figure) },
      { name: 'Retaliate', icon: ACTION_ICONS.retaliate, value: retaliateOf(figure).damage },
      { name: 'XP', icon: 'round-star', value: figure.xp },
      { name: 'Coins', icon: 'two-coins', value: figure.coins },
    ].filter(
      ({ name, value }) =>
        value > 0 || (figure.kind === 'character' && (name === 'XP' || name === 'Coins')),
    ),
  );
  const marks = $derived(
    sentences(
      figure.marker && `Marker ${figure.marker}`,
      figure.kind === 'objective' && (figure.escort ? 'Escort' : 'Objective'),
      figure.kind === 'monster' &&
        figure.side &&
        { ally: 'Ally', apart: 'Enemy to all', enemy: '' }[figure.side],
      figure.dormant && 'Dormant',
    ),
  );
</script>

<span class="bar"><span style:width="{(100 * figure.hp) / figure.maxHp}%"></span></span>
<span class="facts numeric text-sm muted">
  {#each numbers as { name, icon, value } (name)}
    <span class={name} title={name}><Icon name={icon} size="1.05em" label={name} />{value}</span>
  {/each}
  {#if !isStanding(figure)}<span class="tag">Exhausted</span>{/if}
  {#each marks as mark (mark)}<span class="tag">{mark}</span>{/each}
  <span class="conditions">
    {#each figure.conditions as condition (condition)}
      <Badge {...EFFECT_LOOKS[condition]} label={capitalised(condition)} />
    {/each}
  </span>
</span>

<style>
  .bar {
    display: block;
    height: 0.3rem;
    margin: 0.15rem 0 0.2rem;
    overflow: hidden;
    border-radius: var(--radius-round);
    background: var(--line);
  }

  .bar span {
    display: block;
    height: 100%;
    background: var(--health);
    transition: width var(--gentle) var(--ease);
  }

  .facts,
  .facts > span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.15em;
  }

  .facts {
    column-gap: 0.65em;
  }

  .Shield,
  .Retaliate {
    color: var(--guard);
    font-weight: 700;
  }

  .conditions {
    margin-left: auto;
    font-size: 0.9em;
  }
</style>
