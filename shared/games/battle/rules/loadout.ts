import { sumOf } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import type { IndexedTrigger } from '../content/triggers';
import type { Term } from '../events';
import {
  STATS,
  type Action,
  type AttackDefinition,
  type Formula,
  type Item,
  type Stats,
  type Usage,
  type Weapon,
} from '../schema';
import type { Attack, Hero } from '../state';
import { advancedActionsOf, specialisationOf } from './levels';

/** What a hero is made of, apart from the battle. */
export type Makeup = Pick<Hero, 'class' | 'attributes' | 'ownAttack' | 'gear' | 'training'>;

/** All that follows from a hero's attributes, class and gear. */
export interface Loadout {
  makeup: Makeup;
  maxHp: number;
  openingHand: number;
  meleePower: number;
  mindPower: number;
  agilityBonus: number;
  /** Added by paid actions that heal, prevent or move. */
  potency: number;
  stats: Stats;
  /** Of the six stats, and of the extra ones. */
  terms: (Term & { stat: string })[];
  weapon: Weapon | undefined;
  /** A weapon in either hand has an `if` or `spends`. */
  hasGatedWeapon: boolean;
  /** The attack without a weapon. */
  unarmed: AttackDefinition;
  /** The cover it gives to adjacent allies. */
  shelter: Term | null;
  actions: Action[];
  /** Of its class, then of its gear. */
  triggers: IndexedTrigger[];
  startsWith: string[];
  /** The attacks worked out so far, by the effect that makes them. */
  attacks: WeakMap<object, { attack: Attack; paid: boolean }>;
  /** The actions worked out so far with options, so that their effects stay the same objects. */
  usages: Map<string, Usage & { name: string }>;
}

/** Unknown ids are passed over, so an unfinished build has a loadout too. */
export function computeLoadout(lookup: ContentIndex, makeup: Makeup): Loadout {
  const { attributes, gear } = makeup;
  const { derived, party, unarmed } = lookup.rules;
  const derive = (formula: Formula, score = 0): number =>
    formula.base + Math.floor(score / formula.per);
  const weapon = lookup.weapons.find(gear.weapon);
  const worn = [gear.armor, gear.shield, gear.accessory].flatMap(
    (id): Item | [] => lookup.items.find(id) ?? [],
  );

  const specialisation = specialisationOf(lookup, makeup);
  const terms: Loadout['terms'] = [];
  const evasion = derive(derived.evasion, attributes?.dex);
  if (evasion > 0) terms.push({ stat: 'evasion', source: 'Dexterity', amount: evasion });
  for (const { name, stats } of [weapon, ...worn, specialisation].filter(
    (one) => one !== undefined,
  )) {
    for (const { id: stat } of lookup.stats) {
      const amount = stats[stat];
      if (typeof amount === 'number' && amount) terms.push({ stat, source: name, amount });
    }
  }
  const stats = { armor: 0, guard: 0, evasion: 0, speed: 0, power: 0, agility: 0 };
  for (const stat of STATS)
    stats[stat] = sumOf(terms, (term) => (term.stat === stat ? term.amount : 0));

  const heroClass = lookup.classes.find(makeup.class);
  const offHand = lookup.weapons.find(gear.off_hand);
  const owners = [heroClass, specialisation, weapon, ...worn].filter((one) => one !== undefined);

  const special = [weapon, offHand, heroClass, specialisation, ...worn]
    .flatMap((source) => source?.actions ?? [])
    .concat(advancedActionsOf(lookup, makeup))
    .flatMap((id) => lookup.actions.find(id) ?? []);
  const sheltering = worn.find((item) => item.covers_allies > 0);
  const extraBeads = worn.reduce((sum, item) => sum + item.opening_beads, 0);

  return {
    makeup: {
      class: makeup.class,
      attributes,
      ownAttack: makeup.ownAttack,
      gear,
      training: makeup.training,
    },
    maxHp:
      (attributes ? derive(derived.hp, attributes.spr) : party.plain_hp) +
      (specialisation?.hp ?? 0),
    openingHand: derive(derived.opening_hand, attributes?.spr) + extraBeads,
    meleePower: derive(derived.melee_power, attributes?.str),
    mindPower: derive(derived.mind_power, attributes?.mnd),
    agilityBonus: derive(derived.agility, attributes?.dex),
    potency: derive(derived.potency, attributes?.mnd),
    stats,
    terms,
    weapon,
    hasGatedWeapon: [weapon, offHand].some((one) => (one?.if ?? one?.spends) !== undefined),
    unarmed: makeup.ownAttack ? { ...unarmed, ...makeup.ownAttack } : unarmed,
    triggers: owners.flatMap((owner) => lookup.triggers.of(owner)),
    // An off-hand weapon adds only its actions, and what those may need to spend.
    startsWith: [...owners, offHand].flatMap((owner) => owner?.starts_with ?? []),
    attacks: new WeakMap(),
    usages: new Map(),
    shelter: sheltering ? { source: sheltering.name, amount: sheltering.covers_allies } : null,
    actions: [...new Set([...lookup.actions.all.filter((action) => action.common), ...special])],
  };
}

function sameMakeup(a: Makeup, b: Makeup): boolean {
  if (a.class !== b.class || a.attributes !== b.attributes || a.ownAttack !== b.ownAttack)
    return false;
  if (a.training !== b.training) return false;
  const [old, now] = [a.gear, b.gear];
  if (old === now) return true;
  const sameHands =
    old.weapon === now.weapon && old.off_hand === now.off_hand && old.shield === now.shield;
  return sameHands && old.armor === now.armor && old.accessory === now.accessory;
}

const loadouts = new WeakMap<object, { lookup: ContentIndex; loadout: Loadout }[]>();

/** In a battle a hero's parts are replaced and never changed, so the result is kept with them. */
export function loadoutOf(lookup: ContentIndex, hero: Makeup): Loadout {
  const owner = hero.attributes ?? hero.gear;
  let known = loadouts.get(owner);
  if (known?.[0]?.lookup !== lookup) loadouts.set(owner, (known = []));
  for (const { loadout } of known) if (sameMakeup(loadout.makeup, hero)) return loadout;
  const loadout = computeLoadout(lookup, hero);
  known.push({ lookup, loadout });
  return loadout;
}
