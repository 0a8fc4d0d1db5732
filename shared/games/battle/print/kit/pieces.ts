import { sumOf } from '#shared/kernel';
import type { Piece } from '#shared/print/model';
import { hasBag } from '../monsters';
import { terrainMarker } from '../tiles';
import { conditionTokens, heroCreature, marker, monsterCreature } from '../tokens';
import { numbered, wardCreature, type Creature } from '../tokens';
import type { Fight } from './fight';

/** Enough for an area of radius 2. */
const WINDUP_MARKERS = 24;

/** The heroes in party order, the ward if there is one, and the monsters of each kind. */
export function creaturesOf({ setup, monsters }: Fight): {
  heroes: Creature[];
  wards: Creature[];
  monsters: Map<string, Creature[]>;
} {
  const plain = setup.heroes.map(({ id, build }) => heroCreature(build ?? { name: id }));
  const heroes = plain.map((hero) => {
    const alike = plain.filter(({ name }) => name === hero.name);
    return alike.length > 1 ? { ...hero, number: alike.indexOf(hero) + 1 } : hero;
  });
  const kinds = monsters.map(({ monster, copies }): [string, Creature[]] => {
    const one = monsterCreature(monster);
    return [monster.id, copies > 1 ? numbered(one, copies) : [one]];
  });
  const wards = setup.goal.ward ? [wardCreature(setup.goal.ward)] : [];
  return { heroes, wards, monsters: new Map(kinds) };
}

export function conditionPieces({ lookup, needs }: Fight): Piece[] {
  return [...needs.conditions].flatMap(([id, bearers]) =>
    conditionTokens(lookup.conditions.get(id), bearers),
  );
}

/** But for the pointer and the goal, which have their places from the start. */
export function markerPieces({ lookup, setup, needs, monsters }: Fight): Piece[] {
  const counted = (isMeant: (one: (typeof monsters)[number]['monster']) => unknown): number =>
    sumOf(monsters, ({ monster, copies }) => (isMeant(monster) ? copies : 0));
  const windsUp = counted(({ definition }) =>
    Object.values(definition.states).some((one) => one.windup),
  );
  return [
    marker('Reacted', setup.heroes.length + counted(({ reaction }) => reaction)),
    marker(
      'State',
      counted(({ phases }) => phases.some(hasBag)),
    ),
    marker('Wind-up', windsUp && WINDUP_MARKERS),
    marker('Gone', needs.gone),
    ...[...needs.terrain].map(([id, copies]) => terrainMarker(lookup.terrain.get(id), copies)),
  ].filter(({ copies }) => copies > 0);
}
