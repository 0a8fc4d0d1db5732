<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import { creatureById, type BattleView, type ContentIndex } from '#shared/games/battle';
  import { capitalised } from '#shared/kernel';
  import { Button, Icon, Panel, Tooltip } from '#renderer/ui';
  import type { InputController } from '../input/controller.svelte';
  import CreaturePortrait from './CreaturePortrait.svelte';
  import GearSlots from './GearSlots.svelte';
  import Traits from './Traits.svelte';
  import Hand from './Hand.svelte';
  import HealthBar from './HealthBar.svelte';
  import Stats from './Stats.svelte';

  interface Props {
    lookup: ContentIndex;
    view: BattleView;
    controller?: InputController;
    /** The creature under the cursor. */
    pointed?: string;
    oninventory?: () => void;
  }

  let { lookup, view, controller, pointed, oninventory }: Props = $props();

  const heroes = $derived(view.creatures.filter((creature) => creature.kind === 'hero'));
  const due = $derived(controller?.session.seat ?? view.turn?.actor);
  const active = $derived(heroes.find(({ id }) => id === due)?.id);
  let picked = $state<string>();
  // Through a monster's turn the panel stays with the hero who acted last.
  $effect.pre(() => {
    if (active) picked = active;
  });
  const hero = $derived(
    heroes.find(({ id }) => id === pointed) ?? heroes.find(({ id }) => id === picked) ?? heroes[0],
  );
  const previewHp = (id: string): number => creatureById(controller?.plan?.after ?? view, id).hp;
</script>

<Panel aria-label="Heroes" padding="var(--space-2)" scroll style="flex: 1">
  <div class="sheet vstack-fit">
    <ul class="party vstack gap-1" aria-label="Party">
      {#each heroes as member (member.id)}
        <li>
          <button
            class="member"
            aria-label={member.name}
            aria-pressed={member === hero}
            onclick={() => (picked = member.id)}
          >
            <CreaturePortrait {view} creature={member} size="2rem" />
            <span class="brief vstack text-xs">
              {#if heroes.length < 3}<span class="truncate">{member.name}</span>{/if}
              <HealthBar creature={member} previewHp={previewHp(member.id)} slim />
            </span>
          </button>
          {#if controller?.session.match.holds(member.id) && !view.ending && !member.defeated}
            {const { bots } = $derived(controller.session)}
            {const label = $derived(`Let the bot play ${member.name}`)}
            <Tooltip text={label}>
              <button
                class="bot"
                role="switch"
                aria-label={label}
                aria-checked={bots.has(member.id)}
                onclick={() => bots.delete(member.id) || bots.add(member.id)}
              >
                <Bot />
              </button>
            </Tooltip>
          {/if}
        </li>
      {/each}
    </ul>
    {#if hero}
      <div class="hstack justify-between gap-2 text-xs">
        <div class="who">
          <h2 class="truncate" dir="auto">{hero.name}</h2>
          <p class="muted truncate">
            {hero.defeated
              ? 'Fallen'
              : (lookup.classes.find(hero.class ?? '')?.name ??
                (hero.ward ? 'Under your protection' : 'Hero'))}
          </p>
        </div>
        <p class="hp numeric hstack">
          <Icon name="hearts" /> <strong>{hero.hp}</strong>/{hero.maxHp}<span
            class="visually-hidden"
          >
            HP
          </span>
        </p>
      </div>
      <Traits {lookup} {view} creature={hero} />
      <Hand {hero} limit={lookup.rules.beads.hand_limit} />
      <Stats {lookup} {view} creature={hero} />
      {#if hero.standingReaction}
        <p class="hstack justify-between gap-2 text-xs">
          <span>After a dodge: <strong>{capitalised(hero.standingReaction)}</strong></span>
          {#if controller?.session.match.holds(hero.id) && !view.ending && !hero.defeated}
            <Button
              size="sm"
              onclick={() => controller.session.match.play(hero.id, { type: 'ask_again' })}
            >
              Ask again
            </Button>
          {/if}
        </p>
      {/if}
      <GearSlots
        {lookup}
        gear={hero.gear}
        onopen={hero.id === controller?.session.seat ? oninventory : undefined}
      />
    {/if}
  </div>
</Panel>

<style>
  .sheet {
    gap: 0.4rem;
  }
  .party {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    li {
      position: relative;
    }
    .member {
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
  .bot {
    position: absolute;
    top: -0.35rem;
    right: -0.2rem;
    display: flex;
    padding: 0.15rem;
    border: 1px solid var(--line);
    border-radius: 50%;
    background: var(--surface);
    color: var(--text-faint);
    font-size: 0.8rem;
    &:hover {
      border-color: var(--accent);
      color: var(--accent);
    }
    &[aria-checked='true'] {
      border-color: var(--brass-dark);
      background: var(--brass-sheen);
      color: var(--on-brass);
    }
  }
  .brief {
    flex: 1 0 2.6rem;
    min-width: 0;
    font-weight: 600;
  }

  .who {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    min-width: 0;
    p {
      flex-shrink: 3;
    }
  }
  h2 {
    font-size: var(--text-lg);
  }
  .hp {
    flex: none;
    color: var(--text-muted);
    font-size: var(--text-md);
    :global(svg) {
      margin-right: 0.25rem;
      color: var(--health);
    }
    strong {
      color: var(--text);
      font-size: var(--text-xl);
      line-height: 1;
    }
  }
</style>
