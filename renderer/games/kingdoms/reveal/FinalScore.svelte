<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { playerAt, standings } from '#shared/games/kingdoms';
  import type { ContentIndex, KingdomsState } from '#shared/games/kingdoms';
  import { counted, listed } from '#shared/kernel';
  import { Icon, playSound, settings } from '#renderer/ui';
  import Mat from '../cards/Mat.svelte';
  import Hand from '../cards/Hand.svelte';
  import Banner from './Banner.svelte';

  /**
   * `children` are the buttons. Without them, as in a replay, it takes no focus and plays no sound.
   */
  let { rules, view, children }: { rules: ContentIndex; view: KingdomsState; children?: Snippet } =
    $props();
  const scores = $derived(standings(rules, view));
  const winners = $derived(scores.filter(({ place }) => place === 1));
  const names = $derived(listed(winners.map(({ seat }) => playerAt(view, seat).name)));
  const isOnArtifacts = $derived(scores[winners.length]?.total === scores[0]?.total);
  const { score } = $derived(rules.ruleset);
  const PLACES = ['1st', '2nd', '3rd', '4th'];

  function announce(heading: HTMLElement): void {
    if (!children) return;
    heading.focus();
    untrack(() => playSound('victory', settings.volume));
  }
</script>

{#snippet line(icon: string, name: string, working: string, points: number)}
  <tr>
    <th scope="row"><Icon name={icon} /> {name}</th>
    <td class="muted">{working}</td>
    <td class="points">{points}</td>
  </tr>
{/snippet}

<Mat rows="auto 1fr auto">
  <div class="head">
    <Icon name="laurel-crown" size="3.6rem" />
    <h2 tabindex="-1" {@attach announce}>
      {names}
      {winners.length > 1 ? 'share the realm' : 'rules the realm'}
    </h2>
    <p class="muted">
      With {counted(winners[0]!.total, 'point')}{isOnArtifacts ? ', and the most artifacts' : ''}.
    </p>
  </div>
  <div class="scores vstack gap-3">
    {#each scores as { seat, place, artifacts, battles, attack, points, total } (seat)}
      {const player = $derived(playerAt(view, seat))}
      <Banner {view} {player} isVictor={place === 1}>
        {#snippet aside()}<span class="place">{PLACES[place - 1]}</span>{/snippet}
        <Hand {rules} hand={player.hand} label="{player.name}’s last hand" />
        <table class="numeric" aria-label="{player.name}’s score">
          <tbody>
            {@render line(
              'jewel-crown',
              'Artifacts',
              `${artifacts} × ${score.artifact}`,
              points.artifacts,
            )}
            {@render line(
              'laurel-crown',
              'Battles won',
              `${battles} × ${score.battle}`,
              points.battles,
            )}
            {@render line(
              'broadsword',
              'Standing army',
              `${attack} ÷ ${score.attack_per_point}`,
              points.army,
            )}
          </tbody>
          <tfoot>
            <tr><th scope="row" colspan="2">Total</th><td class="points">{total}</td></tr>
          </tfoot>
        </table>
      </Banner>
    {/each}
  </div>
  <div class="ways hstack wrap gap-3">{@render children?.()}</div>
</Mat>

<style>
  .head {
    display: grid;
    justify-items: center;
    padding-top: var(--space-2);
    color: var(--accent);
    text-align: center;
  }
  h2 {
    color: var(--text);
    font-size: clamp(var(--text-xl), 4vw, var(--text-2xl));
  }
  .scores {
    --card: 6.2rem;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16.5rem), 1fr));
    align-self: center;
  }
  .place {
    color: var(--accent);
    font-size: var(--text-lg);
    font-weight: 700;
  }
  table {
    width: min(100%, 22rem);
    margin: 0 auto;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.2rem 0;
    font-weight: 400;
    text-align: end;
  }
  th {
    text-align: start;
  }
  th :global(svg) {
    color: var(--accent);
  }
  td.muted {
    font-size: var(--text-sm);
  }
  .points {
    width: 2.6rem;
    font-weight: 700;
  }
  tfoot {
    border-top: 1px solid var(--line-strong);
    font-size: var(--text-xl);
  }
  tfoot th {
    font: 700 var(--text-lg) var(--font-display);
  }
  .ways {
    justify-content: center;
    text-align: center;
  }
</style>
