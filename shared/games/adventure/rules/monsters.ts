import type { Random } from '#shared/kernel';
import { LIMITS, type Attack, type Encounter } from '../schema';
import type { HeroState, MonsterState } from '../state';
import { attack, monsterStrike } from './attack';
import { countDown } from './conditions';
import { heal } from './health';
import { isOpen, isStanding, who, type Play, type Position } from './play';

/** The encounter's monsters whose flag conditions are met. */
export function createMonsters({ lookup, state }: Position, { foes }: Encounter): MonsterState[] {
  const present = foes.filter((foe) => isOpen(state, foe)).slice(0, LIMITS.monsters);
  return present.map((foe, index) => {
    const { id, name, hp } = lookup.monsters.get(foe.monster);
    const kin = present.filter(({ monster }) => monster === id);
    return {
      id: `${id}#${index + 1}`,
      kind: id,
      name: kin.length > 1 ? `${name} ${kin.indexOf(foe) + 1}` : name,
      hp: Math.max(1, hp - foe.wounds),
      maxHp: hp,
      conditions: {},
      heldBy: null,
      intent: null,
      struck: false,
      regrown: false,
    };
  });
}

function pickAttack(attacks: readonly Attack[], random: Random): Attack {
  return random.pick(attacks.flatMap((one) => Array<Attack>(one.weight).fill(one)));
}

function weakestOf(heroes: readonly HeroState[]): HeroState | undefined {
  return heroes.filter(isStanding).sort((a, b) => a.hp - b.hp)[0];
}

/** Monsters show their next attack a round ahead, so that the party can answer it. */
export function formIntent({ lookup, state, context }: Play, monster: MonsterState): void {
  const { attacks, prey } = lookup.monsters.get(monster.kind);
  const random = context.random('monsters');
  const isHolding = state.heroes.some(({ heldBy }) => heldBy === monster.id);
  const free = attacks.filter(({ inflicts }) => !isHolding || inflicts?.condition !== 'grappled');
  const chosen = pickAttack(free.length > 0 ? free : attacks, random);
  const target =
    prey === 'weakest' ? weakestOf(state.heroes)! : random.pick(state.heroes.filter(isStanding));
  monster.intent = { attack: attacks.indexOf(chosen), target: target.id };
}

/** What the monster would do if its turn came now. */
export function intentOf(
  { lookup, state: { heroes } }: Position,
  { kind, intent }: MonsterState,
): { attack: Attack; target: HeroState } | null {
  const attack = intent && lookup.monsters.get(kind).attacks[intent.attack];
  const target =
    heroes.find(({ conditions }) => conditions.taunting) ??
    heroes.find((hero) => hero.id === intent?.target && isStanding(hero)) ??
    weakestOf(heroes);
  return attack && target ? { attack, target } : null;
}

export function regrow(play: Play, monster: MonsterState): void {
  const { regrows } = play.lookup.monsters.get(monster.kind);
  const isChilled = countDown(play, monster, 'chilled');
  if (regrows === 0 || monster.hp === monster.maxHp) return;
  if (isChilled) return play.context.emit({ type: 'stalled', actor: who(monster), by: 'chilled' });
  monster.regrown = true;
  heal(play, monster, regrows, 'regrowth');
}

export function carryOutIntent(play: Play, monster: MonsterState): void {
  const intent = intentOf(play, monster);
  if (!intent) return;
  attack(play, monsterStrike(play, monster, intent.attack), intent.target, play.state.heroes);
}
