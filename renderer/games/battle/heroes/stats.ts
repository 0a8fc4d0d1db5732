import { buildSheet, type Attribute, type Build, type ContentIndex } from '#shared/games/battle';
import { signed } from '#shared/kernel';
import { extraStatLook, heroColour, STAT_ICONS } from '../board/appearance';

export interface HeroStat {
  name: string;
  icon: string;
  colour: string;
  /** Null if a formula gives it anew for each attack. */
  value: number | null;
  /** What it is for and where it comes from. */
  explanation: string;
}

/** The numbers by which heroes are compared. */
export function heroStatsOf(lookup: ContentIndex, build: Build): HeroStat[] {
  const { maxHp, openingHand, stats, extraStats, attack } = buildSheet(lookup, build);
  const sources = (terms: typeof stats.armor.terms): string =>
    terms.map((term) => `\n${signed(term.amount)} ${term.source}`).join('');
  const { evasion, armor, guard } = stats;
  const explanations = {
    HP: 'The damage it takes to fell this hero.',
    Evasion: `Dodges attacks of this Agility or less.${sources(evasion.terms)}`,
    Defense: `Armor ${armor.total} and Guard ${guard.total}. Stops attacks of this Power or less.${sources([...armor.terms, ...guard.terms])}`,
    Power: 'Of the plain attack. It must beat the target’s Defense.',
    Agility: 'Of the plain attack. It must beat the target’s Evasion.',
    Beads: 'In hand as a battle begins.',
  };
  const rows = [
    ['HP', 'hearts', 'var(--health)', maxHp],
    ['Evasion', STAT_ICONS.evasion, 'var(--dodge)', evasion.total],
    ['Defense', STAT_ICONS.defense, 'var(--guard)', armor.total + guard.total],
    ['Power', STAT_ICONS.power, 'var(--hit)', attack.formulas?.power ? null : (attack.power ?? 0)],
    [
      'Agility',
      STAT_ICONS.agility,
      'var(--warning)',
      attack.formulas?.agility ? null : (attack.agility ?? 0),
    ],
    ['Beads', 'swap-bag', 'var(--accent)', openingHand],
  ] as const;
  const extras = extraStats.map(({ id, name, total, terms }) => ({
    name,
    icon: extraStatLook(lookup, id).icon,
    colour: 'var(--move)',
    value: total,
    explanation: extraStatLook(lookup, id).meaning + sources(terms),
  }));
  const usual = rows.map(([name, icon, colour, value]) => ({
    name,
    icon,
    colour,
    value,
    explanation: explanations[name],
  }));
  return [...usual, ...extras];
}

/** The bonuses that attributes give, regardless of gear. */
function benefitsOf(lookup: ContentIndex, build: Build): [string, number][] {
  const sheet = buildSheet(lookup, build);
  return [
    ['HP', sheet.maxHp],
    ['Evasion', sheet.stats.evasion.total],
    ['Agility', sheet.agilityBonus],
    ['Power in melee', sheet.meleePower],
    ['Power with magic and beads', sheet.mindPower],
    ['to paid heals, wards and moves', sheet.potency],
    ['to the opening hand', sheet.openingHand],
  ];
}

/** What the next point gives or, if nothing, which point first gives something. */
export function describeNextPoint(
  lookup: ContentIndex,
  build: Build,
  attribute: Attribute,
): string {
  const present = build.attributes[attribute];
  const { max } = lookup.rules.attributes;
  const now = benefitsOf(lookup, build);
  for (let score = present + 1; score <= max; score++) {
    const raised = { ...build, attributes: { ...build.attributes, [attribute]: score } };
    const gains = benefitsOf(lookup, raised).flatMap(([name, value], place) => {
      const change = value - (now[place]?.[1] ?? 0);
      return change === 0 ? [] : `${signed(change)} ${name}`;
    });
    const when = score === present + 1 ? 'Next' : `At ${score}`;
    if (gains.length > 0) return `${when}: ${gains.join(', ')}`;
  }
  return present >= max ? 'At its peak' : 'More gives nothing';
}

/** Outside a party, heroes of one class share a colour. */
export function classColour(lookup: ContentIndex, build: Build): string {
  const index = lookup.classes.all.findIndex(({ id }) => id === build.class);
  return heroColour(Math.max(0, index));
}

/** "Warden · Spear". */
export function classAndWeapon(lookup: ContentIndex, build: Build): string {
  const weapon = lookup.weapons.find(build.gear.weapon)?.name ?? 'Unarmed';
  return `${lookup.classes.find(build.class)?.name ?? build.class} · ${weapon}`;
}
