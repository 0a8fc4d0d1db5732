import { cardText, casualtyCount, describeArtifact, describeBonus } from '..';
import { nameCards, nameOrder, pileOf, PLAYERS, TRAIT_NAMES } from '..';
import { describeClash, describeStrength, joined, resolveBattle } from '..';
import type { Draw, ArmyResult, ContentIndex, LossRule } from '..';
import { counted, listed, sentences } from '#shared/kernel';
import { heading, paragraph, point, steps, table, titled } from '#shared/print/blocks';
import type { Block } from '#shared/print/model';
import type { RulesChapter } from '#shared/print/rules-chapter';
import { iconOf } from './pictures';

function drawn({ hordes, resources }: Draw): string {
  return `${hordes} from the Horde deck and ${resources} from the resource deck`;
}

function primer(rules: ContentIndex): Block[] {
  const { ruleset, decks } = rules;
  const layers = ruleset.stack.map(({ take, from }) => {
    const names = from.map((id) => rules.card(id).name);
    return take < from.length ? `${take} at random from ${listed(names)}` : listed(names);
  });
  return [
    paragraph(
      `${PLAYERS.least} to ${PLAYERS.most} rulers fight for ${counted(ruleset.turns, 'turn')}, each with one battle and one artifact as its prize. A battle costs creatures even when you win it, so choose the ones that you mean to win.`,
    ),
    heading('Set-up'),
    steps(
      `Shuffle the Horde deck (${nameCards(rules, pileOf(decks.hordes))}) and the resource deck (${nameCards(rules, pileOf(decks.resources))}).`,
      `Lay out the supply face up: ${nameCards(rules, pileOf(decks.supply))}.`,
      `Stack the artifacts face down, in this order from the top: ${layers.join('; then ')}.`,
      `Each player draws ${drawn(ruleset.opening_hand)}.`,
      'Draw lots for the lead, which passes along each turn. The lead draws first.',
    ),
    heading('A turn'),
    steps(
      [{ strong: 'Prize.' }, ' Turn up the top artifact.'],
      [{ strong: 'Draw.' }, ` Each player draws ${drawn(ruleset.turn_draw)}.`],
      [{ strong: 'Build-up.' }, ' All upgrade and trade at once, until all are ready.'],
      [{ strong: 'Battle.' }, ' All form an army in secret, and reveal together.'],
      [{ strong: 'Casualties.' }, ' The fallen go to the graveyard, and the rest come home.'],
    ),
    ...(ruleset.catch_up ?? []).map(({ players, leader, others }) =>
      point(
        `Catching up, with ${players} players.`,
        `Once a battle has been won, whoever has won the most draws ${drawn(leader)}. The others draw ${drawn(others)}.`,
      ),
    ),
    point('Secret.', 'Hands, armies until all are committed, and the cards in others’ trades.'),
    point('Public.', 'Hand sizes, upgrades, the supply, the graveyard and past battles.'),
    point('An empty deck', 'is refilled by shuffling its discards.'),
  ];
}

function buildUp(rules: ContentIndex): Block[] {
  return [
    heading('Upgrades'),
    paragraph(
      'Discard the whole cost from your hand, and take the creature from the supply. Do so as often as you can pay. What the supply has run out of cannot be built.',
    ),
    table(
      { Creature: 1, Cost: 2 },
      rules.upgrades.map(({ id, name, cost }) => [
        titled(name, iconOf(rules.card(id))),
        nameCards(rules, cost),
      ]),
    ),
    heading('Trades'),
    paragraph(
      'Offer another player any cards of yours, artifacts too, for any of theirs. They accept, decline or counter with an offer of their own. A trade moves all its cards or none, and an offer lapses once a card in it is gone.',
    ),
    paragraph('The build-up ends when all are ready and every offer has been answered.'),
  ];
}

/** A battle between the first two upgrades, fought by the real rules. */
function workedBattle(rules: ContentIndex): Block[] {
  const recruit = rules.decks.hordes[0]?.card;
  const [first, second] = rules.upgrades.map(({ id }) => id);
  if (!recruit || !first || !second) return [];
  const players = [
    { seat: 'Lion', name: 'Lion', army: joined([recruit, recruit, first, first]) },
    { seat: 'Eagle', name: 'Eagle', army: joined([recruit, recruit, second]) },
  ];
  const { armies, clashes } = resolveBattle(rules, { turn: 1, prizes: [], players });
  const [clash] = clashes;
  const blocks = [
    ...armies.map(({ seat, cards }, at) =>
      point(
        seat,
        `fields ${nameCards(rules, cards)}: ${describeStrength(rules, clash!.sides[at]!)}.`,
      ),
    ),
    point('Result.', [
      describeClash({ players }, clash!),
      ...armies.map(({ seat, lost }) => `${seat} loses ${nameCards(rules, lost)}.`),
    ]),
  ];
  return [{ type: 'aside', title: 'Example', blocks }];
}

