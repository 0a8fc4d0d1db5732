<script lang="ts">
  import { roundOrder } from '#shared/games/companion';
  import { getDevice } from '../device.svelte';
  import Standee from '../parts/Standee.svelte';

  const device = getDevice();
  const coming = $derived(
    roundOrder(device.view).filter(({ status }) => status === 'acting' || status === 'waiting'),
  );
</script>

<!-- A compact turn order, for narrow screens where the full order is below the turn. -->
<div aria-hidden="true">
  {#each coming as { figure, group, status } (figure.id)}
    <span class={['vstack text-xs', status]}>
      <Standee {figure} size="1.9rem" />
      <b class="numeric">{group.initiative}</b>
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 0.1rem;
    margin-bottom: calc(-1 * var(--space-1));
    overflow: hidden;
    mask-image: linear-gradient(90deg, #000 90%, transparent);
  }

  span {
    justify-items: center;
    padding: 0.15rem 0.35rem 0;
    border-radius: var(--radius-md);
  }

  .acting {
    background: var(--brass);
    color: var(--on-brass);
  }

  @container (width > 44rem) {
    div {
      display: none;
    }
  }
</style>
