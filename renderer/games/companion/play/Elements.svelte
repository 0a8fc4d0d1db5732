<script lang="ts">
  import { ELEMENTS, levelValues, type Element } from '#shared/games/companion';
  import { capitalised } from '#shared/kernel';
  import { Icon, Tooltip } from '#renderer/ui';
  import { getDevice } from './device.svelte';
  import { ELEMENT_LOOKS } from './looks';

  const device = getDevice();
  const { trap, hazard } = $derived(levelValues(device.position));

  function standing(element: Element): string {
    return device.view.infusing.includes(element) ? 'infused' : device.view.elements[element];
  }

  function tap(element: Element): void {
    if (standing(element) === 'inert') void device.send({ type: 'infuse', element });
    else void device.send({ type: 'element', element, strength: 'inert' });
  }
</script>

<section class="hstack" aria-label="Elements and traps">
  {#each ELEMENTS as element (element)}
    {const now = $derived(standing(element))}
    {const name = $derived(`${capitalised(element)}, ${now}`)}
    <Tooltip text="{name}. Tap to {now === 'inert' ? 'infuse' : 'consume'}.">
      <button
        class={now}
        style:--element={ELEMENT_LOOKS[element].colour}
        aria-label={name}
        onclick={() => tap(element)}
      >
        <Icon name={ELEMENT_LOOKS[element].icon} size="62%" />
      </button>
    </Tooltip>
  {/each}
  <p class="numeric text-xs muted">
    <span>Trap <b class="text-sm">{trap}</b></span>
    <span>Hazard <b class="text-sm">{hazard}</b></span>
  </p>
</section>

<style>
  section {
    flex: none;
    justify-content: space-between;
    gap: 0.15rem;
    padding: 0.35rem var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }

  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.55rem;
    height: 2.55rem;
    border: 2px solid var(--line);
    border-radius: 50%;
    background: var(--surface-sunken);
    color: var(--text-faint);
    transition: box-shadow var(--gentle);
  }

  .strong,
  .waning {
    border-color: var(--element);
    color: #fff8e8;
  }

  .strong {
    background: radial-gradient(circle at 35% 25%, #ffffff55, transparent 60%), var(--element);
    box-shadow: 0 0 0.8rem var(--element);
  }

  .waning {
    background: linear-gradient(#20242c 50%, var(--element) 50%);
  }

  .infused {
    border: 2px dashed var(--element);
    background: color-mix(in srgb, var(--element) 25%, transparent);
    color: var(--text);
  }

  p {
    display: grid;
    line-height: 1.3;
    text-align: right;
    white-space: nowrap;
  }

  b {
    color: var(--text);
  }

  @media (width < 52rem) {
    section {
      border-inline: 0;
      border-radius: 0;
    }
  }
</style>
