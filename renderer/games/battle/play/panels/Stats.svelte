<script lang="ts">
  import {
    basicAttack,
    describeAttack,
    extraStatSheet,
    statSheet,
    type BattleView,
    type ContentIndex,
    type Creature,
    type Term,
  } from '#shared/games/battle';
  import { capitalised, signed } from '#shared/kernel';
  import { Icon, Tooltip } from '#renderer/ui';
  import { extraStatLook, STAT_ICONS } from '../../board/appearance';

  let { lookup, view, creature }: { lookup: ContentIndex; view: BattleView; creature: Creature } =
    $props();

  /** Label, value, explanation, and the terms that add up to the value. */
  type StatRow = [keyof typeof STAT_ICONS, number | null, string, readonly Term[]];

  const shown = $derived.by((): StatRow[] => {
    const { evasion, armor, guard, speed, power, agility } = statSheet(lookup, view, creature);
    const part = (name: string, terms: readonly Term[]): Term[] =>
      terms.map((term) => ({ ...term, source: `${name}: ${term.source}` }));
    const defensive: StatRow[] = [
      ['evasion', evasion.total, 'Dodges an attack whose Agility is no higher.', evasion.terms],
      [
        'defense',
        armor.total + guard.total,
        `Armor ${armor.total} + Guard ${guard.total}. Guards an attack whose Power is no higher.`,
        [...part('Armor', armor.terms), ...part('Guard', guard.terms)],
      ],
    ];
    if (creature.kind === 'monster') {
      return [
        ...defensive,
        ['speed', speed.total, 'How far it moves before it attacks.', speed.terms],
      ];
    }
    const attack = basicAttack(lookup, view, creature);
    const weapon = `${attack.name}: ${describeAttack(lookup, attack).join(' ')}`;
    const sources = (total: number | null, bonus: typeof power): Term[] =>
      total === null
        ? []
        : [
            { source: `${attack.name} in these hands`, amount: total - bonus.total },
            ...bonus.terms,
          ];
    return [
      ...defensive,
      [
        'agility',
        attack.agility,
        `Has to beat Evasion.\n${weapon}`,
        sources(attack.agility, agility),
      ],
      ['power', attack.power, `Has to beat Defense.\n${weapon}`, sources(attack.power, power)],
    ];
  });

  const rows = $derived([
    ...shown.map(([stat, total, meaning, terms]) => {
      return { name: capitalised(stat), icon: STAT_ICONS[stat], total, meaning, terms };
    }),
    ...extraStatSheet(lookup, view, creature).map((stat) => ({
      ...stat,
      ...extraStatLook(lookup, stat.id),
    })),
  ]);
</script>

<ul class={creature.kind} aria-label="Stats" style:--columns={shown.length}>
  {#each rows as { name, icon, total: value, meaning, terms }, place (place)}
    <li>
      <Tooltip>
        {#snippet content()}
          <strong>{name} {value}</strong>
          <span class="line muted">{meaning}</span>
          {#each terms as { source, amount }, index (index)}
            <span class="line term justify-between gap-4">
              <span>{source}</span> <strong class="numeric">{signed(amount)}</strong>
            </span>
          {/each}
        {/snippet}
        <button class="hstack">
          <span class="name truncate">{name}</span>
          <span class="value numeric hstack">
            <Icon name={icon} size="0.95rem" />
            {value ?? '–'}
          </span>
        </button>
      </Tooltip>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: var(--space-1);
  }
  button {
    flex-direction: column-reverse;
    width: 100%;
    padding: 0.15rem 0;
    border-radius: var(--radius-sm);
    background: var(--surface-sunken);
    line-height: 1.2;
    cursor: help;
  }
  .monster button {
    flex-direction: row;
    justify-content: center;
    gap: 0.35rem;
  }
  .name {
    color: var(--text-muted);
    max-width: 100%;
    font-size: 0.72rem;
  }
  .value {
    gap: 0.2rem;
    font-weight: 750;
    :global(svg) {
      color: var(--accent);
    }
  }
  .line {
    display: block;
  }
  .term {
    display: flex;
  }
</style>
