<script lang="ts">
  import { FACE_DOWN, nameCards, sidesOf } from '#shared/games/kingdoms';
  import type { Battle, Player, ContentIndex, KingdomsState } from '#shared/games/kingdoms';
  import { Icon } from '#renderer/ui';
  import CardFace from '../cards/CardFace.svelte';
  import Fan from '../cards/Fan.svelte';
  import Stack from '../cards/Stack.svelte';
  import Tokens from '../cards/Tokens.svelte';
  import Banner from './Banner.svelte';
  import StrengthTable from './StrengthTable.svelte';
  import type { StageName } from './stages';
  import { cardCopies, faceOf } from '../cards/looks';

  interface Props {
    rules: ContentIndex;
    view: KingdomsState;
    battle: Battle;
    player: Player;
    reached: (stage: StageName) => boolean;
  }

  let { rules, view, battle, player, reached }: Props = $props();
  const army = $derived(battle.armies.find(({ seat }) => seat === player.seat));
  const isVictor = $derived(reached('Winner') && battle.winner === player.seat);
  const lost = $derived((reached('Casualties') && army?.lost) || []);
</script>

<Banner {view} {player} {isVictor}>
  {#snippet aside()}
    {#if isVictor}
      <span class="victor hstack gap-2">
        Victor <Tokens {rules} pile={battle.prizes} lead="Claims" />
      </span>
    {/if}
  {/snippet}
  {#if army}
    <Fan
      label="{player.name}’s army"
      items={cardCopies(rules, army.cards, lost)}
      keyOf={({ key }) => key}
    >
      {#snippet children({ id, isMarked })}
        <span class={['turning', { fallen: isMarked }]}>
          <span class="front">
            <Stack {rules} {id} label={isMarked ? `${rules.card(id).name}, fallen` : undefined} />
          </span>
          <span class="back"><CardFace figure={faceOf(rules, FACE_DOWN)} /></span>
          {#if isMarked}<span class="skull">
              <Icon name="skull-crossed-bones" size="100%" />
            </span>{/if}
        </span>
      {/snippet}
    </Fan>
    <StrengthTable
      {rules}
      {view}
      {battle}
      {army}
      sides={sidesOf(battle.clashes, army.seat)}
      {reached}
    />
    <p class={['losses', { hidden: !reached('Casualties'), 'has-losses': army.lost.length > 0 }]}>
      {army.lost.length > 0 ? `Loses ${nameCards(rules, army.lost)}` : 'No losses'}
      {#if army.spared > 0}<span>Defense spares {army.spared}</span>{/if}
    </p>
  {:else}
    <p class="absent muted vstack gap-2">
      <Icon name="castle" size="3rem" />Stays behind the walls
    </p>
  {/if}
</Banner>

<style>
  .turning {
    position: relative;
    display: block;
    transition: translate var(--gentle) var(--ease);
  }
  .front,
  .back {
    display: block;
    animation: 220ms calc(550ms + var(--at) * 70ms) both;
  }
  .front {
    animation-name: turn-up;
    animation-delay: calc(770ms + var(--at) * 70ms);
    transition: filter 600ms;
  }
  .back {
    position: absolute;
    inset: 0;
    pointer-events: none;
    animation-name: turn-up;
    animation-direction: reverse;
  }
  .fallen {
    translate: 0 5%;
  }
  .fallen .front {
    filter: grayscale(1) brightness(0.5);
  }
  .skull {
    position: absolute;
    top: 26%;
    left: 6%;
    width: 46%;
    color: #ff6a57;
    filter: drop-shadow(0 0 0.2rem #000);
    pointer-events: none;
    animation: stamp var(--gentle) var(--ease);
  }
  .victor {
    --token: 2.1rem;
    color: var(--accent);
    font: 700 var(--text-md) var(--font-display);
    animation: stamp var(--gentle) var(--ease);
  }
  .losses {
    margin-top: auto;
    font-weight: 620;
    text-align: center;
  }
  .losses span {
    margin-left: var(--space-1);
    color: var(--guard);
    font-size: var(--text-sm);
    white-space: nowrap;
  }
  .has-losses {
    color: var(--danger);
  }
  .hidden {
    visibility: hidden;
  }
  .absent {
    flex: 1;
    place-content: center;
    justify-items: center;
  }
  @keyframes turn-up {
    from {
      scale: 0 1;
    }
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2;
    }
  }
</style>
