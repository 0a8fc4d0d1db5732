<script lang="ts">
  import {
    bossOf,
    creatureById,
    DIFFICULTY_NAMES,
    harderThan,
    partyOf,
    tallyBattle,
    wardOf,
  } from '#shared/games/battle';
  import { counted } from '#shared/kernel';
  import { attempt, Button, Dialog, Icon } from '#renderer/ui';
  import LevelBadge from '../../art/LevelBadge.svelte';
  import { challenge } from '../../commands';
  import type { FightSession } from '../session.svelte';
  import CreaturePortrait from '../panels/CreaturePortrait.svelte';
  import EndButtons from './EndButtons.svelte';

  let { session, onclose }: { session: FightSession; onclose: () => void } = $props();

  const COLUMNS = [
    ['dealt', 'Dealt'],
    ['taken', 'Taken'],
    ['dodged', 'Dodged'],
    ['guarded', 'Guarded'],
    ['healed', 'Healed'],
    ['turns', 'Turns'],
    ['beadsSpent', 'Beads spent'],
  ] as const;

  const view = $derived(session.match.view);
  const won = $derived(view.ending === 'victory');
  const level = $derived(view.difficulty ?? 'standard');
  /** A campaign has its level, and a playtest its editor. */
  const next = $derived.by(() => {
    const { isGuest, summary } = session.match;
    return won && !isGuest && !summary.parent && !summary.playtest && harderThan(level);
  });
  const tally = $derived(tallyBattle(session.match.events));
  const rotation = $derived(Math.floor(view.now / session.lookup.rules.wheel.segments) + 1);

  const summaryText = $derived.by(() => {
    const boss = bossOf(view);
    const why = session.match.events.findLast((event) => event.type === 'battle_ended')?.why;
    const standing = partyOf(view).filter(({ defeated }) => !defeated);
    const feat = boss.defeated
      ? `${boss.name} fell`
      : view.goal.kind === 'reach'
        ? 'The party got through'
        : view.goal.kind === 'custom'
          ? 'The goal was met'
          : 'The ordeal ended';
    if (why === 'ward') return `${wardOf(view)?.name} fell in rotation\u00a0${rotation}.`;
    if (why === 'lost') return `The goal was lost in rotation\u00a0${rotation}.`;
    if (won)
      return `${feat} in rotation\u00a0${rotation}, with ${counted(standing.length, 'hero', 'heroes')} still standing.`;
    const fate =
      why === 'conceded' ? 'conceded' : why === 'helpless' ? 'could no longer act' : 'fell';
    const left =
      boss && !boss.defeated ? ` ${boss.name} had ${boss.hp} of ${boss.maxHp} HP left.` : '';
    return `The party ${fate} in rotation\u00a0${rotation}.${left}`;
  });
</script>

<Dialog title={won ? 'Victory' : 'Defeat'} width="46rem" {onclose}>
  <div class={['crest vstack gap-2', { won }]}>
    <span class="emblem"><Icon name={won ? 'laurel-crown' : 'broken-skull'} size="6rem" /></span>
    <p>{summaryText}</p>
    <div class="hstack gap-3">
      <LevelBadge {level} prefix="Difficulty" />
      {#if next}
        <button
          class="harder text-sm"
          onclick={() =>
            attempt('set up the battle', () => challenge(bossOf(view).definition, next))}
        >
          Try it on {DIFFICULTY_NAMES[next]}
        </button>
      {/if}
    </div>
  </div>
  <table aria-label="Statistics">
    <thead>
      <tr>
        <td></td>{#each COLUMNS as [key, name] (key)}<th scope="col">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each tally.creatures as row (row.id)}
        <tr>
          <th scope="row">
            <span>
              <CreaturePortrait {view} creature={creatureById(view, row.id)} size="1.8rem" />
              <span class="truncate">{row.name}</span>
            </span>
          </th>
          {#each COLUMNS as [key] (key)}<td class={['numeric', { none: row[key] === 0 }]}>
              {row[key]}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#snippet footer()}
    <Button variant="ghost" onclick={onclose}>Look at the board</Button>
    <EndButtons {session} />
  {/snippet}
</Dialog>

<style>
  .crest {
    --glow: #c2331f;
    justify-items: center;
    margin-bottom: var(--space-3);
    padding: var(--space-4);
    border-radius: var(--radius-lg);
    background:
      radial-gradient(
        ellipse at 50% 35%,
        color-mix(in srgb, var(--glow) 45%, transparent),
        transparent 65%
      ),
      #15110f;
    color: #f6ead2;
    text-align: center;
    p {
      font: 700 var(--text-lg) / 1.3 var(--font-display);
      text-wrap: balance;
      overflow-wrap: anywhere;
    }
  }
  .won {
    --glow: #e0a83a;
    .emblem {
      color: var(--brass-light);
    }
  }
  .harder {
    color: #ffd05a;
    text-decoration: underline;
  }
  .emblem {
    display: flex;
    filter: drop-shadow(0 0 0.8rem var(--glow));
    animation: crown 0.7s var(--ease);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    text-align: center;
  }
  thead th {
    color: var(--text-muted);
    font-size: var(--text-xs);
    font-weight: 560;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  tbody th > span {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    max-width: 14rem;
    padding: var(--space-1) 0;
    font-weight: 600;
  }
  td {
    font-weight: 700;
  }
  .none {
    color: var(--text-faint);
    font-weight: 400;
  }
  @media (width < 600px) {
    thead th {
      rotate: 180deg;
      white-space: nowrap;
      text-align: start;
      writing-mode: vertical-rl;
    }
    tbody th > span {
      max-width: 7.5rem;
      font-size: var(--text-sm);
    }
    td {
      min-width: 1.6rem;
      white-space: nowrap;
    }
  }
  @keyframes crown {
    from {
      opacity: 0;
      scale: 2;
    }
  }
</style>
