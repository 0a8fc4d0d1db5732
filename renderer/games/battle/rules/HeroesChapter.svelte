<script lang="ts">
  import type { Codex } from '../../../../shared/games/battle';
  import { ATTRIBUTES, type Attribute, type Formula } from '../../../../shared/games/battle/schema';
  import Entry from '../heroes/Entry.svelte';
  import Group from '../heroes/Group.svelte';
  import { ATTRIBUTE_WORDS } from '../heroes/vocabulary';
  import Card from './Card.svelte';

  let { codex }: { codex: Codex } = $props();
  const { attributes, derived: formulas } = $derived(codex.rules);

  function gain(what: string, { base, per }: Formula): string {
    const each = per === 1 ? 'each point' : `every ${per} points`;
    return `${what}: ${base === 0 ? '+1' : `${base}, and +1`} for ${each}.`;
  }

  const gains: Record<Attribute, string[]> = $derived({
    str: [gain('Power in melee', formulas.melee_power)],
    dex: [gain('Evasion', formulas.evasion), gain('Agility', formulas.agility)],
    mnd: [
      gain('Power of magical and bead-paid attacks', formulas.mind_power),
      gain('Paid actions that heal, prevent or move', formulas.potency),
    ],
    spr: [gain('HP', formulas.hp), gain('Opening hand', formulas.opening_hand)],
  });
</script>

<Group
  title="Attributes"
  note="{attributes.points} points in all, {attributes.min} to {attributes.max} in each."
>
  {#each ATTRIBUTES as attribute (attribute)}
    <Card><Entry {codex} {...ATTRIBUTE_WORDS[attribute]} sentences={gains[attribute]} /></Card>
  {/each}
</Group>

<Group title="Classes">
  {#each codex.classes.all as { id, name, icon, description, actions } (id)}
    <Card><Entry {codex} {name} {icon} {actions} sentences={[]} flavour={description} /></Card>
  {/each}
</Group>
