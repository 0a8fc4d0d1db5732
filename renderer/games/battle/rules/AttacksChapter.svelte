<script lang="ts">
  import {
    capitalised,
    describeModifier,
    describeReaction,
    MODIFIERS,
    REACTIONS,
    type Codex,
  } from '../../../../shared/games/battle';
  import { Icon } from '../../../ui';
  import { STAT_ICONS } from '../fight/looks';
  import Group from '../heroes/Group.svelte';
  import Card from './Card.svelte';
  import Points from './Points.svelte';

  let { codex }: { codex: Codex } = $props();
  const modifiers = $derived(
    MODIFIERS.map((id): [string, string] => {
      const name = capitalised(id);
      return [name, capitalised(describeModifier(codex, id).replace(`${name}: `, ''))];
    }),
  );
  const reactions = $derived(
    [...REACTIONS, 'pass' as const].map((id): [string, string] => [
      capitalised(id),
      describeReaction(codex, id),
    ]),
  );

  const RESULTS = [
    {
      name: 'Dodged',
      icon: STAT_ICONS.evasion,
      colour: 'var(--dodge)',
      when: 'First: if Evasion is at least the attack’s Agility.',
    },
    {
      name: 'Guarded',
      icon: STAT_ICONS.defense,
      colour: 'var(--guard)',
      when: 'Then: if Defense (Armor + Guard) is at least its Power.',
    },
    {
      name: 'Hit',
      icon: 'sword-wound',
      colour: 'var(--hit)',
      when: 'Otherwise it deals its damage. Power only gets it through.',
    },
  ];
</script>

<Group title="The result" cell="13rem">
  {#each RESULTS as { name, icon, colour, when } (name)}
    <Card>
      <h3 style:color={colour}><Icon name={icon} size="1.9rem" />{name}</h3>
      <p>{when}</p>
    </Card>
  {/each}
</Group>

<Group title="Modifiers">
  <Points
    points={[
      ...modifiers,
      [
        'Crush',
        `${codex.rules.attacks.crush_damage} more damage when Power beats Defense by the number given.`,
      ],
      [
        'Areas',
        'Each creature in an area is attacked by itself, allies too unless they are spared. Walls give shelter.',
      ],
    ]}
  />
</Group>

<Group title="Reactions" note="After a dodge, for free, once between a creature’s own turns.">
  <Points points={reactions} />
</Group>

<style>
  h3 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-bottom: var(--space-1);
  }

  p {
    font-size: 0.93rem;
  }
</style>
