import { percent, sentences, signed } from '#shared/kernel';
import { averageOf, diceOf } from '#shared/tabletop/dice';
import { actionsOf, itemsCarried, woundedOf, type Action } from '../rules/actions';
import { forecast, heroStrike } from '../rules/attack';
import { phaseOf } from '../rules/inputs';
import { createMonsters } from '../rules/monsters';
import { totalBonus, usesLeft } from '../rules/party';
import type { Position } from '../rules/play';
import { chanceOfPassing, visibleChoices, chosenHere, eventOf } from '../rules/story';
import { skillOf, whyNotChoose } from '../rules/story';
import { openingOf } from '../rules/turns';
import type { AdventureInput, Choice, Encounter, Item } from '../schema';
import type { Creature } from '../state';
import { describeBlow } from '../text/features';
import type { Option, Target } from '../view';

function option(parts: Pick<Option, 'key' | 'kind' | 'label'> & Partial<Option>): Option {
  return {
    detail: '',
    description: '',
    hero: null,
    reason: null,
    input: null,
    targets: [],
    chance: null,
    condition: null,
    spends: false,
    repeated: false,
    ...parts,
  };
}

function healTarget(
  { id, name, hp, maxHp }: Creature,
  heals: string,
  input: AdventureInput,
): Target {
  const expected = Math.min(maxHp - hp, averageOf(diceOf(heals)));
  return { id, name, input, detail: `${hp} of ${maxHp} HP`, expected, conditionChance: 0 };
}

function left(count: number): string | false {
  return count < Infinity && `${count} left`;
}

function describeItem({ state }: Position, { id, heals, damage }: Item): string {
  const count = state.items.filter((other) => other === id).length;
  return `${heals === undefined ? `on all, ${damage}` : `heals ${heals}`} · ${left(count)}`;
}

function targetOf(position: Position, action: Action, target: Creature): Target {
  const { hero, feature, item, picks } = action;
  const input: AdventureInput = { type: 'act', feature: feature.id };
  if (item) input.item = item.id;
  if (picks) input.target = target.id;
  const heals = feature.type === 'heal' ? feature.heals : item?.heals;
  if (heals !== undefined) return healTarget(target, heals, input);
  const { id, name } = target;
  if (feature.type !== 'attack') {
    const expected = item?.damage === undefined ? 0 : averageOf(diceOf(item.damage));
    return { id, name, input, detail: '', expected, conditionChance: item ? 0 : 1 };
  }
  const strike = heroStrike(position, hero, feature);
  const { chance, anyChance, expected } = forecast(position, strike, target);
  const conditionChance = (anyChance * (feature.inflicts?.chance ?? 0)) / 100;
  return { id, name, input, detail: `${percent(chance)} to hit`, expected, conditionChance };
}

function describeAction(position: Position, { hero, feature, item }: Action): string {
  if (item) return describeItem(position, item);
  const strike = feature.type === 'attack' && heroStrike(position, hero, feature);
  const rules = strike
    ? describeBlow(strike.blow, strike.toHit, totalBonus(strike.bonuses))
    : position.lookup.featureRules.get(feature);
  return sentences(rules, left(usesLeft(hero, feature))).join(' · ');
}

function actionOption(position: Position, action: Action): Option {
  const { hero, feature, item, picks, reason } = action;
  const targets = action.targets.map((target) => targetOf(position, action, target));
  const inflicted = feature.type === 'attack' ? feature.inflicts?.condition : null;
  return option({
    key: item ? `${feature.id} ${item.id}` : feature.id,
    kind: item?.heals === undefined ? feature.type : 'heal',
    label: (item ?? feature).name,
    detail: describeAction(position, action),
    description: (item ?? feature).description,
    hero: hero.id,
    reason,
    input: picks ? null : (targets[0]?.input ?? null),
    targets,
    condition: feature.type === 'stance' ? feature.condition : (inflicted ?? null),
    spends: item !== null || (feature.uses !== undefined && feature.recovers === 'rest'),
  });
}

function choiceOption(position: Position, choice: Choice, index: number): Option {
  const { check, item } = choice;
  const skill = skillOf(position, choice);
  const chance = skill && check ? chanceOfPassing(skill, check.difficulty) : null;
  const odds = skill && check && `${signed(totalBonus(skill.bonuses))} against ${check.difficulty}`;
  return option({
    key: `${position.state.event} ${index}`,
    kind: choice.kind,
    label: choice.text,
    detail: sentences(
      item !== undefined && position.lookup.items.get(item).name,
      skill && `${skill.hero.name}, ${skill.feature.name}`,
      chance !== null && `${odds}, ${percent(chance)}`,
      skill && left(usesLeft(skill.hero, skill.feature)),
    ).join(' · '),
    description: skill?.feature.description ?? '',
    hero: skill?.hero.id ?? null,
    reason: whyNotChoose(position, choice),
    input: { type: 'choose', event: position.state.event, choice: index },
    chance,
    spends: skill?.feature.uses !== undefined,
    repeated: chosenHere(position).includes(index),
  });
}

function remedyOptions(position: Position): Option[] {
  const wounded = woundedOf(position);
  return itemsCarried(position).flatMap((item) => {
    const { id, name, description, heals } = item;
    if (heals === undefined || wounded.length === 0) return [];
    return option({
      key: `use ${id}`,
      kind: 'heal',
      label: `Use: ${name}`,
      description,
      spends: true,
      detail: describeItem(position, item),
      targets: wounded.map((hero) =>
        healTarget(hero, heals, { type: 'use', item: id, target: hero.id }),
      ),
    });
  });
}

const FIGHT_LABELS = {
  even: 'Stand and fight',
  ambush: 'Brace yourselves',
  surprise: 'Strike first',
};

function fightOption(position: Position, encounter: Encounter): Option {
  const input = { type: 'fight' } as const;
  return createMonsters(position, encounter).length === 0
    ? option({ key: 'fight', kind: 'go', label: 'Go on', input })
    : option({
        key: 'fight',
        kind: 'fight',
        label: FIGHT_LABELS[openingOf(position, encounter)],
        input,
      });
}

/** Every option, including the disabled ones with their reasons. */
export function optionsOf(position: Position): Option[] {
  switch (phaseOf(position.state)) {
    case 'over':
      return [];
    case 'victory': {
      const input = { type: 'continue' } as const;
      return [option({ key: 'continue', kind: 'continue', label: 'Continue', input })];
    }
    case 'fight':
      return actionsOf(position).map((action) => actionOption(position, action));
    case 'story': {
      const { encounter } = eventOf(position);
      if (encounter) return [fightOption(position, encounter)];
      return [
        ...visibleChoices(position).map(({ choice, index }) =>
          choiceOption(position, choice, index),
        ),
        ...remedyOptions(position),
      ];
    }
  }
}

/** The inputs that an option stands for: none if it cannot be taken. */
export function inputsOf({ reason, input, targets }: Option): AdventureInput[] {
  if (reason !== null) return [];
  return input ? [input] : targets.map((target) => target.input);
}
