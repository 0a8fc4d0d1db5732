<script lang="ts">
  import type { Card } from '#shared/games/kingdoms';
  import { iconOf } from '#shared/games/kingdoms/print/pictures';
  import { Icon } from '#renderer/ui';

  /** A card as a small disc. One that is `missing` is only its outline. */
  let { card, missing = false }: { card: Card; missing?: boolean } = $props();
</script>

<span class={{ missing }} style:--colour={card.colour}>
  <Icon name={iconOf(card)} size="76%" />
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: var(--token, 1.45rem);
    height: var(--token, 1.45rem);
    border: 1px solid color-mix(in srgb, var(--colour) 50%, var(--brass-light));
    border-radius: 50%;
    background: var(--colour);
    color: #fff7e2;
  }
  .missing {
    border: 0.11rem dashed var(--danger);
    background: none;
    color: var(--text-faint);
  }
</style>
