import { sumOf } from '#shared/kernel';
import type { Count, Downfall, Trial } from '#shared/simulation/experiment';
import { rowsOf, USED, type Tally } from '#shared/simulation/tally';
import type { Point } from '#shared/tabletop/grid';
import type { ContentIndex } from '../content/content-index';
import type { BattleEvent, EventOf } from '../events';
import type { BattleTypes } from '../game';
import { isFoe } from '../rules/creatures';
import type { Creature, Ending } from '../state';

/** The rows of `USED`. A trigger's row is its key. */
export const USES = {
  /** Counted from 1. A monster that appears has reached phase 1. */
  phase: (monster: string, phase: number): string => `phase ${phase} of ${monster}`,
  state: (monster: string, id: string): string => `state ${id} of ${monster}`,
  part: (monster: string, id: string): string => `part ${id} of ${monster}`,
  of: (kind: 'action' | 'item' | 'option' | 'condition' | 'terrain', id: string): string =>
    `${kind} ${id}`,
};

const SIDES = ['heroes', 'monsters'] as const;
type Side = (typeof SIDES)[number];

/** By tick: the change in a side's HP, in thousandths of its most. Summed up, they give its HP. */
const hpTable = (side: Side, ending: string): string => `hp of ${side} in ${ending}`;
const FULL = 1000;
const LAST_TICK = 400;
/** A curve ends where the rest of it would move by less than this. */
const SETTLED = 0.01;

/** By tile, as `x,y`. */
const TILE_TABLES = { stood: 'turns begun', hurt: 'damage by tile' } as const;

interface Followed {
  creature: Creature;
  at: Point;
  hp: number;
  /** Missing for summoned monsters and the heroes' allies. */
  side?: Side;
  lastBlow?: EventOf<'damaged'>['cause'];
}

