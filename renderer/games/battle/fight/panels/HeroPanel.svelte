<script lang="ts">
  import { creatureById, SLOT_NAMES, type Codex } from '../../../../../shared/games/battle';
  import type { BattleView } from '../../../../../shared/games/battle/state';
  import { Button, capitalised, Icon, Panel, Tooltip } from '../../../../ui';
  import { belongingOf, equipmentOf, type Belonging } from '../gear';
  import type { Orders } from '../orders/orders.svelte';
  import Face from '../table/Face.svelte';
  import Conditions from './Conditions.svelte';
  import Hand from './Hand.svelte';
  import HealthBar from './HealthBar.svelte';
  import Stats from './Stats.svelte';

  let {
    codex,
    view,
    orders,
    pointed,
  }: { codex: Codex; view: BattleView; orders?: Orders; pointed?: string } = $props();

  const heroes = $derived(view.creatures.filter((creature) => creature.kind === 'hero'));
  let lastActive: string | undefined;
  /** Through a monster's turn the panel stays with the hero who acted last. */
  const active = $derived.by(() => {
    const seat = orders?.session.seat ?? view.turn?.actor;
    return (lastActive = heroes.find(({ id }) => id === seat)?.id ?? lastActive);
  });
  let picked = $derived(active);
  const hero = $derived(
    heroes.find(({ id }) => id === pointed) ?? heroes.find(({ id }) => id === picked) ?? heroes[0],
  );
  const foreseen = (id: string): number => creatureById(orders?.plan?.after ?? view, id).hp;
</script>

{#snippet belonging({ name, icon, rules }: Belonging, where: string)}
  <Tooltip text="{name} ({where})&#10;{rules.join(' ')}">
    <button class="slot" aria-label="{where}: {name}"><Icon name={icon} size="78%" /></button>
  </Tooltip>
{/snippet}

<Panel aria-label="Heroes" padding="var(--space-2)" scroll style="flex: 1">
  <div class="sheet">
    <ul class="party" aria-label="Party">
      {#each heroes as member (member.id)}
        <li>
          <button
            aria-label={member.name}
            aria-pressed={member === hero}
            onclick={() => (picked = member.id)}
          >
            <Face {view} creature={member} size="2rem" />
            <span class="brief">
              {#if heroes.length < 3}<span class="truncate">{member.name}</span>{/if}
              <HealthBar creature={member} foreseen={foreseen(member.id)} slim />
            </span>
          </button>
        </li>
      {/each}
    </ul>
    {#if hero}
      <div class="title">
        <div class="truncate">
          <h2 class="truncate" dir="auto">{hero.name}</h2>
          <p class="muted truncate">
            {hero.defeated ? 'Fallen' : (codex.classes.find(hero.class ?? '')?.name ?? 'Hero')}
          </p>
        </div>
        <p class="hp numeric">
          <Icon name="hearts" /> <strong>{hero.hp}</strong>/{hero.maxHp}<span
            class="visually-hidden"
          >
            HP
          </span>
        </p>
      </div>
      <Conditions {codex} creature={hero} />
      <Hand {hero} limit={codex.rules.beads.hand_limit} />
      <Stats {codex} {view} creature={hero} />
      <div class="gear">
        <div role="group" aria-label="Equipment">
          {#each equipmentOf(codex, hero.gear) as worn (worn.slot)}{@render belonging(
              worn,
              capitalised(SLOT_NAMES[worn.slot]),
            )}{/each}
        </div>
        <div class="backpack" role="group" aria-label="Backpack">
          {#each { length: codex.rules.inventory.backpack }, place (place)}
            {const id = $derived(hero.gear.backpack[place])}
            {#if id}{@render belonging(belongingOf(codex, id), 'Backpack')}{:else}<span
                class="slot empty"
              ></span>{/if}
          {/each}
        </div>
      </div>
      {#if hero.standingReaction}
        <p class="standing">
          <span>After a dodge: <strong>{capitalised(hero.standingReaction)}</strong></span>
          {#if orders && !view.ending && !hero.defeated}
            <Button size="sm" onclick={() => orders.session.send(hero.id, { type: 'ask_again' })}>
              Ask again
            </Button>
          {/if}
        </p>
      {/if}
    {/if}
  </div>
</Panel>

<style>
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .party {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-1);
    button {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      gap: 0.2rem 0.3rem;
      width: 100%;
      padding: var(--space-1);
      border: 1px solid transparent;
      border-radius: var(--radius-md);
      background: var(--surface-sunken);
    }
    [aria-pressed='true'] {
      border-color: var(--accent);
      background: var(--accent-soft);
    }
  }
  .brief {
    display: grid;
    flex: 1 0 2.6rem;
    min-width: 0;
    font-size: var(--text-xs);
    font-weight: 600;
  }
  .title,
  .standing,
  .gear {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    font-size: var(--text-xs);
  }
  h2 {
    font-size: var(--text-lg);
  }
  .hp {
    display: flex;
    flex: none;
    align-items: center;
    color: var(--text-muted);
    font-size: var(--text-md);
    :global(svg) {
      margin-right: 0.25rem;
      color: var(--health);
    }
    strong {
      color: var(--text);
      font-size: var(--text-xl);
    }
  }
  .gear {
    flex-wrap: wrap;
    gap: var(--space-1);
    div {
      display: flex;
      flex-wrap: wrap;
      gap: 0.12rem;
    }
  }
  .slot {
    display: grid;
    width: 1.7rem;
    height: 1.7rem;
    place-items: center;
    border: 1px solid var(--brass-dark);
    border-radius: var(--radius-sm);
    background: var(--surface-raised);
    cursor: help;
  }
  .backpack .slot {
    border-color: var(--line);
    background: var(--surface-sunken);
  }
  .backpack .empty {
    border-style: dashed;
    background: none;
    cursor: default;
  }
</style>
