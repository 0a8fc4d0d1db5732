<script lang="ts">
  import { isStanding, sideOf, type Figure } from '#shared/games/companion';
  import { Portrait } from '#renderer/ui';
  import { colourOf } from '../looks';

  let { figure, size = '2.6rem' }: { figure: Figure; size?: string } = $props();
</script>

<span class="standee" style:font-size={size} aria-hidden="true">
  <Portrait
    icon={figure.icon ??
      (figure.kind === 'objective' ? (figure.escort ? 'person' : 'on-target') : null)}
    side={sideOf(figure) === 'ally' ? 'hero' : 'monster'}
    colour={colourOf(figure)}
    defeated={!isStanding(figure)}
    {size}
  />
  {#if figure.kind === 'monster' && figure.rank !== 'boss'}
    <b class={figure.rank}>{figure.number}</b>
  {/if}
</span>

<style>
  .standee {
    position: relative;
    display: flex;
    flex: none;
  }

  b {
    position: absolute;
    right: -0.3em;
    bottom: -0.2em;
    min-width: 1.45em;
    border: 1px solid #241703;
    border-radius: var(--radius-round);
    background: #f7f3ea;
    color: #1a1408;
    font-size: max(0.7rem, 0.3em);
    line-height: 1.35;
    text-align: center;
  }

  .elite {
    background: #f5c542;
  }
</style>
