<script lang="ts" module>
  export const RANKS: { value: Rank; label: string; advice: string }[] = [
    { value: 'swarm', label: 'Swarm', advice: 'Frail, and dangerous in numbers.' },
    { value: 'elite', label: 'Elite', advice: 'Tougher, with a small bag of its own.' },
    { value: 'totem', label: 'Totem', advice: 'Stands still, and strengthens its side.' },
  ];
</script>

<script lang="ts">
  import { freeId, type ItemRef } from '#shared/content/editing';
  import { blankMinion, type Rank } from '#shared/games/battle/editing/monster';
  import { idFromName } from '#shared/games/battle';
  import { host } from '#renderer/transport';
  import { attempt, Segmented } from '#renderer/ui';
  import NameDialog from '#renderer/ui/NameDialog.svelte';

  interface Props {
    /** The summoner. */
    ref: ItemRef;
    oncreate: (id: string) => void;
    onclose: () => void;
  }

  let { ref, oncreate, onclose }: Props = $props();
  let rank = $state<Rank>('swarm');

  /** Saved to the library at once, since a summon must refer to an existing monster. */
  async function save(name: string): Promise<string> {
    const { game, kind } = ref;
    const entries = await host.call('library.list', { game });
    const taken = new Set(entries.filter((entry) => entry.kind === kind).map(({ id }) => id));
    const id = freeId(idFromName(name.trim()), (wanted) => taken.has(wanted));
    await host.call('library.save', { game, kind, id, value: blankMinion(id, name, rank) });
    oncreate(id);
    return id;
  }
</script>

<NameDialog
  title="A new minion"
  action="Create"
  onname={(name) => attempt('make the minion', () => save(name))}
  {onclose}
>
  <Segmented label="Kind" options={RANKS} value={rank} onchange={(next) => (rank = next)} />
  <p class="muted">
    {RANKS.find(({ value }) => value === rank)?.advice}
    It is saved to your library and opens in a window of its own.
  </p>
</NameDialog>
