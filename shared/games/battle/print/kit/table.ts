import { SIDES, countBeads, type BeadCounts, type Side } from '../..';
import { sentences } from '#shared/kernel';
import type { Point } from '#shared/tabletop/grid';
import { INCH } from '#shared/print/model';
import type { PrintOptions } from '#shared/print/request';
import type { StandingPiece, Table, Thing } from '#shared/print/table';
import { mapBoard } from '../maps';
import type { Selection } from '../selection';
import { beadTokens, boardToken, marker, wheelToken, type Creature } from '../tokens';
import { placesOn, pointerAt, wheelBoard } from '../wheel';
import { heroDeck, monsterDeck } from './cards';
import type { Fight } from './fight';
import { conditionPieces, creaturesOf, markerPieces } from './pieces';
import { heroSheets, monsterSheet, referenceSheet, rulesSheet, setupSheet } from './sheets';

function bag(owner: string, beads: BeadCounts): Thing[] {
  const pieces = beadTokens((colour) => beads[colour]);
  return countBeads(beads) > 0 ? [{ type: 'bag', name: `${owner}: beads`, pieces }] : [];
}

function middleOf([x, y]: Point, size = 1): [number, number] {
  return [(x + size / 2) * INCH, (y + size / 2) * INCH];
}

function standing(creature: Creature, at: Point, facing: Side | null = null): StandingPiece {
  // A token is drawn facing south.
  const turn = 90 * (SIDES.indexOf(facing ?? 'south') - SIDES.indexOf('south'));
  return { piece: boardToken(creature), at: middleOf(at, creature.size), turn };
}

/** The fight as it stands before the first turn. */
export function tableOf(selection: Selection, options: PrintOptions, fight: Fight): Table {
  const { lookup, setup, plan } = fight;
  const { wheel, beads } = lookup.rules;
  const { heroes, wards, monsters } = creaturesOf(fight);
  const waiting = new Map([...monsters].map(([id, all]) => [id, [...all]]));
  const placed = setup.monsters.map((one) => ({
    ...one,
    creature: waiting.get(one.monster)!.shift()!,
  }));
  const { tile, ward } = setup.goal;
  const onMap = [
    ...(tile ? [{ piece: marker('Goal', 1), at: middleOf(tile) }] : []),
    ...setup.heroes.map(({ at }, index) => standing(heroes[index]!, at)),
    ...(ward ? wards.map((one) => standing(one, ward.at)) : []),
    ...placed.map(({ creature, monster, at, facing }) => {
      const usual = lookup.monsters.get(monster).facing;
      return standing(creature, at, usual && (facing ?? usual));
    }),
  ];
  const starters = Map.groupBy(
    [
      ...heroes.map((creature) => ({ creature, segment: wheel.hero_start })),
      ...placed.map(({ creature }) => ({ creature, segment: wheel.monster_start })),
    ],
    ({ segment }) => segment % wheel.segments,
  );
  const onWheel = [...starters].flatMap(([segment, all]) => {
    const places = placesOn(wheel.segments, segment);
    return all.map(({ creature }, index) => ({
      piece: wheelToken(creature),
      at: places[index % places.length]!,
    }));
  });
  onWheel.push({ piece: marker('Pointer', 1), at: pointerAt(wheel.segments, wheel.hero_start) });

  const reserves = [...waiting.values()]
    .flat()
    .flatMap((one) => [boardToken(one), wheelToken(one)]);
  const supplies = [
    { name: 'Minions', pieces: reserves },
    { name: 'Conditions', pieces: conditionPieces(fight) },
    { name: 'Markers', pieces: markerPieces(fight) },
  ].flatMap((one): Thing[] => (one.pieces.length > 0 ? [{ type: 'bag', ...one }] : []));
  const bags = fight.monsters.flatMap(({ monster: { id, name, phases } }) =>
    monsters.get(id)!.flatMap(({ number }) =>
      phases.flatMap((phase, index) => {
        const owner = sentences(name, number && `${number}`).join(' ');
        return bag(phases.length > 1 ? `${owner}, phase ${index + 1}` : owner, phase.beads);
      }),
    ),
  );
  const counters = placed.map(({ creature, max_hp = 1 }): Thing => {
    return { type: 'counter', name: `${boardToken(creature).name}: HP`, value: max_hp };
  });
  const sheets = heroSheets(fight);
  const seats = setup.heroes.flatMap(({ build, max_hp = 1 }, index): Thing[] => {
    const { name } = boardToken(heroes[index]!);
    return [
      sheets[index]!,
      heroDeck(selection, options, name, build ? [build] : []),
      ...bag(name, beads.bag),
      { type: 'counter', name: `${name}: HP`, value: max_hp },
    ];
  });
  const map = lookup.maps.get(lookup.scenarios.get(plan.scenario).map);
  return {
    seats: heroes.length,
    rows: [
      [setupSheet(fight), rulesSheet(fight), referenceSheet(fight), monsterSheet(fight)],
      [...supplies, monsterDeck(selection, options, fight), ...bags, ...counters],
      [
        { type: 'board', board: mapBoard(selection, map), pieces: onMap },
        { type: 'board', board: wheelBoard(lookup.rules), pieces: onWheel },
      ],
      seats,
    ],
  };
}
