import { DIFFICULTIES, DIFFICULTY_NAMES, type BattleContent } from '../..';
import { counted, sumOf } from '#shared/kernel';
import { heading } from '#shared/print/blocks';
import { checklist, type Kit, type KitChoices, type KitPlan } from '#shared/print/kit';
import type { PrintOptions } from '#shared/print/request';
import type { PictureSizes } from '#shared/print/spec';
import { mapCutouts } from '../maps';
import { hasBag } from '../monsters';
import { select } from '../selection';
import { beadTokens, boardToken, marker, mostBeads, tokenSections, wheelToken } from '../tokens';
import { wheelCutouts } from '../wheel';
import { heroDeck, monsterDeck } from './cards';
import { fightOf } from './fight';
import { conditionPieces, creaturesOf, markerPieces } from './pieces';
import {
  heroSheets,
  monsterSheet,
  partyOf,
  referenceSheet,
  rulesSheet,
  setupSheet,
} from './sheets';
import { tableOf } from './table';

export function kitChoices(stored: unknown): KitChoices {
  const { rules, scenarios, heroes } = stored as BattleContent;
  const rank = ({ id, campaign_only }: (typeof scenarios)[number]): number =>
    id === rules.quick_battle ? 0 : campaign_only ? 2 : 1;
  return {
    noun: 'scenario',
    scenarios: scenarios
      .toSorted((a, b) => rank(a) - rank(b))
      .map(({ id, name, party, intended_heroes }) => {
        return { id, name, party, players: Math.min(intended_heroes, rules.party.max_heroes) };
      }),
    players: { least: 1, most: rules.party.max_heroes },
    heroes: heroes.map(({ id, name }) => ({ id, name })),
    difficulties: DIFFICULTIES.map((id) => ({ id, name: DIFFICULTY_NAMES[id] })),
    usualDifficulty: 'standard',
  };
}

export function buildKit(
  content: unknown,
  plan: KitPlan,
  options: PrintOptions,
  pictures: PictureSizes,
): Kit {
  const whole = select(content, undefined, pictures);
  const fight = fightOf(whole.lookup, plan);
  const { lookup, setup, monsters } = fight;
  const maps = [lookup.maps.get(lookup.scenarios.get(plan.scenario).map)];
  const selection = { ...whole, lookup, chosen: { ...whole.chosen, maps } };
  const cast = creaturesOf(fight);
  const creatures = [...cast.heroes, ...cast.wards, ...[...cast.monsters.values()].flat()];
  const pieces = [
    ...creatures.map(boardToken),
    ...creatures.map(wheelToken),
    marker('Pointer', 1),
    ...(setup.goal.tile ? [marker('Goal', 1)] : []),
    ...markerPieces(fight),
    ...conditionPieces(fight),
    ...beadTokens(
      (colour) =>
        lookup.rules.beads.bag[colour] * setup.heroes.length +
        sumOf(monsters, ({ monster, copies }) => mostBeads(monster, colour) * copies),
    ),
  ];
  const [opening, foes] = [setupSheet(fight), monsterSheet(fight)];
  const builds = setup.heroes.flatMap(({ build }) => build ?? []);
  const rest = [
    rulesSheet(fight),
    ...heroSheets(fight),
    { ...foes, blocks: [...foes.blocks, ...referenceSheet(fight).blocks] },
    monsterDeck(selection, options, fight),
    heroDeck(selection, options, 'Heroes', builds),
    ...mapCutouts(selection, options),
    ...wheelCutouts(selection, options),
    ...tokenSections(options, pieces),
  ];
  const drawers = sumOf(monsters, ({ monster, copies }) =>
    monster.phases.some(hasBag) ? copies : 0,
  );
  const bring = [
    counted(builds.length + drawers, 'bag or cup', 'bags or cups'),
    'A pencil',
    'Scissors and tape',
  ];
  const blocks = [...opening.blocks, heading('Checklist'), ...checklist(rest, bring)];
  return {
    name: `${setup.title} · ${partyOf(fight)}`,
    sections: [{ ...opening, blocks }, ...rest],
    table: () => tableOf(selection, options, fight),
  };
}
