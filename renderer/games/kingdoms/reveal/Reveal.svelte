<script lang="ts">
  import { untrack } from 'svelte';
  import type { Battle, ContentIndex, KingdomsState } from '#shared/games/kingdoms';
  import { Button, playSound, settings } from '#renderer/ui';
  import Mat from '../cards/Mat.svelte';
  import Army from './Army.svelte';
  import { narrate, STAGES, type StageName } from './stages';

  /** Walks through one battle, by itself or as its stages are clicked. */
  interface Props {
    rules: ContentIndex;
    view: KingdomsState;
    battle: Battle;
    /** Starts at the last stage, without animation. */
    isStill?: boolean;
    /** Whether the animation is still running. */
    isPlaying?: boolean;
    oncontinue?: () => void;
  }

  let { rules, view, battle, isStill, isPlaying = $bindable(), oncontinue }: Props = $props();
  const LAST = STAGES.length - 1;
  let at = $state(untrack(() => (isStill || settings.animationSpeed === 0 ? LAST : 0)));
  let isHeld = $state(false);
  const stage = $derived(STAGES[at]!);
  const reached = (name: StageName): boolean => at >= STAGES.findIndex((one) => one.name === name);

  $effect(() => {
    isPlaying = at < LAST && !isHeld;
    if (at === LAST || isHeld) return undefined;
    const timer = setTimeout(() => (at += 1), stage.pause / (settings.animationSpeed || 1));
    return () => clearTimeout(timer);
  });

  $effect(() => {
    const { sound } = stage;
    if (!isStill) untrack(() => playSound(sound, settings.volume));
  });

  function show(wanted: number): void {
    [at, isHeld] = [wanted, true];
  }
</script>

<Mat rows="auto 1fr auto">
  <div class="head">
    <h2 tabindex="-1" {@attach (heading) => oncontinue && heading.focus()}>
      The battle of turn {battle.turn}
    </h2>
    <ol aria-label="Stages">
      {#each STAGES as { name }, index (name)}
        <li>
          <button
            class={{ past: index < at }}
            aria-current={index === at ? 'step' : undefined}
            onclick={() => show(index)}
          >
            {name}
          </button>
        </li>
      {/each}
    </ol>
  </div>
  <div class={['armies', { duel: view.players.length === 2 }]}>
    {#each view.players as player (player.seat)}
      <Army {rules} {view} {battle} {player} {reached} />
    {/each}
  </div>
  <div class="foot">
    <p class="vstack break-anywhere" role="status">{narrate(rules, view, battle, stage.name)}</p>
    {#if oncontinue}
      <Button variant="primary" size="lg" onclick={() => (at < LAST ? show(LAST) : oncontinue())}>
        {at < LAST ? 'Skip' : 'Continue'}
      </Button>
    {/if}
  </div>
</Mat>

<style>
  .head,
  .foot {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    text-align: center;
  }
  ol {
    display: flex;
    overflow: hidden;
    border: 1px solid var(--brass-dark);
    border-radius: var(--radius-round);
    background: var(--surface);
  }
  li button {
    padding: 0.35rem var(--space-4);
    color: var(--text-muted);
    font: 700 var(--text-sm) var(--font-display);
    outline-offset: -0.2rem;
    transition: color var(--gentle);
  }
  li .past {
    color: var(--accent);
  }
  li [aria-current] {
    background: var(--brass-sheen);
    color: var(--on-brass);
  }
  .armies {
    --card: 6.2rem;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-3);
    align-self: center;
  }
  .duel {
    --card: 9.6rem;
  }
  p {
    align-content: center;
    max-width: 56rem;
    min-height: 2.7em;
    font-size: 1.1rem;
    line-height: 1.3;
  }
  @media (width < 900px) {
    .armies {
      --card: 4.2rem;
      grid-auto-flow: row;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
      gap: var(--space-2);
    }
    h2 {
      font-size: var(--text-lg);
    }
    li button {
      padding-inline: 0.45rem;
      font: 650 var(--text-xs) / 1.6 var(--font-text);
    }
    .foot {
      position: sticky;
      bottom: 0;
      z-index: 1;
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      padding: var(--space-2);
      border: 1px solid var(--brass-dark);
      border-radius: var(--radius-lg);
      background: var(--surface);
    }
    .foot p {
      font-size: var(--text-sm);
    }
  }
</style>
