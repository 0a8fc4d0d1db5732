import type { Mechanic } from '#shared/simulation/mechanics';
import type { AdventureContent, Story } from '../schema';

/** The rows of `USED`. Events name attacks and items by their names. */
export const USES = {
  monster: (id: string): string => `monster ${id}`,
  feature: (hero: string, id: string): string => `feature ${id} of ${hero}`,
  attack: (monster: string, name: string): string => `attack ${name} of ${monster}`,
  item: (name: string): string => `item ${name}`,
};

function foesIn({ events }: Story): Set<string> {
  return new Set(
    events.flatMap(({ encounter }) => encounter?.foes.map(({ monster }) => monster) ?? []),
  );
}

/** A story's items, its heroes' features for a fight, and its monsters' attacks. Each keeps one. */
export function adventureMechanics(
  { heroes, monsters, items }: AdventureContent,
  story: Story,
): Mechanic[] {
  const foes = foesIn(story);
  const passages = story.events.flatMap((event) => [
    event,
    event.encounter?.victory,
    ...event.choices.flatMap(({ result, check }) => [result, check?.failure]),
  ]);
  const given = new Set(passages.flatMap((passage) => passage?.gives ?? []));
  return [
    ...heroes
      .filter(({ id, features }) => story.party.includes(id) && features.length > 1)
      .flatMap((hero) =>
        hero.features.flatMap(({ id, name, type }, index) => {
          if (type === 'skill') return [];
          const value = { ...hero, features: hero.features.toSpliced(index, 1) };
          const counter = USES.feature(hero.name, id);
          return {
            kind: 'action',
            id,
            owner: hero.id,
            name: `${hero.name}’s ${name}`,
            items: [{ kind: 'heroes', value }],
            counter,
          };
        }),
      ),
    ...monsters
      .filter(({ id, attacks }) => foes.has(id) && attacks.length > 1)
      .flatMap((monster) =>
        monster.attacks.map(({ name }, index) => {
          const value = { ...monster, attacks: monster.attacks.toSpliced(index, 1) };
          return {
            kind: 'attack',
            id: name,
            owner: monster.id,
            name: `${monster.name}’s ${name}`,
            items: [{ kind: 'monsters', value }],
            counter: USES.attack(monster.id, name),
            needs: USES.monster(monster.id),
          };
        }),
      ),
    // An item without its powers still opens the choices that ask for it.
    ...items
      .filter(({ id }) => given.has(id))
      .map(({ id, name, icon }) => {
        const [value, found] = [{ id, name, icon }, USES.item(name)];
        return {
          kind: 'item',
          id,
          name,
          items: [{ kind: 'items', value }],
          counter: found,
          needs: found,
        };
      }),
  ];
}
