import { sumOf, type Seat } from '#shared/kernel';
import { itemsCarried } from '../rules/actions';
import { forecast, monsterStrike } from '../rules/attack';
import { phaseOf, promptsOf } from '../rules/inputs';
import { intentOf } from '../rules/monsters';
import { acOf, levelOf, spriteOf, usesLeft } from '../rules/party';
import { isStanding, type Position } from '../rules/play';
import { eventOf, sceneOf } from '../rules/story';
import { cloneState, type HeroState, type MonsterState } from '../state';
import { ENDING_TITLES } from '../text/words';
import type { AdventureView, HeroView, MonsterView } from '../view';
import { optionsOf } from './options';

function heroView(position: Position, hero: HeroState): HeroView {
  const { party, featureRules } = position.lookup;
  const { calling, description, to_hit: toHit, abilities, features } = party.get(hero.kind);
  return Object.assign(spriteOf(position, hero), {
    calling,
    description,
    toHit,
    abilities,
    ac: acOf(position, hero),
    features: features.map((feature) => ({
      id: feature.id,
      name: feature.name,
      type: feature.type,
      description: feature.description,
      rules: featureRules.get(feature)!,
      uses: feature.uses === undefined ? null : { left: usesLeft(hero, feature), of: feature.uses },
    })),
  });
}

function intentView(position: Position, monster: MonsterState): MonsterView['intent'] {
  const intent = isStanding(monster) && !monster.conditions.stunned && intentOf(position, monster);
  if (!intent) return null;
  const { attack, target } = intent;
  const strike = monsterStrike(position, monster, attack);
  const victims = attack.sweeps ? position.state.heroes.filter(isStanding) : [target];
  return {
    name: attack.name,
    target: attack.sweeps ? null : target.id,
    text: `${attack.name} on ${attack.sweeps ? 'everyone' : target.name}`,
    expected: sumOf(victims, (one) => forecast(position, strike, one).expected),
  };
}

function monsterView(position: Position, monster: MonsterState): MonsterView {
  return Object.assign(spriteOf(position, monster), {
    ac: acOf(position, monster),
    intent: intentView(position, monster),
    regrows: monster.regrown,
  });
}

export function viewOf({ lookup, state: live }: Position, seats: readonly Seat[]): AdventureView {
  const state = cloneState(live);
  const position = { lookup, state };
  const { fight, ending } = state;
  const level = levelOf(position);
  return {
    title: lookup.story.name,
    phase: phaseOf(state),
    seat: promptsOf(state).find(({ seat }) => seats.includes(seat))?.seat ?? null,
    scene: sceneOf(eventOf(position)),
    heroes: state.heroes.map((hero) => heroView(position, hero)),
    monsters: fight?.monsters.map((monster) => monsterView(position, monster)) ?? [],
    active: (fight && state.heroes[fight.turn]?.id) ?? null,
    round: fight?.round ?? null,
    level,
    xp: state.xp,
    nextLevelXp: lookup.rules.levels.find((needed) => needed > state.xp) ?? null,
    items: itemsCarried(position).map(({ id, name, description, icon = null }) => {
      const count = state.items.filter((other) => other === id).length;
      return { id, name, description, icon, count };
    }),
    options: optionsOf(position),
    victory: state.victory,
    ending: ending && { result: ending, title: ENDING_TITLES[ending] },
    progress: { seen: state.visited.length, of: lookup.story.events.length },
    state,
  };
}

/** One line for a list of saved games. */
export function describeStanding({ ending, scene, round, level }: AdventureView): string {
  if (ending) return ending.title;
  return `${scene.title}, ${round === null ? `level ${level}` : `round ${round}`}`;
}
