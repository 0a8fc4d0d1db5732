<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { BOT_NAMES, BOT_TITLES, CRESTS, LONGEST_NAME } from '#shared/games/kingdoms';
  import { Icon, IconButton, Segmented } from '#renderer/ui';
  import type { PlayerChoice } from './choices';

  interface Props {
    at: number;
    player: PlayerChoice;
    onchange: (player: PlayerChoice) => void;
    /** Absent when there are too few players to remove one. */
    onremove?: () => void;
  }

  let { at, player, onchange, onremove }: Props = $props();
  const crest = $derived(CRESTS[at]!);
  const seat = $derived(`Player ${at + 1}`);
</script>

<li class="vstack-fit gap-2" style:--player-colour={crest.colour}>
  <div class="flag"><Icon name={crest.icon} size="4.6rem" /></div>
  {#if onremove}
    <span class="remove">
      <IconButton icon={X} size="sm" label="Remove player {at + 1}" onclick={onremove} />
    </span>
  {/if}
  <input
    type="text"
    dir="auto"
    aria-label="{seat}’s name"
    placeholder={crest.name}
    maxlength={LONGEST_NAME}
    value={player.name}
    oninput={(event) => onchange({ ...player, name: event.currentTarget.value })}
  />
  <Segmented
    label="{seat} is"
    options={[
      { value: 'person', label: 'Person' },
      { value: 'bot', label: 'Bot' },
    ]}
    value={player.bot ? 'bot' : 'person'}
    onchange={(kind) => onchange({ ...player, bot: kind === 'bot' ? 'tactical' : undefined })}
  />
  {#if player.bot}
    <select
      aria-label="{seat}’s strategy"
      bind:value={() => player.bot, (bot) => onchange({ ...player, bot })}
    >
      {#each BOT_NAMES as bot (bot)}<option value={bot}>{BOT_TITLES[bot].name}</option>{/each}
    </select>
  {/if}
  <p class="muted text-sm">
    {player.bot
      ? BOT_TITLES[player.bot].note
      : 'Plays on this screen, or joins from their own device.'}
  </p>
</li>

<style>
  li {
    position: relative;
    align-content: start;
    padding: 0 var(--space-3) var(--space-3);
    border: 1px solid color-mix(in srgb, var(--player-colour) 65%, var(--line-strong));
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow-md);
    text-align: center;
  }
  .flag {
    justify-self: center;
    margin-bottom: var(--space-1);
    padding: var(--space-4) var(--space-3) 2.3rem;
    border: 0.25rem double var(--brass);
    border-block: 0;
    background: linear-gradient(#00000055, transparent 25%), var(--player-colour);
    color: var(--brass-light);
    clip-path: polygon(0 0, 100% 0, 100% 100%, 50% 82%, 0 100%);
  }
  .remove {
    position: absolute;
    top: var(--space-1);
    right: var(--space-1);
  }
  input {
    font: 700 1.1rem var(--font-display);
    text-align: center;
  }
  p {
    line-height: 1.3;
  }
</style>
