import {
  describeAura,
  describeBody,
  describeCondition,
  describePace,
  describePart,
  describeTakes,
  describeTrigger,
  machineOf,
  nameOf,
  triggersOf,
  type BattleView,
  type ContentIndex,
  type Creature,
  type Monster,
} from '#shared/games/battle';
import { takesOf } from '#shared/games/battle/rules/stats';
import { counted } from '#shared/kernel';
import { conditionLabel } from '../../board/appearance';

/** Something that a creature is or has, in a word or two, with its rules. */
export interface Trait {
  tone: 'boon' | 'bane' | 'ability' | 'broken';
  icon: string | undefined;
  name: string;
  note?: string;
  rules: string[];
}

export function conditionTraits(lookup: ContentIndex, creature: Creature): Trait[] {
  return creature.conditions.map((active) => {
    const condition = lookup.conditions.get(active.id);
    return {
      tone: condition.boon ? 'boon' : 'bane',
      icon: condition.icon,
      name: conditionLabel(lookup, active),
      note: active.turns === null ? undefined : counted(active.turns, 'turn'),
      rules: describeCondition(lookup, condition),
    };
  });
}

function bodyTraits(lookup: ContentIndex, monster: Monster): Trait[] {
  const { definition } = machineOf(lookup, monster);
  const traits = (definition.parts ?? []).map((part): Trait => {
    const left = monster.parts?.[part.id];
    return {
      tone: left ? 'ability' : 'broken',
      icon: left ? 'targeted' : 'broken-bone',
      name: nameOf(part),
      note: left ? `${left}/${part.hp}` : 'broken',
      rules: describePart(lookup, part),
    };
  });
  if (monster.facing) {
    const rules = describeBody(lookup, { ...definition, parts: [] });
    traits.unshift({ tone: 'ability', icon: 'compass', name: `Faces ${monster.facing}`, rules });
  }
  if (monster.pace) {
    const name = monster.pace > 0 ? 'Quick' : 'Slow';
    const note = `on 0–${Math.abs(monster.pace) - 1}`;
    const rules = ['For the size of the party.', describePace(lookup, monster.pace)];
    traits.push({ tone: 'ability', icon: 'cartwheel', name, note, rules });
  }
  const aura = describeAura(lookup, definition);
  if (aura.length > 0) traits.push({ tone: 'ability', icon: 'aura', name: 'Aura', rules: aura });
  return traits;
}

/** Its facing, parts, aura and triggers. A condition's triggers are told with the condition. */
export function abilityTraits(lookup: ContentIndex, view: BattleView, creature: Creature): Trait[] {
  const voice = creature.kind === 'hero' ? 'you' : 'it';
  const borne = creature.conditions.flatMap(({ id }) => lookup.conditions.get(id).triggers ?? []);
  const own = triggersOf(lookup, creature).filter(
    ({ isReward, definition }) => !isReward && !borne.some((trigger) => trigger === definition),
  );
  const traits = creature.kind === 'monster' ? bodyTraits(lookup, creature) : [];
  for (const [name, triggers] of Map.groupBy(own, (trigger) => trigger.name)) {
    traits.push({
      tone: 'ability',
      icon: 'power-lightning',
      name: creature.name.startsWith(name) ? 'Ability' : name,
      rules: [
        ...new Set(
          triggers.flatMap(({ when, definition }) =>
            when === 'part_broken' ? [] : describeTrigger(lookup, { ...definition, when }, voice),
          ),
        ),
      ],
    });
  }
  const takes = takesOf(lookup, view, creature);
  if (takes) {
    const tone = takes === 'none' || takes < 0 ? 'boon' : 'bane';
    const rules = ['For now, because of a condition or an aura.'];
    traits.push({ tone, icon: 'magic-shield', name: `Takes ${describeTakes(takes)}`, rules });
  }
  return traits;
}
