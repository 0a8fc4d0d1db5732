<script lang="ts">
  import { modifierExtras, modifierFace, type Strike } from '#shared/games/companion';
  import { capitalised } from '#shared/kernel';

  let { cards }: { cards: Strike['cards'] } = $props();

  function toneOf(value: Strike['cards'][number]['card']['value']): string {
    if (typeof value === 'string') return value;
    return value === 0 ? 'even' : value > 0 ? 'plus' : 'minus';
  }
</script>

<ul class="row" aria-label="Modifier cards">
  {#each cards as { card, name, counts }, index (index)}
    <li class={[toneOf(card.value), { ignored: !counts }]} style:animation-delay="{index * 90}ms">
      <b>{modifierFace(card)}</b>
      <small>
        {[name && capitalised(name), ...modifierExtras(card), !counts && 'Ignored']
          .filter(Boolean)
          .join(', ')}
      </small>
    </li>
  {/each}
</ul>

<style>
  li {
    --colour: #5d5340;
    display: grid;
    place-content: center;
    min-width: 5rem;
    min-height: 3.6rem;
    padding: 0 var(--space-2);
    border: 2px solid var(--brass);
    border-radius: var(--radius-md);
    background: var(--colour);
    box-shadow:
      inset 0 0 1rem #00000080,
      var(--shadow-md);
    color: #fff8e8;
    line-height: 1.1;
    text-align: center;
    animation: turn-over var(--gentle) var(--ease) backwards;
  }

  b {
    font-size: var(--text-xl);
  }

  .plus {
    --colour: #2c6e38;
  }

  .minus {
    --colour: #9a3324;
  }

  .double {
    --colour: #6d3594;
  }

  .miss {
    --colour: #22222a;
  }

  li.ignored {
    --colour: #4a4d55;
    border-color: var(--line-strong);
    scale: 0.86;
  }

  @keyframes turn-over {
    from {
      transform: rotateY(90deg);
    }
  }
</style>
