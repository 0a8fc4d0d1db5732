import type { BattleContent, ContentKind } from '../schema';

export function starterOf(kind: ContentKind, content: BattleContent): object {
  const quick = content.scenarios.find(({ id }) => id === content.rules.quick_battle);
  switch (kind) {
    case 'weapons':
      return { icon: 'broadsword', family: 'light', attack: { power: 3, agility: 3 } };
    case 'items': {
      const effects = [{ action: 'heal', amount: 1, who: 'self' }];
      return { icon: 'round-potion', kind: 'consumable', effects };
    }
    case 'actions': {
      const effects = [{ action: 'attack', power_bonus: 1 }];
      return { icon: 'sword-clash', wheel_cost: 2, beads: ['red'], target: 'enemy', effects };
    }
    case 'classes':
      return { icon: 'visored-helm' };
    case 'conditions':
      return { icon: 'aura', turns: 2 };
    case 'extra_stats':
      return { icon: 'checked-shield' };
    case 'styles':
      return { icon: 'palette' };
    case 'terrain':
      return { icon: 'stone-pile', category: 'movement', cost: 2 };
    case 'heroes':
      return { ...content.heroes[0], description: '' };
    case 'monsters': {
      const transitions = { red: 'strike', blue: 'stalk', green: 'hurl' };
      const stalk = { guard: 2, transitions };
      const strike = { damage: 2, power: 7, agility: 8, transitions };
      const hurl = { damage: 1, power: 5, agility: 8, range: 5, transitions };
      const body = { icon: 'ogre', hp: 16, stats: { armor: 2, evasion: 1, speed: 4 } };
      return { ...body, beads: { red: 3, blue: 1, green: 2 }, states: { stalk, strike, hurl } };
    }
    case 'maps':
      return {
        rows: Array.from({ length: 9 }, () => '.'.repeat(12)),
        hero_spawns: [4, 3, 5, 2].map((y) => [1, y]),
        monster_spawns: [[9, 4]],
      };
    case 'campaigns': {
      const shop = content.items.filter(({ campaign_only }) => !campaign_only).map(({ id }) => id);
      const battles = [{ scenario: quick?.id, xp: 100, gold: 100 }];
      const chapters = [{ name: 'Chapter 1', shop, battles }];
      return { icon: 'treasure-map', starting_gold: 50, press_on_gold: 25, chapters };
    }
    case 'scenarios': {
      const monsters = quick?.monsters.map(({ monster }) => ({ monster }));
      return { map: quick?.map, monsters, party: quick?.party };
    }
  }
}