function battle(rules: ContentIndex): Block[] {
  return [
    paragraph(
      'Choose creatures and artifacts from your hand. An army needs a creature. What stays in your hand is safe, and you may field no army at all. An artifact helps only in an army, and counts once for it.',
    ),
    point(
      'With printed cards,',
      'sort your hand into army and reserve out of sight, and lay the army down on a count of three.',
    ),
    heading('Clashes'),
    paragraph(
      'Every pair of armies clashes. An army’s strength is the Attack of its creatures, plus its artifacts, plus the bonuses that it has against that enemy. The higher strength wins the clash, and then the higher Defense.',
    ),
    ...rules.bonuses.map((bonus) => point(`${bonus.name}.`, describeBonus(bonus, rules.creatures))),
    heading('The winner'),
    paragraph(
      'The army with the most clashes won takes the prize and counts one battle won. A tie goes to the most strength over all its clashes, and then to the most Defense. If they are still level nobody wins, and the prize joins the next turn’s. A lone army wins without loss.',
    ),
    ...workedBattle(rules),
  ];
}

export function describeToll(rules: Pick<ContentIndex, 'cards'>, toll: LossRule): string {
  const { loses, out_of, rounding, one_from, order } = toll;
  const amounts = sentences(
    loses > 0 && `${loses} in ${out_of} of its creatures, rounded ${rounding}`,
    one_from && `${loses > 0 ? 'at least ' : ''}one creature if it has ${one_from} or more`,
  );
  const who = nameOrder(rules, order);
  return `loses ${amounts.join(', and ') || 'nothing'}${who && `: ${who}`}.`;
}

const TABLED_SIZES = [1, 2, 3, 4, 5, 6, 7, 8];

export function casualtyTable({ formula }: Pick<ContentIndex, 'formula'>): Block {
  const fates: [string, ArmyResult][] = [
    ['The winner', 'won'],
    ['Beaten, Defense holds', 'held'],
    ['Beaten', 'beaten'],
  ];
  return {
    type: 'table',
    head: ['Creatures', ...TABLED_SIZES.map(String)],
    widths: [5, ...TABLED_SIZES.map(() => 1)],
    rows: fates.map(([name, fate]) => [
      name,
      ...TABLED_SIZES.map((size) => String(casualtyCount(formula, size, fate))),
    ]),
  };
}

function casualties(rules: ContentIndex): Block[] {
  const { name, winner, loser, defense_saves } = rules.formula;
  const held = `It loses ${defense_saves} fewer if its Defense is at least its strongest enemy’s strength.`;
  return [
    point('The winner', describeToll(rules, winner)),
    point('Every other army', sentences(describeToll(rules, loser), defense_saves > 0 && held)),
    paragraph(
      'One creature always survives, and an artifact is never lost. The winner keeps half or more, and never loses more than a loser of its size.',
    ),
    heading(`Creatures lost: ${name} formula`),
    casualtyTable(rules),
  ];
}

export function scoringLines({ ruleset: { score } }: ContentIndex): [string, string, string] {
  return [
    `${score.artifact} for each artifact in hand`,
    `${score.battle} for each battle won`,
    `1 for each full ${score.attack_per_point} of Attack printed on the creatures in hand`,
  ];
}

function scoring(rules: ContentIndex): Block[] {
  const [artifacts, battles, army] = scoringLines(rules);
  return [
    paragraph(`After the casualties of turn ${rules.ruleset.turns}, show your hands and score:`),
    point('Artifacts:', `${artifacts}.`),
    point('Battles won:', `${battles}.`),
    point('Standing army:', `${army}.`),
    paragraph('The most points win. A tie goes to the most artifacts, and is then shared.'),
  ];
}

function cardTables(rules: ContentIndex): Block[] {
  const all = [...rules.cards.keys()];
  const title = (id: string) => titled(rules.card(id).name, iconOf(rules.card(id)));
  return [
    table(
      { Creature: 2, Attack: 0, Defense: 0, Trait: 0, Rules: 5 },
      rules.creatures.map(({ id, attack, defense, trait }) => {
        const text = cardText(rules.card(id), rules);
        return [title(id), String(attack), String(defense), TRAIT_NAMES[trait], text];
      }),
    ),
    table(
      { Artifact: 2, Effect: 5 },
      rules.artifactsIn(all).map((artifact) => [title(artifact.id), describeArtifact(artifact)]),
    ),
  ];
}

export const RULEBOOK: [RulesChapter<ContentIndex>, ...RulesChapter<ContentIndex>[]] = [
  {
    id: 'primer',
    name: 'How to play',
    icon: 'open-book',
    lead: 'Raise an army, strike a bargain, and guess how much your rivals will dare.',
    rules: primer,
  },
  {
    id: 'build_up',
    name: 'Build-up',
    icon: 'anvil-impact',
    lead: 'Turn recruits into soldiers, and swap what you have for what you lack.',
    rules: buildUp,
  },
  {
    id: 'battle',
    name: 'Battle',
    icon: 'crossed-swords',
    lead: 'Nobody learns anything of an army until all are committed.',
    rules: battle,
  },
  {
    id: 'casualties',
    name: 'Casualties',
    icon: 'hasty-grave',
    lead: 'Each army pays once, however many enemies it met.',
    rules: casualties,
  },
  {
    id: 'over',
    name: 'Scoring',
    icon: 'laurel-crown',
    lead: 'Artifacts, victories and the army that you have left.',
    rules: scoring,
  },
  {
    id: 'cards',
    name: 'The cards',
    icon: 'card-draw',
    lead: 'Attack is in the red star, Defense in the blue shield, and a cost along the foot.',
    listing: cardTables,
  },
];