/** Counts what explains a battle's ending: what is used, where heroes are hurt, who falls first. */
export function collectDetails(
  lookup: ContentIndex,
  count: Count,
): Required<Pick<Trial<BattleTypes>, 'onEvent' | 'onEnd' | 'downfall'>> {
  const all = new Map<string | null, Followed>();
  const shares = { heroes: 0, monsters: 0 };
  const steps: [side: Side, tick: number, change: number][] = [];
  let [now, phase] = [0, 1];
  let boss: string | undefined;
  let first: Downfall | undefined;

  const use = (row: string): void => count(USED, row);
  const kindOf = (id: string | null): string => {
    const creature = all.get(id)?.creature;
    return creature?.kind === 'monster' ? creature.definition : '';
  };

  function meet(creature: Creature, side?: Side): void {
    all.set(creature.id, { creature, at: creature.at, hp: creature.hp, side });
    if (creature.kind === 'monster') use(USES.phase(creature.definition, 1));
    for (const { id } of creature.conditions) use(USES.of('condition', id));
  }

  function weigh(side: Side): void {
    const members = [...all.values()].filter((one) => one.side === side);
    const most = sumOf(members, ({ creature }) => creature.maxHp);
    const share = Math.round((FULL * sumOf(members, ({ hp }) => hp)) / (most || 1));
    steps.push([side, Math.min(now, LAST_TICK), share - shares[side]]);
    shares[side] = share;
  }

  function setHp(one: Followed, hp: number): void {
    one.hp = hp;
    if (one.side) weigh(one.side);
  }

  function causeOf({ lastBlow }: Followed, how: EventOf<'defeated'>['how']): string {
    if (how === 'pit' || !lastBlow) return 'a fall into a pit';
    const owner =
      lastBlow.by === boss ? undefined : lookup.monsters.find(kindOf(lastBlow.by))?.name;
    return owner ? `${owner}’s ${lastBlow.name}` : lastBlow.name;
  }

  function follow(one: Followed, event: BattleEvent): void {
    const isHero = one.side === 'heroes';
    switch (event.type) {
      case 'turn_started':
        // Tick 0 is kept for the HP that the fight begins with.
        now = event.now + 1;
        if (isHero) count(TILE_TABLES.stood, one.at.join());
        return;
      case 'moved':
        one.at = event.path.at(-1) ?? one.at;
        return;
      case 'damaged':
        one.lastBlow = event.cause;
        if (isHero && event.amount > 0) count(TILE_TABLES.hurt, one.at.join(), event.amount);
        return setHp(one, event.hp);
      case 'revived':
        one.at = event.at;
        return setHp(one, event.hp);
      case 'healed':
        return setHp(one, event.hp);
      case 'defeated':
        if (isHero) first ??= { who: one.creature.name, cause: causeOf(one, event.how), phase };
        return setHp(one, 0);
      case 'phase_entered':
        if (event.creature === boss) ({ phase } = event);
        return use(USES.phase(kindOf(event.creature), event.phase));
      case 'state_entered':
      case 'state_set':
        return use(USES.state(kindOf(event.creature), event.state));
      case 'part_damaged':
        return use(USES.part(kindOf(event.creature), event.part));
      case 'triggered':
        return use(event.trigger);
      case 'terrain_triggered':
        return use(USES.of('terrain', event.terrain));
      case 'conditions_changed':
        return event.gained.forEach((id) => use(USES.of('condition', id)));
      case 'action_taken':
        if (event.item) use(USES.of('item', event.item));
        event.options?.forEach((name) => use(USES.of('option', name)));
        return use(USES.of('action', event.action));
    }
  }

  function onEvent(event: BattleEvent): void {
    if (event.type === 'battle_started') {
      for (const one of event.view.creatures) {
        if (isFoe(one)) boss ??= one.id;
        meet(one, one.kind === 'hero' ? 'heroes' : isFoe(one) ? 'monsters' : undefined);
      }
      SIDES.forEach(weigh);
    } else if (event.type === 'summoned') meet(event.monster);
    else if ('creature' in event) follow(all.get(event.creature)!, event);
  }

  return {
    onEvent,
    onEnd: (_state, ending) =>
      steps.forEach(([side, tick, change]) => count(hpTable(side, ending), tick, change)),
    downfall: ({ ending }) =>
      ending === 'defeat'
        ? (first ?? { who: null, cause: 'the goal being lost', phase })
        : undefined,
  };
}

export interface HpCurve {
  side: Side;
  ending: Ending;
  /** The side's mean share of its HP, tick by tick. A fight that has ended keeps its last. */
  shares: number[];
}

/** One for each side and each ending that some run had. All are equally long. */
export function hpCurves(tally: Tally): HpCurve[] {
  const endings = (['victory', 'defeat'] as const).filter((ending) => tally.outcomes[ending]);
  const curves = endings.flatMap((ending) =>
    SIDES.map((side) => {
      const rows = rowsOf(tally, hpTable(side, ending));
      let sum = 0;
      const shares = Array.from({ length: LAST_TICK + 1 }, (_, tick) => {
        sum += rows.get(String(tick)) ?? 0;
        return sum / FULL / tally.outcomes[ending]!;
      });
      return { side, ending, shares };
    }),
  );
  const ends = curves.map(({ shares }) =>
    shares.findLastIndex((share) => Math.abs(share - shares.at(-1)!) > SETTLED),
  );
  return curves.map((curve) => ({
    ...curve,
    shares: curve.shares.slice(0, Math.max(0, ...ends) + 2),
  }));
}

export type HeatKind = keyof typeof TILE_TABLES;

/** The turns that heroes begin on each tile, or the damage they take there, in an average fight. */
export function heatOf(tally: Tally, kind: HeatKind): { at: Point; value: number }[] {
  return [...rowsOf(tally, TILE_TABLES[kind])].map(([tile, total]) => {
    const [x = 0, y = 0] = tile.split(',').map(Number);
    return { at: [x, y], value: total / tally.runs };
  });
}
