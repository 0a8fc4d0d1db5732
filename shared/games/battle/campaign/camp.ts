import { refuse } from '#shared/kernel';
import { gearName, type ContentIndex } from '../content/content-index';
import { pointsLeft } from '../rules/build';
import { timesGranted, trainingProblem } from '../rules/levels';
import { ATTRIBUTE_NAMES, type Build, type Specialisation } from '../schema';
import { buy, handOver, sell, withMember, without, type Changed } from './belongings';
import { isWeary, nextBattle } from './progress';
import type { CampaignInput, CampaignState, InputOf } from './state';

export type CampInput = Exclude<
  CampaignInput,
  InputOf<'embark' | 'result' | 'withdraw' | 'proceed' | 'difficulty'>
>;

export function unspentPoints(lookup: ContentIndex, build: Build): number {
  return pointsLeft(lookup, build.attributes) + timesGranted(lookup, build.training, 'attribute');
}

/** Those that the hero may choose from now. */
export function openSpecialisations(lookup: ContentIndex, build: Build): Specialisation[] {
  const isDue = timesGranted(lookup, build.training, 'specialisation') > 0;
  if (!isDue || build.training?.specialisation !== undefined) return [];
  return lookup.classes.get(build.class).specialisations ?? [];
}

export function canTrain(lookup: ContentIndex, build: Build): boolean {
  return unspentPoints(lookup, build) > 0 || openSpecialisations(lookup, build).length > 0;
}

function rest(lookup: ContentIndex, state: CampaignState): Changed {
  const { name, battle } = nextBattle(lookup, state);
  if (battle.linked) return refuse(`There is no time to rest before ${name}.`);
  if (!state.party.some(isWeary)) return refuse('Everyone is rested already.');
  return {
    ...state,
    party: state.party.map(({ build }) => ({ build, wounds: 0, conditions: [] })),
  };
}

/** Outside a battle a consumable can only heal and cure. */
function use(
  lookup: ContentIndex,
  state: CampaignState,
  { holding, hero }: InputOf<'use'>,
): Changed {
  const lighter = without(lookup, state, holding);
  if ('reason' in lighter) return lighter;
  const member = state.party[hero]!;
  const item = lookup.items.find(holding.item);
  let { wounds, conditions } = member;
  for (const effect of item?.kind === 'consumable' ? item.effects : []) {
    if (effect.action === 'cure') {
      conditions = conditions.filter((id) => !effect.conditions.includes(id));
    }
    const isBlocked = conditions.some((id) => lookup.conditions.get(id).blocks_healing);
    if (effect.action === 'heal' && !isBlocked)
      wounds = Math.max(0, wounds - (Number(effect.amount) || 0));
  }
  if (wounds === member.wounds && conditions.length === member.conditions.length) {
    return refuse(`${gearName(lookup, holding.item)} would do nothing for ${member.build.name}.`);
  }
  return withMember(lighter, hero, { wounds, conditions });
}

function train(lookup: ContentIndex, state: CampaignState, input: InputOf<'train'>): Changed {
  const { build } = state.party[input.hero]!;
  const score = build.attributes[input.attribute];
  if (unspentPoints(lookup, build) <= 0) return refuse(`${build.name} has no point to spend.`);
  if (score >= lookup.rules.attributes.max) {
    return refuse(`${ATTRIBUTE_NAMES[input.attribute]} cannot go above ${score}.`);
  }
  const attributes = { ...build.attributes, [input.attribute]: score + 1 };
  return withMember(state, input.hero, { build: { ...build, attributes } });
}

function specialise(
  lookup: ContentIndex,
  state: CampaignState,
  input: InputOf<'specialise'>,
): Changed {
  const { build } = state.party[input.hero]!;
  if (build.training?.specialisation !== undefined) {
    return refuse(`${build.name} has specialised already.`);
  }
  const training = { level: build.training?.level ?? 1, specialisation: input.specialisation };
  const fault = trainingProblem(lookup, { ...build, training });
  return fault ? refuse(fault) : withMember(state, input.hero, { build: { ...build, training } });
}

/** The state after something is done in camp, or why it cannot be. */
export function afterCampInput(
  lookup: ContentIndex,
  state: CampaignState,
  input: CampInput,
): Changed {
  if ('hero' in input && !state.party[input.hero]) {
    return refuse('There is no such hero in the party.');
  }
  switch (input.type) {
    case 'rest':
      return rest(lookup, state);
    case 'buy':
      return buy(lookup, state, input);
    case 'sell':
      return sell(lookup, state, input.holding);
    case 'give':
    case 'equip':
      return handOver(lookup, state, input);
    case 'use':
      return use(lookup, state, input);
    case 'train':
      return train(lookup, state, input);
    case 'specialise':
      return specialise(lookup, state, input);
  }
}
