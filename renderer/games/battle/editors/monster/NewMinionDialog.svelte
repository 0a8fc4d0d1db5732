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
  import { nameSchema } from '#shared/kernel';
  import { host } from '#renderer/transport';
  import { attempt, Button, Dialog, Segmented } from '#renderer/ui';

  interface Props {
    /** The summoner. */
    ref: ItemRef;
    oncreate: (id: string) => void;
    onclose: () => void;
  }

  let { ref, oncreate, onclose }: Props = $props();
  const formId = $props.id();

  let name = $state('');
  let rank = $state<Rank>('swarm');
  let isSaving = false;
  const problem = $derived(name.trim() === '' ? 'A minion needs a name.' : null);

  /** Saved to the library at once, since a summon must refer to an existing monster. */
  async function save(): Promise<string> {
    const { game, kind } = ref;
    const entries = await host.call('library.list', { game });
    const taken = new Set(entries.filter((entry) => entry.kind === kind).map(({ id }) => id));
    const id = freeId(idFromName(name.trim()), (wanted) => taken.has(wanted));
    await host.call('library.save', { game, kind, id, value: blankMinion(id, name, rank) });
    return id;
  }

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (problem || isSaving) return;
    isSaving = true;
    const id = await attempt('make the minion', save);
    isSaving = false;
    if (id !== undefined) oncreate(id);
  }
</script>

<Dialog title="A new minion" {onclose}>
  <form class="vstack gap-3" id={formId} onsubmit={create}>
    <input
      type="text"
      dir="auto"
      aria-label="Name"
      placeholder="Name"
      maxlength={nameSchema.maxLength}
      data-autofocus
      bind:value={name}
    />
    <Segmented label="Kind" options={RANKS} value={rank} onchange={(next) => (rank = next)} />
    <p class="muted">
      {RANKS.find(({ value }) => value === rank)?.advice}
      It is saved to your library and opens in a window of its own.
    </p>
  </form>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" form={formId} disabledReason={problem}>Create</Button>
  {/snippet}
</Dialog>

<style>
  form {
    font-size: var(--text-md);
  }
</style>
